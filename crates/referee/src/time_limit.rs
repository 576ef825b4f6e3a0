//! How long people have to move. The referee sets the limit, and a room counts it down.

use game_logic::{
    Action, Personality, PublicView, Seat,
    showdown::{Pick, ShowdownEvent, ShowdownView},
};
use serde::{Deserialize, Serialize};

use crate::{
    Asker, ByKind, Change, INTRO_MILLISECONDS, LESSON_MILLISECONDS, MemberId, Referee, Script,
    Situation, Venue,
};

/// How long a round waits for ghosts who have a device to hand, with or without a clock.
pub const GHOST_SECONDS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveClock {
    Off,
    Short,
    Long,
}

impl MoveClock {
    pub const ALL: [Self; 3] = [Self::Off, Self::Short, Self::Long];

    pub const fn seconds(self) -> Option<u32> {
        match self {
            Self::Off => None,
            Self::Short => Some(20),
            Self::Long => Some(40),
        }
    }
}

/// What a turn or a round is waiting for. Each has time of its own, which goes on from where it
/// stopped if the wait comes back, as it does when a seat is handed over and taken back.
/// Whoever is handed back a pick gets new time, so `restarts` counts how often that has happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wait {
    Turn(Seat),
    Picks {
        restarts: u32,
    },
    /// Only ghosts are left, and this one has first to be passed a device that is shared.
    SharedGuess {
        seat: Seat,
        restarts: u32,
    },
    /// Only ghosts are left, and each has a device to hand.
    Guesses {
        restarts: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeLimit {
    pub wait: Wait,
    pub seconds: u32,
}

impl Situation<'_> {
    /// `None` while no clock should run. The time starts after the [lead-in](Self::lead_in).
    pub fn time_limit(self) -> Option<TimeLimit> {
        let view = self.view.filter(|_| self.venue.is_room())?;
        let wait = match view {
            ByKind::Turns(_) => Wait::Turn(self.person_to_move()?),
            ByKind::Showdown(view) => self.wait_in_round(view)?,
        };
        let seconds = match wait {
            Wait::Guesses { .. } => GHOST_SECONDS,
            Wait::Turn(_) | Wait::Picks { .. } | Wait::SharedGuess { .. } => {
                self.evening.move_clock(view.mode()).seconds()?
            }
        };
        Some(TimeLimit { wait, seconds })
    }

    /// The milliseconds for which the present round begins with every screen busy: with the last
    /// one's showing, or with the intro and the lesson.
    pub fn lead_in(self) -> u32 {
        let Some(ByKind::Showdown(view)) = self.view else { return 0 };
        match Script::of(view) {
            Some(script) => script.milliseconds(),
            None => {
                u32::from(self.has_intro()) * INTRO_MILLISECONDS
                    + u32::from(self.evening.showdowns == 1) * LESSON_MILLISECONDS
            }
        }
    }

    /// Whether this is a Cup's game in its first round, whose intro has not been skipped.
    pub fn has_intro(self) -> bool {
        let is_opening = |view: &ShowdownView| view.cup().is_some() && view.rounds_played() == 0;
        self.view.and_then(ByKind::showdown).is_some_and(is_opening)
            && !self.evening.is_intro_skipped
    }

    /// The people who have yet to move.
    pub fn awaited(self) -> Vec<MemberId> {
        let seats: Vec<_> = match self.view {
            Some(ByKind::Showdown(view)) => view.awaited().collect(),
            _ => self.person_to_move().into_iter().collect(),
        };
        seats.into_iter().filter_map(|seat| Some(self.evening.player(seat)?.id)).collect()
    }

    /// Whether a round in which everyone has picked waits until its one device is where all can see.
    pub fn waits_to_be_shown(self) -> bool {
        let mut seats = self.view.iter().flat_map(|view| view.seats());
        !self.venue.is_room() && seats.any(|it| self.shares_a_device(it.seat()))
    }

    /// Whether this seat's player takes turns with others at the host's device.
    pub fn shares_a_device(self, seat: Seat) -> bool {
        let Some(view) = self.view else { return false };
        let is_with_host = |seat| view.is_playing(seat) && self.is_played_by(Asker::Host, seat);
        let people = view.seats().iter().filter(|it| it.computer().is_none());
        is_with_host(seat) && people.filter(|it| is_with_host(it.seat())).count() > 1
    }

    fn wait_in_round(self, view: &ShowdownView) -> Option<Wait> {
        view.awaited().next()?;
        let this_round = view.history().iter().rev().take_while(|event| event.round().is_none());
        let hands_back = |event: &&ShowdownEvent| matches!(event, ShowdownEvent::Left { handed_back, .. } if !handed_back.is_empty());
        let restarts = this_round.filter(hands_back).count() as u32;
        Some(match view.awaited().find(|&seat| self.shares_a_device(seat)) {
            _ if !view.awaited().all(|seat| view.is_ghost(seat)) => Wait::Picks { restarts },
            Some(seat) => Wait::SharedGuess { seat, restarts },
            None => Wait::Guesses { restarts },
        })
    }
}

impl Referee {
    /// Plays a Wildcard's move for whoever has run out of time, and logs that they dozed off. A
    /// ghost makes no guess.
    pub fn time_up(&mut self, venue: &Venue) -> Vec<Change> {
        let situation = self.situation(venue);
        match situation.time_limit().map(|limit| limit.wait) {
            None => Vec::new(),
            // The other ghosts have not had their time yet.
            Some(Wait::SharedGuess { seat, .. }) if situation.awaited().len() > 1 => {
                self.pick(seat, Pick::NoGuess, venue).unwrap_or_default()
            }
            Some(Wait::Picks { .. } | Wait::SharedGuess { .. } | Wait::Guesses { .. }) => {
                self.close_round().unwrap_or_default()
            }
            Some(Wait::Turn(seat)) => {
                let game = self.game.as_ref().and_then(|game| game.as_ref().turns());
                let wild = game.and_then(|game| game.move_of(Personality::Wildcard));
                let actions = [Action::DozeOff(seat)].into_iter().chain(wild);
                actions.flat_map(|action| self.play(action)).flatten().collect()
            }
        }
    }
}
