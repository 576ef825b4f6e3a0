//! What just happened: the plain facts, and a remark to go with them.

use app::Table;
use game_logic::{Condition, Event, Outcome, Phase, Punch, Seat, Status, Turn, View};

use super::{Argument, Message, Names, ending, names, seats};
use crate::story;

/// Who did what to whom at this place in the history, and the condition that it left.
pub fn facts(table: &Table, at: usize) -> Message {
    match table.history()[at] {
        Event::Turn(turn) => turn_facts(table, &turn),
        Event::Left(seat) => seats::left(table, seat, at),
        Event::TookBack(seat) => seats::took_back(table, seat, at),
        Event::DozedOff(seat) => say!(dozed_off, player = table.person_at(seat, at)),
        Event::HandedOver(seat, personality) => seats::handed_over(table, seat, personality, at),
    }
}

fn turn_facts(table: &Table, turn: &Turn) -> Message {
    let (attacker, target) = (table.player(turn.attacker), table.player(turn.target));
    let reader = names::reader(table.reader(), turn.attacker, turn.target);
    macro_rules! blow {
        ($id:ident) => {
            say!($id, reader = reader, attacker = attacker, target = target, result = result(turn))
        };
    }
    match (turn.outcome, turn.punch) {
        (Outcome::Forfeit, _) => say!(forfeited, player = attacker),
        (Outcome::Miss, None) => blow!(missed),
        (Outcome::Hit, None) => blow!(hit),
        (Outcome::Killed, None) => blow!(killed),
        (Outcome::Turned, None) => blow!(turned),
        (Outcome::Destroyed, None) => blow!(destroyed),
        (Outcome::Miss, Some(Punch::Haymaker)) => blow!(haymaker_missed),
        (Outcome::Miss, Some(Punch::Jab | Punch::Swing)) => blow!(swing_missed),
        (_, Some(Punch::Jab)) => blow!(jab_hit),
        (_, Some(Punch::Haymaker)) => blow!(haymaker_hit),
        (_, Some(Punch::Swing)) => blow!(swing_hit),
    }
}

/// How a turn left its target.
fn result(turn: &Turn) -> Message {
    let condition = Status::Seated(turn.after);
    let is_zombie = turn.after == Condition::Zombie;
    let is_hit = turn.outcome == Outcome::Hit;
    let dealt_nothing = turn.multiplier == Some(0) || turn.after == Condition::Excellent;
    match turn.outcome {
        Outcome::Killed | Outcome::Destroyed => say!(result_out, condition = condition),
        Outcome::Turned => say!(result_turned, condition = condition),
        _ if turn.after != turn.before => say!(result_worse, condition = condition),
        _ if is_hit && !turn.may_have_dealt_nothing() && is_zombie => {
            say!(result_hurt_zombie, condition = condition)
        }
        _ if is_hit && !turn.may_have_dealt_nothing() => say!(result_hurt, condition = condition),
        _ if is_zombie => say!(result_same_zombie, condition = condition),
        _ if is_hit && dealt_nothing => say!(result_harmless, condition = condition),
        _ => say!(result_same, condition = condition),
    }
}

/// The last event, or the opening line before there is one.
pub fn headline(table: &Table) -> Message {
    table.last_event().map_or_else(|| say!(opening), |_| facts(table, table.history().len() - 1))
}

/// The line under the headline.
pub fn aside(view: &Table) -> Option<String> {
    match view.last_event() {
        None => Some(say!(first_hint).text()),
        Some(Event::Turn(_)) if let [.., Event::DozedOff(_), _] = view.history() => {
            Some(facts(view, view.history().len() - 2).text())
        }
        Some(Event::Turn(turn))
            if view.turns().find(|turn| leaves_a_plaster(turn)) == Some(turn) =>
        {
            Some(say!(first_plaster).text())
        }
        Some(Event::Turn(turn)) => Some(remark(view, turn)),
        Some(_) => (view.stalemate_broken_at() == Some(view.history().len() - 1))
            .then(|| say!(stalemate_broken).text()),
    }
}

fn leaves_a_plaster(turn: &Turn) -> bool {
    turn.outcome == Outcome::Hit && turn.after == turn.before
}

/// For a screen reader: what happened, and whose turn it is.
pub fn announcement(table: &Table) -> Message {
    let headline = headline(table);
    match table.phase() {
        Phase::Turn(seat) => {
            let (turn, player) = (table.turns_played() + 1, table.player(seat));
            say!(announce_turn, headline = headline, turn = turn, player = player)
        }
        Phase::Won(seat) => {
            say!(announce_win, headline = headline, victory = ending::victory(&table.any(), seat))
        }
    }
}

/// Who put this player out, and where that placed them.
pub fn knockout(table: &Table, seat: Seat) -> Option<Message> {
    let attacker: Argument = table.player(story::fatal_turn(table, seat)?.attacker);
    Some(say!(
        knocked_out,
        attacker = attacker,
        player = table.player(seat),
        place = story::place(table, seat),
        players = table.seats().len(),
    ))
}

/// Each list is worked through in order, so a line comes back only after all the others. The
/// names pick the starting line, so that another table hears another.
fn remark(view: &View, turn: &Turn) -> String {
    /// Looking back no further keeps a long game as quick as a short one.
    const TURNS_REMEMBERED: u32 = 256;
    let list = remarks(turn);
    let recent = view.turns().rev().take((turn.number % TURNS_REMEMBERED) as usize);
    let told = recent.filter(|other| remarks(other) == list).count();
    let names: usize = view.seats().iter().map(|seat| seat.name().as_str().len()).sum();
    let first_turn =
        view.turns().next().map_or(0, |first| first.attacker.index() * 3 + first.target.index());
    let text = list.text();
    let lines: Vec<_> = text.lines().collect();
    lines[(names + first_turn + told) % lines.len()].to_owned()
}

/// A message with one remark on each line.
fn remarks(turn: &Turn) -> Message {
    match turn.outcome {
        Outcome::Forfeit => say!(remarks_forfeit),
        Outcome::Miss if turn.punch == Some(Punch::Haymaker) => say!(remarks_haymaker_missed),
        Outcome::Miss => say!(remarks_miss),
        Outcome::Hit if turn.punch == Some(Punch::Jab) => say!(remarks_jab),
        Outcome::Hit if turn.punch == Some(Punch::Haymaker) && !turn.may_have_dealt_nothing() => {
            say!(remarks_haymaker)
        }
        Outcome::Hit if turn.multiplier == Some(0) => say!(remarks_harmless_zombie),
        Outcome::Hit if turn.after == Condition::Zombie => say!(remarks_hit_on_zombie),
        Outcome::Hit if turn.multiplier.is_some() => say!(remarks_hit_by_zombie),
        Outcome::Hit if turn.after == turn.before => say!(remarks_same_condition),
        Outcome::Hit if turn.after == Condition::Critical => say!(remarks_now_critical),
        Outcome::Hit => say!(remarks_hit),
        Outcome::Killed => say!(remarks_killed),
        Outcome::Turned => say!(remarks_turned),
        Outcome::Destroyed => say!(remarks_destroyed),
    }
}
