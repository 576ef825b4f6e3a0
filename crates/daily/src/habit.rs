use game_logic::{
    Seat,
    showdown::{Move, Pick, Round, ShowdownView},
};

use crate::{PLAYER, aim, haunting};

/// The rule that an opponent chooses its move by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Goes round Jab, Smash, Counter.
    Clockwork,
    /// Goes round Counter, Smash, Jab.
    Rewind,
    /// Goes round Jab, Smash, Counter, playing each twice.
    DoubleTake,
    /// Jabs in odd rounds and Smashes in even ones.
    Seesaw,
    /// Never changes its move.
    Stubborn,
    /// Plays the player's last move.
    Copycat,
    /// Plays the player's move before last.
    Echo,
    /// Plays what beats the player's last move.
    OneUp,
    /// Plays what loses to the player's last move.
    Pushover,
    /// Repeats a move that hit someone, and otherwise plays what beats that move.
    HotHand,
    /// Plays what beats the last attack on it: the player's, if two came at once.
    Grudge,
    /// Counters after a round that hurt it, and otherwise Jabs.
    Flinch,
}

impl Habit {
    /// Every habit. The days are drawn from this list, so a change to it changes them all.
    pub const ALL: [Self; 12] = [
        Self::Clockwork,
        Self::Rewind,
        Self::DoubleTake,
        Self::Seesaw,
        Self::Stubborn,
        Self::Copycat,
        Self::Echo,
        Self::OneUp,
        Self::Pushover,
        Self::HotHand,
        Self::Grudge,
        Self::Flinch,
    ];

    /// Names the habit in translations.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Clockwork => "clockwork",
            Self::Rewind => "rewind",
            Self::DoubleTake => "double-take",
            Self::Seesaw => "seesaw",
            Self::Stubborn => "stubborn",
            Self::Copycat => "copycat",
            Self::Echo => "echo",
            Self::OneUp => "one-up",
            Self::Pushover => "pushover",
            Self::HotHand => "hot-hand",
            Self::Grudge => "grudge",
            Self::Flinch => "flinch",
        }
    }

    /// The whole pick of an opponent who has this habit, and opens with that move.
    pub fn pick(self, view: &ShowdownView, seat: Seat, opening: Move) -> Pick {
        if view.is_ghost(seat) {
            return haunting(view);
        }
        Pick::throwing(self.next_move(view, seat).unwrap_or(opening), aim(view, seat))
    }

    /// What this habit throws from that seat in the open round. With nothing to go on it repeats
    /// its last move, so only in the first round can this be `None`.
    pub fn next_move(self, view: &ShowdownView, seat: Seat) -> Option<Move> {
        self.move_after(&view.rounds().collect::<Vec<_>>(), seat)
    }

    /// Whether it would have thrown all that this seat has thrown.
    pub fn fits(self, view: &ShowdownView, seat: Seat) -> bool {
        let rounds: Vec<_> = view.rounds().collect();
        rounds.iter().enumerate().all(|(at, round)| {
            round
                .thrown(seat)
                .zip(self.move_after(&rounds[..at], seat))
                .is_none_or(|(thrown, own)| thrown == own)
        })
    }

    fn move_after(self, rounds: &[&Round], seat: Seat) -> Option<Move> {
        let own = past_move(rounds, seat, 0);
        let players = past_move(rounds, PLAYER, usize::from(self == Self::Echo));
        let stay_if = |stays: bool| if stays { own } else { own.map(Move::beaten_by) };
        let chosen = match self {
            Self::Clockwork => own.map(Move::beaten_by),
            Self::Rewind => own.map(Move::beats),
            Self::DoubleTake => stay_if(own != past_move(rounds, seat, 1)),
            Self::Seesaw if rounds.len().is_multiple_of(2) => Some(Move::Jab),
            Self::Seesaw => Some(Move::Smash),
            Self::Stubborn => own,
            Self::Copycat | Self::Echo => players,
            Self::OneUp => players.map(Move::beaten_by),
            Self::Pushover => players.map(Move::beats),
            Self::HotHand => stay_if(past_round(rounds, seat, 0).is_some_and(|it| lands(it, seat))),
            Self::Grudge => last_attack_on(rounds, seat).map(Move::beaten_by),
            Self::Flinch => match rounds.last().and_then(|it| it.fate(seat)) {
                Some(_) => Some(Move::Counter),
                None => Some(Move::Jab),
            },
        };
        chosen.or(own)
    }
}

/// Whether this seat's move hit someone. A Counter that turns a Smash back does.
pub(crate) fn lands(round: &Round, seat: Seat) -> bool {
    round.strikes.iter().any(|strike| strike.credit() == Some(seat))
}

/// The seat's last move, or the one `back` moves before it. A ghost's guess is no move.
pub(crate) fn past_move(rounds: &[&Round], seat: Seat, back: usize) -> Option<Move> {
    past_round(rounds, seat, back)?.thrown(seat)
}

fn past_round<'a>(rounds: &[&'a Round], seat: Seat, back: usize) -> Option<&'a Round> {
    rounds.iter().copied().rev().filter(|round| round.thrown(seat).is_some()).nth(back)
}

fn last_attack_on(rounds: &[&Round], seat: Seat) -> Option<Move> {
    rounds.iter().rev().find_map(|round| {
        let mut picks = round.picks.iter().flatten();
        picks.find(|pick| !pick.is_ghosts() && pick.target() == Some(seat))?.named_move()
    })
}
