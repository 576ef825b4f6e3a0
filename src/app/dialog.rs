use yew::prelude::*;

use crate::{
    components::{
        DialogContent,
        dialogs::{
            CharacterPicker, Choice, Confirm, HallOfFameList, HowToPlay, Leave, Log, SettingsForm,
            Story,
        },
    },
    save::Saved,
    state::{AppAction, Dialog, InterfaceAction, Screen, SessionAction, State, StorageAction},
    words::Message,
};

/// `None` if the dialog is about something that is no longer there.
pub fn content(dialog: &Dialog, state: &State) -> Option<DialogContent> {
    let table = state.session.play().map(|play| play.table.clone());
    let (title, body) = match (dialog, state.screen()) {
        (Dialog::HowToPlay, _) => {
            let rules = table.as_ref().map_or(state.lobby.roster.rules, |table| table.rules());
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
            (say!(character_title), html! { <CharacterPicker {roster} {row} /> })
        }
        (Dialog::Log, _) => (say!(log), html! { <Log table={table?} /> }),
        (Dialog::Leave, Screen::Game { acting, .. }) => {
            (say!(leave_title), html! { <Leave table={table?} {acting} /> })
        }
        (Dialog::Story, Screen::Finale { winner, .. }) => {
            (say!(story), html! { <Story table={table?} {winner} /> })
        }
        (Dialog::Leave | Dialog::Story, _) => return None,

        (Dialog::Import(offered), _) => {
            let no = Choice::new(say!(cancel), InterfaceAction::Open(Dialog::Settings(None)));
            let yes = Choice::new(say!(import_confirm), StorageAction::ConfirmImport);
            (say!(import_title), html! { <Confirm text={import_summary(offered)} {no} {yes} /> })
        }
        (&Dialog::Discard(save), _) => {
            let no = Choice::new(say!(keep_it), InterfaceAction::CloseDialog);
            let yes = Choice::new(say!(discard_confirm), StorageAction::Discard(save));
            (say!(discard_title), html! { <Confirm text={say!(discard_text)} {no} {yes} /> })
        }
        (Dialog::ClearHallOfFame, _) => {
            let no = Choice::new(say!(keep_it), InterfaceAction::Open(Dialog::HallOfFame));
            let yes = Choice::new(say!(clear_hall_confirm), AppAction::ClearHallOfFame);
            (say!(clear_hall_title), html! { <Confirm text={say!(clear_hall_text)} {no} {yes} /> })
        }
        (Dialog::Abandon, _) => {
            let no = Choice::new(say!(keep_playing), InterfaceAction::CloseDialog);
            let yes = Choice::new(say!(abandon_confirm), SessionAction::EndGame);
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
