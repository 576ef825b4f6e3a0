use yew::prelude::*;

use crate::{
    components::{
        DialogContent,
        dialogs::{
            Answer, Confirm, HallOfFameList, HowToPlay, Languages, Leave, Log, Menu, RowCharacter,
            SettingsForm, Story,
        },
        ladder::LadderMap,
        room::RoomPanel,
    },
    save::Saved,
    state::{
        AppAction, Dialog, InterfaceAction, RoomAction, Screen, SessionAction, State,
        StorageAction, UnreadableSave,
    },
    words::{Message, names},
};

/// `None` if the dialog is about something that is no longer there.
pub fn content(dialog: &Dialog, state: &State) -> Option<DialogContent> {
    let table = state.screen().table().cloned();
    let room = state.session.room.status();
    let (title, body) = match (dialog, state.screen()) {
        (Dialog::Menu, _) => (
            say!(menu),
            html! { <Menu {table} is_in_room={room.is_some()} is_guest={state.session.room.is_guest()} /> },
        ),
        (Dialog::HowToPlay, _) => {
            let next_rules = room.map_or(state.lobby.roster.rules, |room| room.listing.rules);
            let rules = table.as_ref().map_or(next_rules, |table| table.rules());
            let stalemate_broken = table.is_some_and(|table| table.stalemate_broken());
            (say!(how_to_play), html! { <HowToPlay {rules} {stalemate_broken} /> })
        }
        (Dialog::Settings(refused), _) => {
            let (refused, set_aside) = (refused.clone(), state.storage.set_aside.clone());
            (
                say!(settings),
                html! { <SettingsForm settings={state.settings} {refused} {set_aside} /> },
            )
        }
        (Dialog::HallOfFame, _) => {
            (say!(hall_of_fame), html! { <HallOfFameList hall={state.hall_of_fame.clone()} /> })
        }
        (&Dialog::Character(row), _) => {
            let roster = state.lobby.roster.clone();
            (say!(character_title), html! { <RowCharacter {roster} {row} /> })
        }
        (Dialog::Languages, _) => {
            (say!(language), html! { <Languages current={state.interface.language.clone()} /> })
        }
        (Dialog::Ladder, _) => (say!(ladder), html! { <LadderMap ladder={state.ladder} /> }),
        (Dialog::Log, _) => (say!(log), html! { <Log table={table?} /> }),
        (Dialog::Leave, Screen::Game { .. }) => (
            say!(leave_title),
            html! { <Leave table={table?} is_guest={state.session.room.is_guest()} /> },
        ),
        (Dialog::Story, Screen::Finale { winner, .. }) => {
            (say!(story), html! { <Story table={table?} {winner} /> })
        }
        (Dialog::Leave | Dialog::Story, _) => return None,

        (Dialog::Room, _) => {
            (say!(room), html! { <RoomPanel room={room?.clone()} table={table?} /> })
        }

        (&Dialog::RemoveMember(id), _) => {
            let player = names::entrant(&room?.member(id)?.entrant);
            let no = Answer::new(say!(cancel), InterfaceAction::Open(Dialog::Room));
            let yes = Answer::new(say!(remove_member, player = player), RoomAction::Remove(id));
            (
                say!(remove_member_title),
                html! { <Confirm text={say!(remove_member_text)} {no} {yes} /> },
            )
        }
        (Dialog::Depart, _) => {
            let (title, text, label) = if room?.is_host {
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
            let yes = Answer::new(say!(abandon_confirm), SessionAction::EndGame);
            (say!(abandon_title), html! { <Confirm text={say!(abandon_text)} {no} {yes} /> })
        }
    };
    Some(DialogContent { title, body })
}

fn import_summary(offered: &Saved) -> Message {
    let game = offered.game.as_ref().map_or_else(
        || say!(import_no_game),
        |game| {
            say!(
                import_game,
                players = game.view().seats().len(),
                turns = game.view().turns_played()
            )
        },
    );
    let (roster, people) = (offered.roster.rows().len(), offered.hall_of_fame.players().len());
    say!(import_text, game = game, roster = roster, people = people)
}
