//! What went wrong, and what to do about it.

use game_logic::{LoadError, Name, NameError, Status, TargetError};
use referee::Declined;
use room::{CodeError, Refusal};

use super::{Argument, Message, Names};
use app::{AnyTable, FieldFault, JoinProgress, ReadError, RoomProblem, Roster, Slip};

pub fn player_count() -> Message {
    say!(problem_count, least = *Roster::PLAYERS.start(), most = *Roster::PLAYERS.end())
}

pub fn name(problem: NameError) -> Message {
    match problem {
        NameError::TooLong => say!(problem_name_long, most = Name::MAX_GRAPHEMES),
        NameError::TooLarge => say!(problem_name_large),
        NameError::ControlCharacter => say!(problem_name_control),
        NameError::Duplicate(earlier) => say!(problem_name_duplicate, number = earlier + 1),
        NameError::Blank => say!(problem_name_blank),
    }
}

pub fn slip(table: &AnyTable, slip: Slip) -> Message {
    match slip {
        Slip::Target(TargetError::Blank) => say!(slip_blank),
        Slip::Target(TargetError::Unknown) => say!(slip_unknown),
        Slip::Target(TargetError::OutOfPlay(seat)) => match table[seat].status() {
            Status::Left => say!(slip_left, player = table.player(seat)),
            Status::Seated(_) => say!(slip_dead, player = table.player(seat)),
        },
        Slip::LineUpDropped(seat) if table[seat].is_in_play() => {
            say!(line_up_dropped_turned, player = table.player(seat))
        }
        Slip::LineUpDropped(seat) => say!(line_up_dropped_out, player = table.player(seat)),
        Slip::OwnCardInShowdown => say!(slip_own_card_showdown),
        Slip::Partner(seat) => say!(slip_partner, player = table.player(seat)),
        Slip::NoCard => say!(slip_no_card),
        Slip::PickHandedBack(seat) => say!(slip_handed_back, player = table.player(seat)),
        Slip::OwnCard => say!(slip_own_card),
        Slip::Declined(cause) => declined(cause),
    }
}

pub fn room(problem: RoomProblem) -> Message {
    match problem {
        RoomProblem::Code(CodeError::Length) => say!(code_length),
        RoomProblem::Code(CodeError::Character(found)) => {
            say!(code_character, character = Argument::typed(&found.to_string()))
        }
        RoomProblem::Refused(Refusal::Closed) => say!(room_closed),
        RoomProblem::Refused(Refusal::Locked) => say!(room_locked),
        RoomProblem::Refused(Refusal::Removed) => say!(room_removed),
        RoomProblem::Refused(Refusal::Replaced) => say!(room_replaced),
        RoomProblem::Refused(Refusal::TurnedAway) => say!(room_turned_away),
        RoomProblem::Refused(Refusal::Namesake) => say!(room_namesake),
        RoomProblem::Refused(Refusal::Lapsed) => say!(room_lapsed),
        RoomProblem::Refused(Refusal::Declined(cause)) => declined(cause),
        RoomProblem::NoRelay => say!(room_no_relay),
        RoomProblem::UnreadableRelays => say!(room_unreadable_relays),
    }
}

fn declined(cause: Declined) -> Message {
    match cause {
        Declined::Late | Declined::NotAllowed => say!(slip_moved_on),
        Declined::TurnLimit => say!(slip_turn_limit),
        Declined::TooFewPlayers => say!(room_too_few),
        Declined::Full => say!(room_full),
        Declined::NameTaken => say!(room_name_taken),
        Declined::Name(cause) => name(cause),
    }
}

/// A typed code may be wrong, and a link's is not.
pub fn joining(progress: JoinProgress, is_code_from_link: bool) -> Message {
    match progress {
        JoinProgress::Looking => say!(joining),
        JoinProgress::NoAnswer if is_code_from_link => say!(joining_waiting),
        JoinProgress::NoAnswer => say!(joining_no_answer),
        JoinProgress::NoRelay => say!(joining_no_relay),
        JoinProgress::KeptWaiting => say!(joining_kept_waiting),
        JoinProgress::HostIsOlder => say!(host_is_older),
        JoinProgress::HostIsNewer => say!(host_is_newer),
        JoinProgress::Admitted { is_hosting: true } => say!(switch_room_host),
        JoinProgress::Admitted { is_hosting: false } => say!(switch_room_guest),
    }
}

pub fn unreadable(cause: &ReadError) -> Message {
    match cause {
        ReadError::Inaccessible => say!(unreadable_inaccessible),
        ReadError::TooLarge | ReadError::Game(LoadError::TooLarge) => say!(unreadable_too_large),
        ReadError::Encoding => say!(unreadable_encoding),
        ReadError::Empty => say!(unreadable_empty),
        ReadError::CutOff => say!(unreadable_cut_off),
        &ReadError::NotJson { line, column } => {
            say!(unreadable_not_json, line = line, column = column)
        }
        &ReadError::RepeatedField { line, column } => {
            say!(field_repeated, line = line, column = column)
        }
        ReadError::NotOurs => say!(unreadable_not_ours),
        &(ReadError::NewerVersion(version) | ReadError::Game(LoadError::NewerVersion(version))) => {
            say!(unreadable_newer, version = version)
        }
        ReadError::Field { path, fault } => field(Argument::typed(path), *fault),
        ReadError::Roster => {
            say!(unreadable_roster, least = *Roster::PLAYERS.start(), most = *Roster::PLAYERS.end())
        }
        ReadError::Game(LoadError::TooManyTurns) => say!(unreadable_game_too_long),
        ReadError::Daily => say!(unreadable_daily),
        ReadError::Evening | ReadError::Game(LoadError::ImpossibleSetup) => {
            say!(unreadable_game_setup)
        }
        &ReadError::Game(LoadError::ImpossibleAction { number, .. }) => {
            say!(unreadable_game_move, number = number)
        }
        ReadError::Game(_) => say!(unreadable_game_damaged),
    }
}

fn field(field: Argument, fault: FieldFault) -> Message {
    match fault {
        FieldFault::Missing => say!(field_missing, field = field),
        FieldFault::Unknown => say!(field_unknown, field = field),
        FieldFault::NotANumber { most } => say!(field_not_a_number, field = field, most = most),
        FieldFault::NotText => say!(field_not_text, field = field),
        FieldFault::NotAFlag => say!(field_not_a_flag, field = field),
        FieldFault::NotAList => say!(field_not_a_list, field = field),
        FieldFault::NotAnObject => say!(field_not_an_object, field = field),
        FieldFault::NotAChoice => say!(field_not_a_choice, field = field),
    }
}
