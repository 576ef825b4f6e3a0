//! A Showdown's rounds, in words.

use game_logic::{
    Condition, Outcome, PublicView, Seat, Status,
    showdown::{Fate, Move, Pick, Read, Round, ShowdownEvent, Strike, stakes},
};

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

/// What a fact is about.
#[derive(Clone, Copy)]
pub enum Topic {
    Strike(Strike),
    /// How the round left this seat.
    Fate(Seat),
    /// This ghost's guess.
    Guess(Seat),
    Points(Read),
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
    let dozed = round.dozed.iter().map(|&seat| {
        line(table, seat, say!(dozed_off, player = table.player(seat))).with("fx-doze")
    });
    let times = stakes(round.number + 1);
    let rise = (times > stakes(round.number) && !is_last(table, round))
        .then(|| general(say!(stakes_rise, times = times)).with("fx-versus"));
    let photo_finish = round.photo_finish.map(|_| general(say!(all_down)).with("fx-photo"));
    let told = by_victim(
        table,
        facts(table, round, |_| true).into_iter().chain(dozed).chain(rise).collect(),
    );
    photo_finish.into_iter().chain(told).collect()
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

/// The facts whose topic passes the test, in the same order.
pub fn facts(table: &RoundTable, round: &Round, is_told: impl Fn(Topic) -> bool) -> Vec<Line> {
    let strikes = round
        .strikes
        .iter()
        .filter(|&&it| is_told(Topic::Strike(it)))
        .map(|&it| strike(table, round, it));
    // A guess that changes nothing is told only on the device that made it.
    let guesses =
        table.people_here().filter(|&ghost| is_told(Topic::Guess(ghost))).filter_map(|ghost| {
            Some(line(table, ghost, ghosts::fruitless_guess(table, round, ghost)?).with("fx-miss"))
        });
    let seats = table.seats().iter().map(|it| it.seat());
    let fates = seats
        .filter(|&seat| is_told(Topic::Fate(seat)))
        .filter_map(|seat| fate(table, round, seat));
    let points =
        points(table, round, |&read| is_told(Topic::Points(read)) && table.is_played_here(read.by));
    by_victim(table, strikes.chain(guesses).chain(fates).chain(points).collect())
}

/// How the round left this seat, if it did anything to it.
pub fn fate(table: &RoundTable, round: &Round, seat: Seat) -> Option<Line> {
    let (player, told) =
        (table.player(seat), |message, picture| Some(line(table, seat, message).with(picture)));
    if round.risen.contains(&seat) {
        return told(say!(fate_risen, player = player), "fx-rise");
    }
    let fate = round.fate(seat)?;
    match fate.outcome {
        _ if round.photo_finish == Some(seat) => told(say!(gets_up, player = player), "fx-rise"),
        Outcome::Turned => told(say!(fate_turned, player = player), "fx-hand"),
        outcome if !outcome.is_kill() => Some(line(table, seat, hurt(table, fate))),
        _ if is_last(table, round) => told(say!(fate_dead, player = player), "fx-ghost"),
        _ => told(say!(fate_ghost, player = player), "fx-ghost"),
    }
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

pub fn strike(table: &RoundTable, round: &Round, strike: Strike) -> Line {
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

fn hurt(
    table: &RoundTable,
    &Fate { seat, before, after, decay_before, decay_after, .. }: &Fate,
) -> Message {
    let (player, condition) = (table.player(seat), Status::Seated(after));
    match after {
        _ if after != before => say!(fate_worse, player = player, condition = condition),
        _ if let Some(decay) = decay_after.filter(|_| decay_after != decay_before) => {
            say!(fate_decayed, player = player, decay = names::decay(decay))
        }
        Condition::Zombie => say!(fate_same_zombie, player = player),
        _ => say!(fate_same, player = player, condition = condition),
    }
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
        None if table.is_over() => super::daily::fight(false, daily::marks(table).len()),
        None => say!(announce_round, round = table.rounds_played() + 1),
    };
    let intro = cup::spoken_intro(table).filter(|_| table.rounds_played() == 0);
    let verdict = table.winner().and(table.standings()).map(|it| cup::verdict(&table.any(), &it));
    let messages = facts.into_iter().map(|line| line.message).chain([next]).chain(verdict);
    intro.into_iter().chain(messages.map(|message| message.text())).collect::<Vec<_>>().join(" ")
}
