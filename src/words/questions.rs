//! The questions that come before anything is thrown away.

use app::{AnyTable, Dialog, RoomStatus, Snapshot};
use game_logic::PublicView;
use referee::{ByKind, Referee};

use super::{Message, names};

#[derive(Clone, PartialEq)]
pub struct Question {
    pub title: Message,
    /// What would be lost, a paragraph at a time.
    pub text: Vec<Message>,
    pub no: Message,
    pub yes: Message,
}

/// `None` for a dialog that is no question.
pub fn question(
    dialog: &Dialog,
    table: Option<&AnyTable>,
    room: Option<&RoomStatus>,
) -> Option<Question> {
    let ask = |title, text, yes| Question { title, text: vec![text], no: say!(cancel), yes };
    let member = |id| {
        room.and_then(|it| Some(names::member(it.listing.evening.member(id)?, &it.listing.evening)))
    };
    let is_host = room.is_some_and(RoomStatus::is_host);
    Some(match *dialog {
        Dialog::RemoveMember(id) => ask(
            say!(remove_member_title),
            say!(remove_member_text),
            say!(remove_member, player = member(id)?),
        ),
        Dialog::GiveSeat { seat, to } => {
            let player = member(table?.evening().holder(seat)?.id)?;
            let text = say!(give_seat_text, player = player, newcomer = member(to)?);
            ask(say!(give_seat_title), text, say!(give_seat_confirm))
        }
        Dialog::EndEvening => {
            ask(say!(end_evening_title), say!(end_evening_text), say!(end_evening_confirm))
        }
        Dialog::EndCup => Question {
            no: say!(keep_playing),
            ..ask(say!(end_cup_title), say!(end_cup_text), say!(end_cup))
        },
        Dialog::Replay => Question {
            no: say!(keep_playing),
            ..ask(say!(replay_title), say!(replay_text), say!(abandon_confirm))
        },
        Dialog::Depart if is_host => {
            // One phone keeps a score only beside a game.
            let drops_score = table.is_none() && room?.listing.evening.games > 0;
            let text =
                if drops_score { say!(close_room_evening_text) } else { say!(close_room_text) };
            ask(say!(close_room_title), text, say!(close_room_confirm))
        }
        Dialog::Depart => ask(say!(leave_room_title), say!(leave_room_text), say!(leave_room)),
        Dialog::Import(ref offered) => {
            let mut question =
                ask(say!(import_title), import_summary(offered), say!(import_confirm));
            question.text.extend(is_host.then(|| say!(import_closes_room)));
            question
        }
        Dialog::Discard(_) => Question {
            no: say!(keep_it),
            ..ask(say!(discard_title), say!(discard_text), say!(discard_confirm))
        },
        Dialog::ClearHallOfFame => Question {
            no: say!(keep_it),
            ..ask(say!(clear_hall_title), say!(clear_hall_text), say!(clear_hall_confirm))
        },
        Dialog::Abandon => {
            let drops_score = room.is_none() && table?.game_number() > 1;
            let text = if drops_score { say!(abandon_evening_text) } else { say!(abandon_text) };
            Question {
                no: say!(keep_playing),
                ..ask(say!(abandon_title), text, say!(abandon_confirm))
            }
        }
        _ => return None,
    })
}

fn import_summary(Snapshot { referee, records, roster, .. }: &Snapshot) -> Message {
    let game = match referee.as_ref().and_then(Referee::view) {
        Some(ByKind::Showdown(view)) => {
            say!(import_showdown, players = view.seats().len(), round = view.rounds_played() + 1)
        }
        Some(ByKind::Turns(view)) => {
            say!(import_game, players = view.seats().len(), turns = view.turns_played())
        }
        None => say!(import_no_game),
    };
    say!(
        import_text,
        game = game,
        roster = roster.rows().len(),
        people = records.hall_of_fame.players().len(),
        rungs = records.ladder.rungs_won(),
        daily = say!(import_daily, days = records.calendar.results().len())
    )
}
