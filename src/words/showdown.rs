//! A Showdown's rounds, in words.

use game_logic::{
    Condition, Outcome, PublicView, Seat, Status,
    showdown::{Fate, Move, Pick, Round, ShowdownEvent, Strike},
};
use referee::Scene;

use super::{Argument, Message, ending, names};
use crate::state::RoundTable;

/// One fact of a round, and whether it is about the reader.
pub struct Line {
    pub message: Message,
    pub is_own: bool,
}

pub fn move_name(named: Move) -> Message {
    say!(move_name, throw = named.word())
}

pub fn pick(table: &RoundTable, pick: Pick) -> Message {
    match pick {
        Pick::Jab(target) => {
            say!(pick_at, throw = move_name(Move::Jab), target = table.player(target))
        }
        Pick::Smash(target) => {
            say!(pick_at, throw = move_name(Move::Smash), target = table.player(target))
        }
        Pick::Counter => move_name(Move::Counter),
        Pick::Guess(target, guessed) => {
            say!(pick_guess, throw = move_name(guessed), target = table.player(target))
        }
        Pick::NoGuess => say!(no_guess),
    }
}

/// Every fact of a round, told by victim. What happened to the reader comes first.
pub fn round(table: &RoundTable, round: &Round) -> Vec<Line> {
    let is_last = table.winner().is_some() && table.rounds_played() == round.number;
    let scenes = Scene::all(round, is_last).into_iter();
    let facts = scenes.filter(|scene| !matches!(scene, Scene::Aims | Scene::Moves));
    let dozed = round
        .dozed
        .iter()
        .map(|&seat| line(table, [seat], say!(dozed_off, player = table.player(seat))));
    own_first(facts.flat_map(|it| scene(table, round, &it)).chain(dozed).collect())
}

/// The facts of one scene, the reader's first.
pub fn scene(table: &RoundTable, round: &Round, scene: &Scene) -> Vec<Line> {
    let told = |seats: &[Seat], fact: &dyn Fn(Seat) -> Message| {
        seats.iter().map(|&seat| line(table, [seat], fact(seat))).collect()
    };
    own_first(match *scene {
        Scene::Aims => vec![aims(table, round)],
        Scene::Moves => vec![line(table, [], moves(round))],
        Scene::Flurry => strikes(table, round, scene, |it| !matches!(it, Strike::CameBack { .. })),
        Scene::Catch(ref seats) => strikes(
            table,
            round,
            scene,
            |it| matches!(it, Strike::CameBack { from, .. } if seats.contains(&from)),
        ),
        Scene::Turning(ref seats) => {
            told(seats, &|seat| say!(fate_turned, player = table.player(seat)))
        }
        Scene::Death(ref seats) => {
            told(seats, &|seat| say!(fate_ghost, player = table.player(seat)))
        }
        Scene::Rising(ref seats) => {
            told(seats, &|seat| say!(fate_risen, player = table.player(seat)))
        }
        Scene::PhotoFinish(seat) => {
            told(&[seat], &|seat| say!(photo_finish, player = table.player(seat)))
        }
        Scene::Stakes(times) => vec![line(table, [], say!(stakes_rise, times = times))],
    })
}

fn line<const N: usize>(table: &RoundTable, about: [Seat; N], message: Message) -> Line {
    Line { message, is_own: table.viewer().is_some_and(|viewer| about.contains(&viewer)) }
}

fn own_first(lines: Vec<Line>) -> Vec<Line> {
    let (own, others): (Vec<_>, Vec<_>) = lines.into_iter().partition(|line| line.is_own);
    own.into_iter().chain(others).collect()
}

/// Whom most people chose.
fn aims(table: &RoundTable, round: &Round) -> Line {
    let thrown = round.picks().filter(|(_, pick)| !pick.is_ghosts());
    let aimed_at = |seat| thrown.clone().filter(|(_, pick)| pick.target() == Some(seat)).count();
    let seats = table.seats().iter().rev().map(|it| (aimed_at(it.seat()), it.seat()));
    match seats.max_by_key(|&(count, _)| count) {
        Some((count @ 2.., seat)) => {
            line(table, [seat], say!(aims_most, count = count, player = table.player(seat)))
        }
        Some((1, _)) => line(table, [], say!(aims_spread)),
        _ => line(table, [], say!(aims_none)),
    }
}

fn moves(round: &Round) -> Message {
    let count =
        |named| round.picks().filter(|&(seat, _)| round.thrown(seat) == Some(named)).count();
    let [jabs, smashes, counters] = Move::ALL.map(count);
    say!(moves_counted, jabs = jabs, smashes = smashes, counters = counters)
}

/// For each victim in turn: the chosen strikes on them, and then how it left them, if that is all
/// that the round does to them.
fn strikes(
    table: &RoundTable,
    round: &Round,
    scene: &Scene,
    is_chosen: impl Fn(Strike) -> bool,
) -> Vec<Line> {
    let scenes = Scene::all(round, false);
    let mut lines = Vec::new();
    for seat in table.seats().iter().map(|it| it.seat()) {
        let is_on_them = |it: &Strike| {
            it.victim() == Some(seat) || matches!(*it, Strike::Bounced { off, .. } if off == seat)
        };
        let chosen = round.strikes.iter().copied().filter(|it| is_on_them(it) && is_chosen(*it));
        lines.extend(chosen.map(|it| strike(table, round, it)));
        let is_last_word = scenes.iter().rfind(|it| it.touches(round, seat)) == Some(scene);
        lines.extend(
            round
                .fate(seat)
                .filter(|_| is_last_word)
                .map(|it| line(table, [seat], hurt(table, it))),
        );
    }
    lines
}

fn strike(table: &RoundTable, round: &Round, strike: Strike) -> Line {
    macro_rules! between {
        ($id:ident, $by:expr, $on:expr) => {{
            let (attacker, target) = (table.player($by), table.player($on));
            let reader = names::reader(table.viewer(), $by, $on);
            line(
                table,
                [$by, $on],
                say!($id, reader = reader, attacker = attacker, target = target),
            )
        }};
    }
    match strike {
        Strike::Light { by, on } => between!(strike_light, by, on),
        Strike::Heavy { by, on } if round.thrown(by) == Some(Move::Jab) => {
            between!(strike_through, by, on)
        }
        Strike::Heavy { by, on } => between!(strike_smash, by, on),
        Strike::Bounced { by, off } => between!(strike_bounced, by, off),
        Strike::CameBack { by, from } => between!(strike_came_back, by, from),
        Strike::Toppled(seat) => {
            line(table, [seat], say!(strike_toppled, player = table.player(seat)))
        }
        Strike::Spooked(seat) => {
            let ghosts: Vec<Argument> =
                round.spookers(seat).map(|it| names::entrant(table[it].entrant())).collect();
            let is_own = table
                .viewer()
                .is_some_and(|me| me == seat || round.spookers(seat).any(|it| it == me));
            Line {
                message: say!(strike_spooked, player = table.player(seat), ghosts = ghosts),
                is_own,
            }
        }
    }
}

fn hurt(table: &RoundTable, &Fate { seat, before, after, .. }: &Fate) -> Message {
    let (player, condition) = (table.player(seat), Status::Seated(after));
    match after {
        _ if after != before => say!(fate_worse, player = player, condition = condition),
        Condition::Zombie => say!(fate_same_zombie, player = player),
        _ => say!(fate_same, player = player, condition = condition),
    }
}

/// The joke for a scene. It follows from the round's number and the names, so every screen that is
/// in one language tells the same one.
pub fn remark(table: &RoundTable, round: &Round, scene: &Scene) -> Option<String> {
    let (list, seats) = match scene {
        Scene::Aims | Scene::Stakes(_) => return None,
        Scene::Moves => {
            let count = |&named: &Move| {
                round.picks().filter(|&(it, _)| round.thrown(it) == Some(named)).count()
            };
            let list = match Move::ALL.into_iter().max_by_key(count)? {
                Move::Jab => say!(remarks_many_jabs),
                Move::Smash => say!(remarks_many_smashes),
                Move::Counter => say!(remarks_many_counters),
            };
            (list, &[][..])
        }
        Scene::Flurry => {
            let told: Vec<_> =
                round.strikes.iter().filter(|it| !matches!(it, Strike::CameBack { .. })).collect();
            let list = match told.get(round.number as usize % told.len().max(1))? {
                Strike::Light { .. } => say!(remarks_jab),
                Strike::Heavy { .. } | Strike::CameBack { .. } => say!(remarks_heavy),
                Strike::Bounced { .. } => say!(remarks_bounced),
                Strike::Toppled(_) => say!(remarks_toppled),
                Strike::Spooked(_) => say!(remarks_spooked),
            };
            (list, &[][..])
        }
        Scene::Catch(seats) => (say!(remarks_caught), &seats[..]),
        Scene::Turning(seats) => (say!(remarks_turned), &seats[..]),
        Scene::Death(seats) => {
            let is_destroyed =
                |&seat: &Seat| round.fate(seat).is_some_and(|it| it.outcome == Outcome::Destroyed);
            (
                if seats.iter().all(is_destroyed) {
                    say!(remarks_destroyed)
                } else {
                    say!(remarks_killed)
                },
                &seats[..],
            )
        }
        Scene::Rising(seats) => (say!(remarks_risen), &seats[..]),
        Scene::PhotoFinish(_) => (say!(remarks_photo_finish), &[][..]),
    };
    let names: usize = table.seats().iter().map(|seat| seat.name().as_str().len()).sum();
    let place = names + round.number as usize + seats.first().map_or(0, |seat| seat.index());
    let text = list.text();
    text.lines().nth(place % text.lines().count().max(1)).map(str::to_owned)
}

/// An event that is not a round. Making a pick is not worth a line.
pub fn event(table: &RoundTable, event: &ShowdownEvent) -> Option<Message> {
    match *event {
        ShowdownEvent::Picked(_) | ShowdownEvent::Round(_) => None,
        ShowdownEvent::Left { seat, .. } => Some(say!(left, player = table.player(seat))),
        ShowdownEvent::HandedOver(seat, to) => Some(say!(
            handed_over,
            player = table.person(seat),
            personality = names::personality(to)
        )),
        ShowdownEvent::TookBack(seat) => Some(say!(took_back, player = table.person(seat))),
    }
}

/// For a screen reader: the last round's facts in order, and what comes next.
pub fn announcement(table: &RoundTable) -> String {
    let facts = table.rounds().next_back().map_or(Vec::new(), |last| round(table, last));
    let next = match table.winner() {
        Some(winner) => ending::victory(&table.any(), winner),
        None => say!(announce_round, round = table.rounds_played() + 1),
    };
    let messages = facts.into_iter().map(|line| line.message).chain([next]);
    messages.map(|message| message.text()).collect::<Vec<_>>().join(" ")
}
