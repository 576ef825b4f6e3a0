//! What everyone knows about a run of games: who plays, under which rules, and the score. These
//! types are neither stored nor sent: `stored` and the room's protocol have forms of their own.

use std::cmp::Reverse;

use game_logic::{Entrant, PublicView, Seat};
use serde::{Deserialize, Serialize};

use crate::{AnyView, Character, Cup, Ending, Mode, MoveClock, Naming, Newcomer, NextGame};

/// The most players in one game.
pub const MAX_PLAYERS: usize = 30;

/// Tells one evening from another, so that a room can check whose members it knows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EveningId(pub u32);

/// Stays with a member from game to game. An evening never gives one to two members.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MemberId(pub u32);

/// A person or a computer player who has joined the evening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: MemberId,
    pub entrant: Entrant,
    pub naming: Naming,
    pub wins: u32,
    /// Whoever is listed plays the next game. The others have gone.
    pub is_listed: bool,
    /// The seat that they hold in the present game, whoever plays it.
    pub seat: Option<Seat>,
}

/// A seat passed to another person, or back to its holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Substitution {
    /// How many events the game had had.
    pub after: usize,
    pub seat: Seat,
    pub player: MemberId,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Evening {
    pub id: EveningId,
    /// In the order of the next game's seats.
    pub members: Vec<Member>,
    pub last_id: u32,
    pub next_game: NextGame,
    /// `None` until somebody chooses one.
    pub clock: Option<MoveClock>,
    /// How many have been played to the end.
    pub games: u32,
    /// How many Showdowns have been started. The first opens with a lesson.
    pub showdowns: u32,
    /// Who had the first turn of the latest game.
    pub last_starter: Option<MemberId>,
    /// In the present game, oldest first.
    pub substitutions: Vec<Substitution>,
    /// The places in the present game's history where a seat was taken out, handed over or taken
    /// back, and not by the person who played it.
    pub imposed: Vec<usize>,
    /// The one that the present game belongs to. In a lobby, one that has just been ended early.
    pub cup: Option<Cup>,
    /// The present game's.
    pub is_intro_skipped: bool,
}

impl Member {
    pub fn new(id: MemberId, Newcomer { entrant, naming }: Newcomer) -> Self {
        Self { id, entrant, naming, wins: 0, is_listed: true, seat: None }
    }

    pub const fn is_person(&self) -> bool {
        self.entrant.computer.is_none()
    }

    pub const fn character(&self) -> Character {
        Character::of(&self.entrant)
    }
}

impl Evening {
    /// An evening that begins with this game. Each seat is a member, with the naming at its place.
    pub fn of_game(view: AnyView, namings: impl IntoIterator<Item = Naming>) -> Self {
        let seats = view.seats().iter().zip(namings);
        let members: Vec<_> = (1..)
            .zip(seats)
            .map(|(id, (seat, naming))| Member {
                seat: Some(seat.seat()),
                ..Member::new(MemberId(id), Newcomer { entrant: seat.entrant().clone(), naming })
            })
            .collect();
        let starter = view.turns().and_then(|view| members.get(view.first_seat().index()));
        Self {
            id: EveningId(view.id().get() as u32),
            last_id: members.len() as u32,
            last_starter: starter.map(|member| member.id),
            members,
            next_game: view.mode().into(),
            showdowns: (view.mode() == Mode::Showdown).into(),
            ..Self::default()
        }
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

    /// Who comes just before this member in the list.
    pub fn listed_before(&self, id: MemberId) -> Option<MemberId> {
        let mut pairs = self.listed().zip(self.listed().skip(1));
        pairs.find(|(_, later)| later.id == id).map(|(earlier, _)| earlier.id)
    }

    /// How many computer players are listed.
    pub fn computers(&self) -> usize {
        self.listed().filter(|member| !member.is_person()).count()
    }

    /// The member whose name is on this seat.
    pub fn holder(&self, seat: Seat) -> Option<&Member> {
        self.members.iter().find(|member| member.seat == Some(seat))
    }

    /// The member who chooses this seat's moves, unless it has been handed to a computer.
    pub fn player(&self, seat: Seat) -> Option<&Member> {
        self.player_at(seat, usize::MAX)
    }

    /// The same, at the time of the event with this place in the history.
    pub fn player_at(&self, seat: Seat, event: usize) -> Option<&Member> {
        let latest = self.substitutions.iter().rfind(|it| it.seat == seat && it.after <= event);
        latest.map_or_else(|| self.holder(seat), |it| self.member(it.player))
    }

    /// The person who plays this seat in its holder's place.
    pub fn substitute(&self, seat: Seat) -> Option<&Member> {
        self.player(seat).filter(|player| player.seat != Some(seat))
    }

    /// The seat whose moves this member chooses: their own, or one that they were given.
    pub fn seat_played_by(&self, id: MemberId) -> Option<Seat> {
        let given = self.substitutions.iter().rfind(|it| it.player == id).map(|it| it.seat);
        let seat = self.member(id)?.seat.or(given)?;
        (self.player(seat)?.id == id).then_some(seat)
    }

    /// Adds a finished game to the score.
    pub(crate) fn count(&mut self, winners: &[MemberId]) {
        for winner in self.members.iter_mut().filter(|member| winners.contains(&member.id)) {
            winner.wins = winner.wins.saturating_add(1);
        }
        self.games = self.games.saturating_add(1);
    }

    /// As it was before this game was added to the score, if it has been.
    #[must_use]
    pub fn before_counting(&self, view: AnyView) -> Self {
        let mut evening = self.clone();
        if view.winner().is_some() {
            let winners = Ending::of(self, view).winners;
            evening
                .members
                .iter_mut()
                .for_each(|it| it.wins = it.wins.saturating_sub(winners.contains(&it.id).into()));
            evening.games = evening.games.saturating_sub(1);
        }
        evening
    }

    /// Everyone who has won a game, gone or not, with the most wins first.
    pub fn score(&self) -> Vec<&Member> {
        let mut winners: Vec<_> = self.members.iter().filter(|member| member.wins > 0).collect();
        winners.sort_by_key(|member| Reverse(member.wins));
        winners
    }

    /// Whether it can go with a game of this many seats. Stored and received ones are checked.
    pub fn fits(&self, seats: usize) -> bool {
        let are_members_sound = self.members.iter().enumerate().all(|(index, member)| {
            let is_twin = |other: &Member| {
                other.id == member.id || (other.seat.is_some() && other.seat == member.seat)
            };
            member.id.0 <= self.last_id
                && member.seat.is_none_or(|seat| seat.index() < seats)
                && !self.members[..index].iter().any(is_twin)
        });
        let is_sound =
            |it: &Substitution| it.seat.index() < seats && self.member(it.player).is_some();
        are_members_sound
            && self.substitutions.iter().all(is_sound)
            && self.cup.as_ref().is_none_or(|cup| cup.games.len() < cup.length.games())
    }
}
