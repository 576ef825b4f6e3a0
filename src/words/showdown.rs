//! A Showdown's rounds, in words.

use std::cmp::Reverse;

use game_logic::{
    Condition, PublicView, Seat, Status,
    showdown::{Fate, Move, Pick, Read, Round, ShowdownEvent, Strike},
};
use referee::Scene;

use super::{Argument, Message, Names, cup, ending, ghosts, names, seats};
use app::RoundTable;

/// One fact of a round.
pub struct Line {
    pub message: Message,
    /// Whom it happened to. Facts about one player are told together.
    pub victim: Option<Seat>,
    /// Whether the reader had a part in it.
    pub is_own: bool,
    /// A symbol of the sprite.
    pub picture: Option<&'static str>,
}

impl Line {
    const fn with(mut self, picture: &'static str) -> Self {
        self.picture = Some(picture);
        self
    }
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
    let scenes = Scene::all(round, is_last(table, round));
    let told = scenes.iter().filter(|&it| *it != Scene::Aims || most_chosen(round).is_some());
    let dozed = round.dozed.iter().map(|&seat| {
        line(table, seat, say!(dozed_off, player = table.player(seat))).with("fx-doze")
    });
    by_victim(table, told.flat_map(|it| scene(table, round, it)).chain(dozed).collect())
}

/// The points of a Cup's round that pass the test, each with its reason.
pub fn points(table: &RoundTable, round: &Round, is_told: impl Fn(&Read) -> bool) -> Vec<Line> {
    let told = |(member, read): (_, Read)| {
        Some(line(table, read.by, cup::scored(table, member, &read)?).with("cup"))
    };
    referee::reads(table.evening(), table, round.number)
        .into_iter()
        .filter(|(_, read)| is_told(read))
        .filter_map(told)
        .collect()
}

/// The facts of one scene, in the same order.
pub fn scene(table: &RoundTable, round: &Round, scene: &Scene) -> Vec<Line> {
    let told = |seats: &[Seat], picture, fact: fn(Argument) -> Message| {
        seats.iter().map(|&it| line(table, it, fact(table.player(it))).with(picture)).collect()
    };
    let mut lines = match *scene {
        Scene::Aims => vec![aims(table, round)],
        Scene::Moves => guesses(table, round),
        Scene::Flurry => strikes(table, round, scene, |it| !matches!(it, Strike::CameBack { .. })),
        Scene::Catch(ref seats) => strikes(
            table,
            round,
            scene,
            |it| matches!(it, Strike::CameBack { from, .. } if seats.contains(&from)),
        ),
        Scene::Turning(ref seats) => told(seats, "fx-hand", |it| say!(fate_turned, player = it)),
        Scene::Death(ref seats) if is_last(table, round) => {
            told(seats, "fx-ghost", |it| say!(fate_dead, player = it))
        }
        Scene::Death(ref seats) => told(seats, "fx-ghost", |it| say!(fate_ghost, player = it)),
        Scene::Rising(ref seats) => told(seats, "fx-rise", |it| say!(fate_risen, player = it)),
        Scene::PhotoFinish(seat) => told(&[seat], "fx-photo", |it| say!(photo_finish, player = it)),
        Scene::Stakes(times) => vec![general(say!(stakes_rise, times = times)).with("fx-versus")],
    };
    lines.extend(points(table, round, |read| scene.scores(read) && table.is_played_here(read.by)));
    by_victim(table, lines)
}

fn is_last(table: &RoundTable, round: &Round) -> bool {
    table.is_over() && table.rounds_played() == round.number
}

fn line(table: &RoundTable, victim: Seat, message: Message) -> Line {
    Line { victim: Some(victim), is_own: table.viewer() == Some(victim), ..general(message) }
}

const fn general(message: Message) -> Line {
    Line { message, victim: None, is_own: false, picture: None }
}

/// The reader, then whoever the reader struck, then the others by seat, then what is about nobody.
fn by_victim(table: &RoundTable, mut lines: Vec<Line>) -> Vec<Line> {
    let struck: Vec<_> = lines.iter().filter(|it| it.is_own).map(|it| it.victim).collect();
    let rank = |&Line { victim, .. }: &Line| {
        (victim.is_none(), victim != table.viewer(), !struck.contains(&victim), victim)
    };
    lines.sort_by_key(rank);
    lines
}

/// Whom most people chose, and how many, if that is more than one. A tie goes to the earliest seat.
pub fn most_chosen(round: &Round) -> Option<(usize, Seat)> {
    let targets = round.picks().filter(|(_, it)| !it.is_ghosts()).filter_map(|(_, it)| it.target());
    let counted = |seat| (targets.clone().filter(|&it| it == seat).count(), seat);
    let most = targets.clone().map(counted).max_by_key(|&(count, seat)| (count, Reverse(seat)));
    most.filter(|&(count, _)| count > 1)
}

fn aims(table: &RoundTable, round: &Round) -> Line {
    match most_chosen(round) {
        Some((count, seat)) => {
            line(table, seat, say!(aims_most, count = count, player = table.player(seat)))
        }
        None if times_thrown(round, Move::Jab) + times_thrown(round, Move::Smash) > 0 => {
            general(say!(aims_spread))
        }
        None => general(say!(aims_none)),
    }
}

pub fn times_thrown(round: &Round, named: Move) -> usize {
    round.picks().filter(|&(seat, _)| round.thrown(seat) == Some(named)).count()
}

pub fn moves(round: &Round) -> Message {
    let [jabs, smashes, counters] = Move::ALL.map(|named| times_thrown(round, named));
    say!(moves_counted, jabs = jabs, smashes = smashes, counters = counters)
}

/// A guess that changes nothing is told only on the device that made it.
fn guesses(table: &RoundTable, round: &Round) -> Vec<Line> {
    let told = |ghost| {
        Some(line(table, ghost, ghosts::fruitless_guess(table, round, ghost)?).with("fx-miss"))
    };
    table.people_here().filter_map(told).collect()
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
            round.fate(seat).filter(|_| is_last_word).map(|it| line(table, seat, hurt(table, it))),
        );
    }
    lines
}

fn strike(table: &RoundTable, round: &Round, strike: Strike) -> Line {
    macro_rules! between {
        ($id:ident, $by:expr, $on:expr) => {{
            let (attacker, target) = (table.player($by), table.player($on));
            let reader = names::reader(table.reader(), $by, $on);
            let message = say!($id, reader = reader, attacker = attacker, target = target);
            let is_own = table.viewer().is_some_and(|me| me == $by || me == $on);
            Line { is_own, ..line(table, strike.victim().unwrap_or($on), message) }
        }};
    }
    match strike {
        Strike::Light { by, on } => between!(strike_light, by, on).with("fx-jab"),
        Strike::Heavy { by, on } if round.thrown(by) == Some(Move::Jab) => {
            between!(strike_through, by, on).with("fx-hit")
        }
        Strike::Heavy { by, on } => between!(strike_smash, by, on).with("fx-smash"),
        Strike::Bounced { by, off } => between!(strike_bounced, by, off).with("fx-bounce"),
        Strike::CameBack { by, from } => between!(strike_came_back, by, from).with("fx-counter"),
        Strike::Toppled(seat) => {
            line(table, seat, say!(strike_toppled, player = table.player(seat))).with("fx-topple")
        }
        Strike::Spooked(seat) => {
            let is_own = table
                .viewer()
                .is_some_and(|me| me == seat || round.spookers(seat).any(|it| it == me));
            Line { is_own, ..line(table, seat, spooked(table, round, seat)).with("fx-spook") }
        }
    }
}

fn spooked(table: &RoundTable, round: &Round, victim: Seat) -> Message {
    let others = round.spookers(victim).filter(|&it| table.reader() != Some(it));
    let ghosts: Vec<Argument> = others.map(|it| table.player(it)).collect();
    let player = table.player(victim);
    if ghosts.len() < round.spookers(victim).count() {
        say!(strike_spooked_by_you, player = player, others = ghosts.len(), ghosts = ghosts)
    } else {
        say!(strike_spooked, player = player, ghosts = ghosts)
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
            let list = match Move::ALL.into_iter().max_by_key(|&it| times_thrown(round, it))? {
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
        Scene::Turning(seats) => (say!(remarks_zombie), &seats[..]),
        Scene::Death(seats) => (say!(remarks_ghost), &seats[..]),
        Scene::Rising(seats) => (say!(remarks_risen), &seats[..]),
        Scene::PhotoFinish(_) => (say!(remarks_photo_finish), &[][..]),
    };
    let names: usize = table.seats().iter().map(|seat| seat.name().as_str().len()).sum();
    let place = names + round.number as usize + seats.first().map_or(0, |seat| seat.index());
    let text = list.text();
    text.lines().nth(place % text.lines().count().max(1)).map(str::to_owned)
}

/// The event at this place in the history, if it is no round. Making a pick is not worth a line.
pub fn event(table: &RoundTable, at: usize) -> Option<Message> {
    match table.history()[at] {
        ShowdownEvent::Picked(_) | ShowdownEvent::Round(_) => None,
        ShowdownEvent::Left { seat, .. } => Some(seats::left(table, seat, at)),
        ShowdownEvent::HandedOver(seat, to) => Some(seats::handed_over(table, seat, to, at)),
        ShowdownEvent::TookBack(seat) => Some(seats::took_back(table, seat, at)),
    }
}

/// For a screen reader: the last round's facts in order, and what comes next.
pub fn announcement(table: &RoundTable) -> String {
    let facts = table.rounds().next_back().map_or(Vec::new(), |last| round(table, last));
    let next = match table.winner() {
        Some(winner) => ending::victory(&table.any(), winner),
        None if table.is_over() => super::daily::verdict(false, daily::marks(table).len()),
        None => say!(announce_round, round = table.rounds_played() + 1),
    };
    let intro = cup::spoken_intro(table).filter(|_| table.rounds_played() == 0);
    let verdict = table.winner().and(table.standings()).map(|it| cup::verdict(&table.any(), &it));
    let messages = facts.into_iter().map(|line| line.message).chain([next]).chain(verdict);
    intro.into_iter().chain(messages.map(|message| message.text())).collect::<Vec<_>>().join(" ")
}
