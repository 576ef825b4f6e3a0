//! Who has a seat, and whose doing that is. `at` is an event's place in the history.

use app::{AnyTable, Control, Table, TableView};
use game_logic::{Personality, Seat};
use referee::Mode;

use super::{Argument, Message, Names, names};

pub fn left<V: TableView>(table: &Table<V>, seat: Seat, at: usize) -> Message {
    let player = table.person_at(seat, at);
    if table.evening().imposed.contains(&at) {
        say!(taken_out, player = player)
    } else {
        say!(left, player = player)
    }
}

pub fn handed_over<V: TableView>(
    table: &Table<V>,
    seat: Seat,
    to: Personality,
    at: usize,
) -> Message {
    let (player, personality) = (table.person_at(seat, at), names::personality(to));
    if table.evening().imposed.contains(&at) {
        say!(stand_in_placed, player = player, personality = personality)
    } else {
        say!(handed_over, player = player, personality = personality)
    }
}

pub fn took_back<V: TableView>(table: &Table<V>, seat: Seat, at: usize) -> Message {
    substitution_at(table, seat, at).unwrap_or_else(|| say!(took_back, player = table.holder(seat)))
}

/// Says that another person plays this seat, if one does.
pub fn substitution<V: TableView>(table: &Table<V>, seat: Seat) -> Option<Message> {
    substitution_at(table, seat, usize::MAX)
}

fn substitution_at<V: TableView>(table: &Table<V>, seat: Seat, at: usize) -> Option<Message> {
    table.evening().player_at(seat, at).filter(|player| player.seat != Some(seat))?;
    let (substitute, player) = (table.person_at(seat, at), table.holder(seat));
    Some(match player {
        Argument::Name { is_reader: true, .. } => say!(plays_for_you, substitute = substitute),
        _ => say!(plays_for, substitute = substitute, player = player),
    })
}

/// The label of a control that keeps a seat playing.
pub fn label(control: Control, table: &AnyTable) -> Option<Message> {
    let evening = table.evening();
    let by_name = |member| Some(names::member(member?, evening));
    Some(match control {
        Control::PlayFor(seat) if table.mode() == Mode::Showdown => {
            say!(pick_for, player = by_name(evening.player(seat))?)
        }
        Control::PlayFor(seat) => say!(play_for, player = by_name(evening.player(seat))?),
        Control::HandOver(seat, _) => {
            say!(hand_to_computer, player = by_name(evening.player(seat))?)
        }
        Control::ReturnSeat(seat) if !table.is_only_one_here(evening.holder(seat)?.id) => {
            say!(return_seat, player = by_name(evening.holder(seat))?)
        }
        Control::TakeBack(_) | Control::ReturnSeat(_) => say!(take_back),
        Control::GiveSeat(seat, to) => {
            say!(
                give_seat_to,
                player = by_name(evening.holder(seat))?,
                newcomer = by_name(evening.member(to))?
            )
        }
        _ => return None,
    })
}
