//! What everyone knows about a run of games: who plays, under which rules, and the score.

use game_logic::{Entrant, PublicView, Seat};
use serde::{Deserialize, Serialize};

use crate::{AnyView, Mode, MoveClock, line};

/// The most players in one game.
pub const MAX_PLAYERS: usize = 30;

const PREFIX: &str = "los-evening1.";

/// Tells one evening from another, so that a room can check whose members it knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EveningId(pub u32);

impl EveningId {
    /// In a guest's copy of a room that was stored by version 1, which had no such id.
    pub const UNKNOWN: Self = Self(0);
}

/// Stays with a member from game to game. An evening never gives one to two members.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MemberId(pub u32);

/// A person or a computer player who has joined the evening.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub entrant: Entrant,
    pub wins: u32,
    /// Whoever is listed plays the next game. The others have gone, and are kept for their wins.
    pub is_listed: bool,
    /// In the present game.
    pub seat: Option<Seat>,
    pub cover: Option<Cover>,
}

/// Who somebody else has put in a member's seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cover {
    /// Until the member's phone comes back.
    Computer,
    /// For the rest of the game.
    Person(MemberId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evening {
    pub id: EveningId,
    /// In the order of the next game's seats.
    pub members: Vec<Member>,
    pub last_id: u32,
    /// For the next game.
    pub mode: Mode,
    /// `None` until somebody chooses one.
    pub clock: Option<MoveClock>,
    /// How many have been played to the end.
    pub games: u32,
    /// How many Showdowns have been started. The first opens with a lesson.
    pub showdowns: u32,
    /// Who had the first turn of the latest game.
    pub last_starter: Option<MemberId>,
}

impl Member {
    pub const fn new(id: MemberId, entrant: Entrant) -> Self {
        Self { id, entrant, wins: 0, is_listed: true, seat: None, cover: None }
    }

    pub const fn is_person(&self) -> bool {
        self.entrant.computer.is_none()
    }

    /// The member who chooses the moves for this one's seat.
    pub fn played_by(&self) -> MemberId {
        if let Some(Cover::Person(id)) = self.cover { id } else { self.id }
    }
}

impl Evening {
    /// An evening that begins with this game. Each seat is a member.
    pub fn of_game(view: AnyView) -> Self {
        let members: Vec<_> = (1..)
            .zip(view.seats())
            .map(|(id, seat)| Member {
                seat: Some(seat.seat()),
                ..Member::new(MemberId(id), seat.entrant().clone())
            })
            .collect();
        Self {
            id: EveningId(view.id().get() as u32),
            last_id: members.len() as u32,
            last_starter: view.turns().map(|view| members[view.first_seat().index()].id),
            members,
            mode: view.mode(),
            showdowns: (view.mode() == Mode::Showdown).into(),
            ..Self::default()
        }
    }

    pub fn to_line(&self) -> String {
        line::write(PREFIX, self)
    }

    pub fn from_line(text: &str) -> Option<Self> {
        line::read(PREFIX, text)
    }

    /// The clock for a game of this mode. Only a Showdown has one unasked.
    pub fn move_clock(&self, mode: Mode) -> MoveClock {
        self.clock.unwrap_or(if mode == Mode::Showdown { MoveClock::Short } else { MoveClock::Off })
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(crate) fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    /// Those who play the next game, in its order.
    pub fn listed(&self) -> impl Iterator<Item = &Member> + Clone {
        self.members.iter().filter(|member| member.is_listed)
    }

    pub fn member_at(&self, seat: Seat) -> Option<&Member> {
        self.members.iter().find(|member| member.seat == Some(seat))
    }

    /// The seat whose moves this member chooses: their own, or one that they cover.
    pub fn seat_played_by(&self, id: MemberId) -> Option<Seat> {
        self.members.iter().filter(|member| member.played_by() == id).find_map(|member| member.seat)
    }

    /// Everyone who has won a game, gone or not, with the most wins first.
    pub fn score(&self) -> Vec<&Member> {
        // The library's stable sort would add kilobytes to the page's download.
        let mut winners: Vec<&Member> = Vec::new();
        for member in self.members.iter().filter(|member| member.wins > 0) {
            winners.insert(winners.partition_point(|it| it.wins >= member.wins), member);
        }
        winners
    }

    /// Whether it can go with a game of this many seats. Stored and received ones are checked.
    pub fn fits(&self, seats: usize) -> bool {
        self.members.iter().enumerate().all(|(index, member)| {
            let is_twin = |other: &Member| {
                other.id == member.id || (other.seat.is_some() && other.seat == member.seat)
            };
            member.id.0 <= self.last_id
                && member.seat.is_none_or(|seat| seat.index() < seats)
                && !self.members[..index].iter().any(is_twin)
        })
    }
}
