//! What each dialog offers.

use game_logic::{Action, Personality, PublicView, Seat};
use ladder::RUNGS;
use referee::{Member, Request};
use room::Order;

use super::{
    Offering, daily, frame, is_shared,
    join::offer_characters,
    room::{offer_arrangements, offer_hand_over, offer_options, offer_seat},
    seats,
};
use crate::{
    AnyTable, AppAction, Availability, Control, DailyAction, Dialog, InterfaceAction, JoinAction,
    LobbyAction, Offers, Pace, ReadError, RoomAction, RoomStatus, Screen, Settings, StorageAction,
    UnreadableSave, parts::Parts,
};

/// `None` if the dialog is about something that is no longer there.
pub(super) fn offers(
    dialog: &Dialog,
    parts: &Parts,
    screen: &Screen,
    offering: &mut Offering,
) -> Option<Offers> {
    let (table, room) = (offering.table(), offering.room());
    match *dialog {
        Dialog::HowToPlay => {}
        Dialog::Case(seat) => daily::offer_case(parts.source.open_try()?, seat, offering)?,
        Dialog::Log => _ = table?,
        Dialog::Story => matches!(screen, Screen::Finale(_)).then_some(())?,
        Dialog::Menu => menu(parts, screen, offering),
        Dialog::Languages => {
            offering.add(Control::Language, InterfaceAction::ChooseLanguage(String::new()));
        }
        Dialog::Settings(_) => settings(parts, offering),
        Dialog::HallOfFame => {
            if !parts.records.hall_of_fame.players().is_empty() {
                offering.open(Control::ClearHallOfFame, Dialog::ClearHallOfFame);
            }
        }
        Dialog::Ladder => {
            let reached = (0..RUNGS.len()).filter(|&rung| parts.records.ladder.is_reached(rung));
            reached.for_each(|rung| offering.add(Control::Rung(rung), AppAction::PlayRung(rung)));
        }
        Dialog::Character(id) => {
            let chosen = parts.lobby.roster.rows().iter().find(|row| row.id == id)?.character;
            let figure = |it| LobbyAction::SetCharacter(id, it).into();
            offer_characters(chosen, figure, |it| LobbyAction::SetOutfit(id, it).into(), offering);
        }
        Dialog::Leave => leave(table.filter(|_| screen.is_game())?, offering),
        Dialog::Room => room_panel(room?, table?, offering),
        Dialog::RoomOptions => {
            offer_arrangements(
                room.filter(|_| table.is_none() && parts.is_television(room))?,
                offering,
            );
            offer_voice(parts, offering);
        }

        Dialog::Import(ref offered) => {
            question(
                StorageAction::Import(offered.clone()),
                Some(Dialog::Settings(None)),
                offering,
            );
        }
        Dialog::Discard(save) => {
            let back =
                matches!(save, UnreadableSave::SetAside(_)).then_some(Dialog::Settings(None));
            question(StorageAction::Discard(save), back, offering);
        }
        Dialog::ClearHallOfFame => {
            question(AppAction::ClearHallOfFame, Some(Dialog::HallOfFame), offering);
        }
        Dialog::RelayCheck => {
            let availability =
                if parts.rooms.is_checking() { Availability::Pending } else { Availability::Ready };
            offering.add_as(availability, Control::CheckRelays, RoomAction::CheckRelays);
        }
        Dialog::Depart => {
            offer_hand_over(room?, offering);
            question(RoomAction::Depart, None, offering);
        }
        Dialog::Replay => request_question(Request::Replay(table?.id()), None, offering)?,
        Dialog::Abandon | Dialog::EndEvening | Dialog::EndCup => {
            request_question(Request::EndGame(table?.id()), None, offering)?;
        }
        Dialog::RemoveMember(id) => {
            let options = parts.is_television(room).then_some(Dialog::RoomOptions);
            request_question(
                Request::Remove(id),
                table.map(|_| Dialog::Room).or(options),
                offering,
            )?;
        }
        Dialog::GiveSeat { seat, to } => {
            let request = Request::GiveSeat { game: table?.id(), seat, to };
            request_question(request, Some(Dialog::Room), offering)?;
        }
    }
    offering.add(Control::CloseDialog, InterfaceAction::CloseDialog);
    Some(offering.take())
}

/// Saying no goes `back` to the dialog that it came from, if any.
fn question(yes: impl Into<AppAction>, back: Option<Dialog>, offering: &mut Offering) {
    offering.add(Control::Cancel, back.map_or(InterfaceAction::CloseDialog, InterfaceAction::Open));
    offering.add(Control::Confirm, yes);
}

/// `None` once the referee would no longer grant it.
fn request_question(request: Request, back: Option<Dialog>, offering: &mut Offering) -> Option<()> {
    offering.allows(&request).then(|| {
        offering
            .add(Control::Cancel, back.map_or(InterfaceAction::CloseDialog, InterfaceAction::Open));
        offering.ask(Control::Confirm, request);
    })
}

fn menu(parts: &Parts, screen: &Screen, offering: &mut Offering) {
    let (table, is_in_room) = (offering.table(), offering.room().is_some());
    let is_daily = table.is_some_and(|table| table.daily().is_some());
    let unfinished = table.filter(|table| !is_daily && !table.is_over());
    if table.is_some() {
        offering.open(Control::Log, Dialog::Log);
    }
    if table.is_some() && is_in_room {
        offering.open(Control::Room, Dialog::Room);
    }
    // Leaving only the game takes a host who can hear.
    if offering.room().is_some_and(|room| room.is_host() || room.is_host_absent()) {
        offering.open(Control::Depart, Dialog::Depart);
    }
    if let Some(table) = unfinished {
        if offering.room().is_none_or(|room| !room.is_host_absent()) {
            offering.open(Control::Leave, Dialog::Leave);
        }
        let question = if table.is_in_cup() { Dialog::EndCup } else { Dialog::Abandon };
        offering.ask_through(
            Control::Replay,
            Request::Replay(table.id()),
            InterfaceAction::Open(Dialog::Replay),
        );
        offering.ask_through(
            Control::NewGame,
            Request::EndGame(table.id()),
            InterfaceAction::Open(question),
        );
    }
    // A rung would take the place of the evening, and so of its score.
    let has_score = table.is_some_and(|table| table.game_number() > 1 || table.is_in_cup());
    if parts.source.may_start_rung() && unfinished.is_none() && !has_score {
        offering.open(Control::Ladder, Dialog::Ladder);
    }
    offering.open(Control::HallOfFame, Dialog::HallOfFame);
    offering.open(Control::Languages, Dialog::Languages);
    offering.open(Control::Settings, Dialog::Settings(None));
    if parts.rooms.are_offered() {
        offering.add(Control::CheckRelays, RoomAction::CheckRelays);
    }
    if is_in_room || matches!(screen, Screen::Join(_) | Screen::OtherTab(_)) {
        return;
    }
    daily::offer_days(parts, offering);
    if is_daily {
        offering.add(Control::CloseDaily, DailyAction::Close);
    }
    if table.is_some() && parts.rooms.are_offered() {
        offering.add(Control::JoinRoom, JoinAction::Open);
    }
}

fn offer_voice(parts: &Parts, offering: &mut Offering) {
    if parts.interface.has_voice && parts.settings.announcer && is_shared(offering.room()) {
        offering.add(Control::Voice, InterfaceAction::ChooseVoice(String::new()));
    }
}

fn settings(parts: &Parts, offering: &mut Offering) {
    let &Parts { settings, ref interface, ref storage, .. } = parts;
    offer_voice(parts, offering);
    for on in [false, true] {
        offering.add(Control::Sound(on), Settings { muted: !on, ..settings });
        if interface.has_voice && is_shared(offering.room()) {
            offering.add(Control::Announcer(on), Settings { announcer: on, ..settings });
        }
    }
    for pace in Pace::ALL {
        offering.add(Control::Pace(pace), Settings { pace, ..settings });
    }
    offering.add(Control::Export, StorageAction::Export);
    // The page puts the picked file's contents in its place.
    offering.add(Control::Import, InterfaceAction::OfferImport(Err(ReadError::Empty)));
    for &number in &storage.set_aside {
        frame::offer_unreadable(UnreadableSave::SetAside(number), offering);
    }
}

fn leave(table: &AnyTable, offering: &mut Offering) {
    for seat in table.seats().iter().map(|it| it.seat()) {
        offering.ask(Control::LeaveGame(seat), Request::Act(table.moment(), Action::Leave(seat)));
        Personality::ALL.iter().for_each(|&to| seats::hand_over(seat, to, table, offering));
        seats::take_back(seat, table, offering);
        seats::return_to_holder(seat, table, offering);
    }
}

/// Those for one member follow each other, in the list's order.
fn room_panel(room: &RoomStatus, table: &AnyTable, offering: &mut Offering) {
    for &Member { id, seat, .. } in room.listing.evening.listed() {
        // The room's listing may be ahead of a table that is still being shown.
        if let Some(seat) = seat.filter(|seat| seat.index() < table.seats().len()) {
            seat_tools(seat, room, table, offering);
        }
        offering.order(Control::MakeCaptain(id), Order::MakeCaptain(id));
        if !room.is_me(id) {
            let question = InterfaceAction::Open(Dialog::RemoveMember(id));
            offering.ask_through(Control::Remove(id), Request::Remove(id), question);
        }
    }
    offer_seat(offering);
    offer_options(offering);
    offering.open(Control::Depart, Dialog::Depart);
}

/// The ways to keep a person's seat playing without them, and to give it back.
fn seat_tools(seat: Seat, room: &RoomStatus, table: &AnyTable, offering: &mut Offering) {
    // A guest hands their own seat over from the menu, with a choice of computer.
    if room.asker().is_some_and(|asker| asker.is_in_charge()) {
        seats::play_for(seat, table, offering);
        seats::hand_over(seat, Personality::Wildcard, table, offering);
    }
    seats::return_to_holder(seat, table, offering);
    for to in room.listing.evening.listed().filter(|it| it.seat.is_none()).map(|it| it.id) {
        let request = Request::GiveSeat { game: table.id(), seat, to };
        offering.ask_through(
            Control::GiveSeat(seat, to),
            request,
            InterfaceAction::Open(Dialog::GiveSeat { seat, to }),
        );
    }
}
