use game_logic::{PublicView, View};
use referee::{ByKind, Request};
use yew::prelude::*;

use crate::{
    components::{
        DialogContent,
        daily::habit_list,
        dialogs::{
            Answer, Confirm, HallOfFameList, HowToPlay, Languages, Leave, Log, Menu, RowCharacter,
            SettingsForm, Story,
        },
        ladder::LadderMap,
        room::RoomPanel,
    },
    state::{
        AppAction, Dialog, InterfaceAction, Page, RoomAction, Screen, Snapshot, StorageAction,
        UnreadableSave,
    },
    words::{Message, names},
};

/// `None` if the dialog is about something that is no longer there.
pub fn content(dialog: &Dialog, page: &Page, has_voice: bool) -> Option<DialogContent> {
    let (table, room) = (page.screen.table(), page.room.as_ref());
    let (title, body) = match (dialog, &page.screen) {
        (Dialog::Menu, _) => (
            say!(menu),
            html! { <Menu {table} room={room.cloned()} has_rooms={page.has_rooms} daily={page.daily.clone()} /> },
        ),
        (Dialog::HowToPlay, _) => {
            let next = room.map_or(page.roster.mode, |room| room.listing.evening.mode);
            let mode = table.as_ref().map_or(next, |table| table.mode());
            let stalemate_broken =
                table.is_some_and(|it| it.borrowed().turns().is_some_and(View::stalemate_broken));
            (say!(how_to_play), html! { <HowToPlay {mode} {stalemate_broken} /> })
        }
        (Dialog::Habits, _) => (say!(daily_habits), habit_list()),
        (Dialog::Settings(refused), _) => {
            let (refused, set_aside) = (refused.clone(), page.set_aside.clone());
            (
                say!(settings),
                html! { <SettingsForm settings={page.settings} {has_voice} {refused} {set_aside} /> },
            )
        }
        (Dialog::HallOfFame, _) => {
            (say!(hall_of_fame), html! { <HallOfFameList hall={page.hall_of_fame.clone()} /> })
        }
        (&Dialog::Character(row), _) => {
            let roster = page.roster.clone();
            (say!(character_title), html! { <RowCharacter {roster} {row} /> })
        }
        (Dialog::Languages, _) => {
            (say!(language), html! { <Languages current={page.language.clone()} /> })
        }
        (Dialog::Ladder, _) => (say!(ladder), html! { <LadderMap ladder={page.ladder} /> }),
        (Dialog::Log, _) => (say!(log), html! { <Log table={table?} /> }),
        (Dialog::Leave, Screen::Game { .. } | Screen::Showdown(_)) => {
            (say!(leave_title), html! { <Leave table={table?} /> })
        }
        (Dialog::Story, &Screen::Finale { winner, .. }) => {
            (say!(story), html! { <Story table={table?} {winner} /> })
        }
        (Dialog::Leave | Dialog::Story, _) => return None,

        (Dialog::Room, _) => (
            say!(room),
            html! { <RoomPanel room={room?.clone()} table={table?} declined={page.declined} /> },
        ),

        (&Dialog::RemoveMember(id), _) => {
            let evening = &room?.listing.evening;
            let player = names::entrant(&evening.member(id)?.entrant, evening);
            let no = Answer::new(say!(cancel), InterfaceAction::Open(Dialog::Room));
            let yes = Answer::new(say!(remove_member, player = player), Request::Remove(id));
            (
                say!(remove_member_title),
                html! { <Confirm text={say!(remove_member_text)} {no} {yes} /> },
            )
        }
        (&Dialog::GiveSeat { seat, to }, _) => {
            let (table, newcomer) = (table?, &room?.listing.evening.member(to)?.entrant);
            let [player, newcomer] =
                [table[seat].entrant(), newcomer].map(|it| names::entrant(it, table.evening()));
            let text = say!(give_seat_text, player = player, newcomer = newcomer);
            let no = Answer::new(say!(cancel), InterfaceAction::Open(Dialog::Room));
            let yes = Answer::new(
                say!(give_seat_confirm),
                Request::GiveSeat { game: table.id(), seat, to },
            );
            (say!(give_seat_title), html! { <Confirm {text} {no} {yes} /> })
        }
        (Dialog::EndEvening, _) => {
            let no = Answer::new(say!(cancel), InterfaceAction::CloseDialog);
            let yes = Answer::new(say!(end_evening_confirm), Request::EndGame(table?.id()));
            (
                say!(end_evening_title),
                html! { <Confirm text={say!(end_evening_text)} {no} {yes} /> },
            )
        }
        (Dialog::Depart, _) => {
            let (title, text, label) = if room?.is_host() {
                (say!(close_room_title), say!(close_room_text), say!(close_room_confirm))
            } else {
                (say!(leave_room_title), say!(leave_room_text), say!(leave_room))
            };
            let no = Answer::new(say!(cancel), InterfaceAction::CloseDialog);
            (title, html! { <Confirm {text} {no} yes={Answer::new(label, RoomAction::Depart)} /> })
        }
        (Dialog::Import(offered), _) => {
            let no = Answer::new(say!(cancel), InterfaceAction::Open(Dialog::Settings(None)));
            let yes = Answer::new(say!(import_confirm), StorageAction::ConfirmImport);
            (say!(import_title), html! { <Confirm text={import_summary(offered)} {no} {yes} /> })
        }
        (&Dialog::Discard(save), _) => {
            let back = match save {
                UnreadableSave::SetAside(_) => InterfaceAction::Open(Dialog::Settings(None)),
                UnreadableSave::InPlace => InterfaceAction::CloseDialog,
            };
            let no = Answer::new(say!(keep_it), back);
            let yes = Answer::new(say!(discard_confirm), StorageAction::Discard(save));
            (say!(discard_title), html! { <Confirm text={say!(discard_text)} {no} {yes} /> })
        }
        (Dialog::ClearHallOfFame, _) => {
            let no = Answer::new(say!(keep_it), InterfaceAction::Open(Dialog::HallOfFame));
            let yes = Answer::new(say!(clear_hall_confirm), AppAction::ClearHallOfFame);
            (say!(clear_hall_title), html! { <Confirm text={say!(clear_hall_text)} {no} {yes} /> })
        }
        (Dialog::Abandon, _) => {
            let no = Answer::new(say!(keep_playing), InterfaceAction::CloseDialog);
            let table = table?;
            let yes = Answer::new(say!(abandon_confirm), Request::EndGame(table.id()));
            let drops_score = room.is_none() && table.game_number() > 1;
            let text = if drops_score { say!(abandon_evening_text) } else { say!(abandon_text) };
            (say!(abandon_title), html! { <Confirm {text} {no} {yes} /> })
        }
    };
    Some(DialogContent { title, body })
}

fn import_summary(offered: &Snapshot) -> Message {
    let game = match offered.occasion.as_ref().and_then(|occasion| occasion.referee().view()) {
        Some(ByKind::Showdown(view)) => {
            say!(import_showdown, players = view.seats().len(), round = view.rounds_played() + 1)
        }
        Some(ByKind::Turns(view)) => {
            say!(import_game, players = view.seats().len(), turns = view.turns_played())
        }
        None => say!(import_no_game),
    };
    let (roster, people) = (offered.roster.rows().len(), offered.hall_of_fame.players().len());
    say!(
        import_text,
        game = game,
        roster = roster,
        people = people,
        rungs = offered.ladder.rungs_won(),
        daily = say!(import_daily, days = offered.calendar.results().len())
    )
}
