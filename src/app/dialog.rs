use game_logic::{PublicView, View};
use referee::{ByKind, Request};
use yew::prelude::*;

use crate::{
    components::{
        DialogContent,
        daily::habit_list,
        dialogs::{
            HallOfFameList, Leave, Log, confirm, how_to_play, languages, menu, row_character,
            settings_form, story_chart,
        },
        ladder::LadderMap,
        room::room_panel,
    },
    runtime::Dispatch,
    state::{
        AppAction, Dialog, InterfaceAction, Page, RoomAction, Screen, Snapshot, StorageAction,
        UnreadableSave,
    },
    words::{Message, names},
};

/// `None` if the dialog is about something that is no longer there.
pub fn content(
    dialog: &Dialog,
    page: &Page,
    has_voice: bool,
    dispatch: &Dispatch,
) -> Option<DialogContent> {
    let (table, room) = (page.screen.table(), page.room.as_ref());
    let (title, body) = match (dialog, &page.screen) {
        (Dialog::Menu, _) => (
            say!(menu),
            menu(table.as_ref(), page.room.as_deref(), page.has_rooms, &page.daily, dispatch),
        ),
        (Dialog::HowToPlay, _) => {
            let next = room.map_or(page.roster.mode, |room| room.listing.evening.mode);
            let mode = table.as_ref().map_or(next, |table| table.mode());
            let stalemate_broken =
                table.is_some_and(|it| it.borrowed().turns().is_some_and(View::stalemate_broken));
            (say!(how_to_play), how_to_play(mode, stalemate_broken))
        }
        (Dialog::Habits, _) => (say!(daily_habits), habit_list()),
        (Dialog::Settings(refused), _) => (
            say!(settings),
            settings_form(page.settings, has_voice, refused.as_ref(), &page.set_aside, dispatch),
        ),
        (Dialog::HallOfFame, _) => (
            say!(hall_of_fame),
            html! { <HallOfFameList hall={page.hall_of_fame.clone()} dispatch={dispatch.clone()} /> },
        ),
        (&Dialog::Character(row), _) => {
            (say!(character_title), row_character(&page.roster, row, dispatch))
        }
        (Dialog::Languages, _) => (say!(language), languages(&page.language, dispatch)),
        (Dialog::Ladder, _) => {
            (say!(ladder), html! { <LadderMap ladder={page.ladder} dispatch={dispatch.clone()} /> })
        }
        (Dialog::Log, _) => (say!(log), html! { <Log table={table?} /> }),
        (Dialog::Leave, Screen::Game { .. } | Screen::Showdown(_)) => {
            (say!(leave_title), html! { <Leave table={table?} dispatch={dispatch.clone()} /> })
        }
        (Dialog::Story, &Screen::Finale { winner, .. }) => {
            (say!(story), story_chart(&table?, winner))
        }
        (Dialog::Leave | Dialog::Story, _) => return None,

        (Dialog::Room, _) => (say!(room), room_panel(room?, &table?, page.declined, dispatch)),

        (&Dialog::RemoveMember(id), _) => {
            let evening = &room?.listing.evening;
            let player = names::entrant(&evening.member(id)?.entrant, evening);
            let no = (say!(cancel), dispatch.on_click(InterfaceAction::Open(Dialog::Room)));
            let yes =
                (say!(remove_member, player = player), dispatch.on_click(Request::Remove(id)));
            (say!(remove_member_title), confirm(say!(remove_member_text), no, yes))
        }
        (&Dialog::GiveSeat { seat, to }, _) => {
            let (table, newcomer) = (table?, &room?.listing.evening.member(to)?.entrant);
            let [player, newcomer] =
                [table[seat].entrant(), newcomer].map(|it| names::entrant(it, table.evening()));
            let text = say!(give_seat_text, player = player, newcomer = newcomer);
            let no = (say!(cancel), dispatch.on_click(InterfaceAction::Open(Dialog::Room)));
            let yes = (
                say!(give_seat_confirm),
                dispatch.on_click(Request::GiveSeat { game: table.id(), seat, to }),
            );
            (say!(give_seat_title), confirm(text, no, yes))
        }
        (Dialog::EndEvening, _) => {
            let no = (say!(cancel), dispatch.on_click(InterfaceAction::CloseDialog));
            let yes = (say!(end_evening_confirm), dispatch.on_click(Request::EndGame(table?.id())));
            (say!(end_evening_title), confirm(say!(end_evening_text), no, yes))
        }
        (Dialog::Depart, _) => {
            let (title, text, label) = if room?.is_host() {
                // One phone keeps a score only beside a game.
                let drops_score = table.is_none() && room?.listing.evening.games > 0;
                let text =
                    if drops_score { say!(close_room_evening_text) } else { say!(close_room_text) };
                (say!(close_room_title), text, say!(close_room_confirm))
            } else {
                (say!(leave_room_title), say!(leave_room_text), say!(leave_room))
            };
            let no = (say!(cancel), dispatch.on_click(InterfaceAction::CloseDialog));
            (title, confirm(text, no, (label, dispatch.on_click(RoomAction::Depart))))
        }
        (Dialog::Import(offered), _) => {
            let no =
                (say!(cancel), dispatch.on_click(InterfaceAction::Open(Dialog::Settings(None))));
            let yes = (say!(import_confirm), dispatch.on_click(StorageAction::ConfirmImport));
            (say!(import_title), confirm(import_summary(offered), no, yes))
        }
        (&Dialog::Discard(save), _) => {
            let back = match save {
                UnreadableSave::SetAside(_) => InterfaceAction::Open(Dialog::Settings(None)),
                UnreadableSave::InPlace => InterfaceAction::CloseDialog,
            };
            let no = (say!(keep_it), dispatch.on_click(back));
            let yes = (say!(discard_confirm), dispatch.on_click(StorageAction::Discard(save)));
            (say!(discard_title), confirm(say!(discard_text), no, yes))
        }
        (Dialog::ClearHallOfFame, _) => {
            let no = (say!(keep_it), dispatch.on_click(InterfaceAction::Open(Dialog::HallOfFame)));
            let yes = (say!(clear_hall_confirm), dispatch.on_click(AppAction::ClearHallOfFame));
            (say!(clear_hall_title), confirm(say!(clear_hall_text), no, yes))
        }
        (Dialog::Abandon, _) => {
            let no = (say!(keep_playing), dispatch.on_click(InterfaceAction::CloseDialog));
            let table = table?;
            let yes = (say!(abandon_confirm), dispatch.on_click(Request::EndGame(table.id())));
            let drops_score = room.is_none() && table.game_number() > 1;
            let text = if drops_score { say!(abandon_evening_text) } else { say!(abandon_text) };
            (say!(abandon_title), confirm(text, no, yes))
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
