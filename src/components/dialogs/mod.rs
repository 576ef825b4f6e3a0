//! What the page's dialog can show.

mod confirm;
mod hall_of_fame;
mod how_to_play;
mod languages;
mod leave;
mod log;
mod menu;
mod relay_check;
mod settings;
mod story;
mod voice;

use std::rc::Rc;

use app::{Control, Dialog, Guard, Page, RowId};
use game_logic::{PublicView, View};
use yew::prelude::*;

use confirm::Confirm;
use hall_of_fame::HallOfFameList;
use how_to_play::HowToPlay;
use languages::Languages;
use leave::Leave;
use log::Log;
use menu::Menu;
use relay_check::RelayCheck;
use settings::SettingsForm;
use story::StoryChart;
pub use voice::VoiceChoice;

use super::{
    character_picker::CharacterPicker,
    cup::StandingsList,
    daily::CaseNotes,
    ladder::LadderMap,
    modal::Modal,
    room::{ArrangementsDialog, Claims, HandOver, RoomPanel},
};
use crate::words::{Message, Names, names, questions};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub page: Rc<Page>,
}

#[component]
pub fn OpenDialog(Props { page }: &Props) -> Html {
    let (title, body) = page.dialog.as_ref().and_then(|dialog| content(dialog, page)).unzip();
    // An open dialog makes the rest of the page inert, so a claim goes wherever the player is.
    let banner = html! {
        if let Some(room) = page.room.clone() {
            <Claims {room} offers={page.claim_offers.clone()} />
        }
    };
    html! {
        <Modal
            {title}
            close={page.dialog_offers.get(Control::CloseDialog)}
            {banner}
            language={page.language.clone()}
            is_guarded={page.guard == Guard::Page}
        >
            { body.unwrap_or_default() }
        </Modal>
    }
}

/// The title and the body.
fn content(dialog: &Dialog, page: &Page) -> Option<(Message, Html)> {
    let (table, offers, records) = (page.screen.table(), page.dialog_offers.clone(), &page.records);
    Some(match dialog {
        Dialog::Menu => (
            say!(menu),
            html! {
                <Menu
                    {offers}
                    calendar={records.calendar.clone()}
                    is_host={page.room.as_ref().is_some_and(|it| it.is_host())}
                />
            },
        ),
        Dialog::HowToPlay => (say!(how_to_play), how_to_play(page)),
        &Dialog::Case(seat) => {
            let (table, case) =
                (table?.split().showdown()?, page.screen.sheet()?.notebook.case(seat)?.clone());
            (
                say!(case_title, player = table.player(seat)),
                html! { <CaseNotes {table} {seat} {case} {offers} /> },
            )
        }
        Dialog::Settings(refused) => (
            say!(settings),
            html! {
                <SettingsForm
                    settings={page.settings}
                    refused={refused.clone()}
                    set_aside={page.set_aside.clone()}
                    language={page.language.clone()}
                    {offers}
                />
            },
        ),
        Dialog::HallOfFame => (
            say!(hall_of_fame),
            html! { <HallOfFameList hall={records.hall_of_fame.clone()} {offers} /> },
        ),
        &Dialog::Character(row) => (say!(character_title), characters(row, page)?),
        Dialog::Languages => (
            say!(language),
            html! {
                <Languages current={page.language.clone()} offer={offers.get(Control::Language)} />
            },
        ),
        Dialog::Ladder => (say!(ladder), html! { <LadderMap ladder={records.ladder} {offers} /> }),
        Dialog::Log => (say!(log), html! { <Log table={table?} /> }),
        Dialog::Leave => (say!(leave_title), html! { <Leave table={table?} {offers} /> }),
        Dialog::Story => (
            say!(story),
            html! { <StoryChart winner={table.as_ref()?.winner()?} table={table.clone()?} /> },
        ),
        Dialog::Room => (
            say!(room),
            html! {
                <RoomPanel
                    room={page.room.clone()?}
                    table={table?}
                    declined={page.declined}
                    {offers}
                />
            },
        ),
        Dialog::RelayCheck => {
            (say!(relay_check), html! { <RelayCheck findings={page.findings.clone()} {offers} /> })
        }
        Dialog::RoomOptions => (
            say!(room_options),
            html! {
                <ArrangementsDialog
                    room={page.room.clone()?}
                    declined={page.declined}
                    language={page.language.clone()}
                    {offers}
                />
            },
        ),
        Dialog::RemoveMember(_)
        | Dialog::GiveSeat { .. }
        | Dialog::EndEvening
        | Dialog::EndCup
        | Dialog::Replay
        | Dialog::Depart
        | Dialog::Import(_)
        | Dialog::Discard(_)
        | Dialog::ClearHallOfFame
        | Dialog::Abandon => {
            let question = questions::question(dialog, table.as_ref(), page.room.as_deref())?;
            let standings = table.filter(|_| *dialog == Dialog::EndCup).and_then(|table| {
                let (standings, evening) = (Rc::new(table.standings()?), table.evening().clone());
                Some(html! { <StandingsList {standings} {evening} /> })
            });
            (
                question.title.clone(),
                html! {
                    <>
                        if let Some(room) = page.room.clone() {
                            <HandOver
                                {room}
                                has_game={page.screen.is_game()}
                                offers={offers.clone()}
                            />
                        }
                        <Confirm
                            {question}
                            {offers}
                        >
                            { standings.unwrap_or_default() }
                        </Confirm>
                    </>
                },
            )
        }
    })
}

/// It explains the game that is on the screen, or else the next one.
fn how_to_play(page: &Page) -> Html {
    let table = page.screen.table();
    let next = page.room.as_ref().map_or(page.roster.next_game, |room| room.next_game());
    let mode = table.as_ref().map_or(next.mode(), |table| table.mode());
    let is_stalemate_broken =
        table.is_some_and(|it| it.borrowed().turns().is_some_and(View::stalemate_broken));
    html! { <HowToPlay {mode} {is_stalemate_broken} /> }
}

fn characters(id: RowId, page: &Page) -> Option<Html> {
    let (own, others): (Vec<_>, Vec<_>) = page.roster.rows().iter().partition(|row| row.id == id);
    let taken: Vec<_> = others.into_iter().map(|row| (row.character, names::row(row))).collect();
    Some(html! {
        <CharacterPicker
            chosen={own.first()?.character}
            {taken}
            offers={page.dialog_offers.clone()}
        />
    })
}
