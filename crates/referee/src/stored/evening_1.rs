//! The first form of an evening, which is only read.

use game_logic::{Entrant, PublicView, Rules, Seat};
use serde::Deserialize;

use crate::{AnyView, Character, EveningId, MemberId, MoveClock, Naming, Substitution, line};

#[derive(Deserialize)]
pub struct Evening {
    id: u32,
    members: Vec<Member>,
    last_id: u32,
    mode: Mode,
    clock: Option<MoveClock>,
    games: u32,
    showdowns: u32,
    last_starter: Option<MemberId>,
}

#[derive(Deserialize)]
struct Member {
    id: MemberId,
    entrant: Entrant,
    wins: u32,
    is_listed: bool,
    seat: Option<Seat>,
    stand_in: Option<StandIn>,
}

/// Who somebody else had put in a member's seat.
#[derive(Clone, Copy, Deserialize)]
enum StandIn {
    Computer,
    Person(MemberId),
}

#[derive(Clone, Copy, Deserialize)]
pub enum Mode {
    Turns { quick_game: bool, literal_zombies: bool, brawl: bool },
    Showdown,
}

impl From<Mode> for crate::Mode {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Turns { quick_game, literal_zombies, brawl } => Self::Turns(
                Rules::STANDARD
                    .with_quick_game(quick_game)
                    .with_literal_zombies(literal_zombies)
                    .with_brawl(brawl),
            ),
            Mode::Showdown => Self::Showdown,
        }
    }
}

impl Evening {
    pub fn from_line(text: &str) -> Option<Self> {
        line::read("los-evening1.", text)
    }

    /// This form did not say when a substitute sat down, so their moves count from here on.
    pub fn migrate(self, view: Option<AnyView>) -> crate::Evening {
        let after = view.map_or(0, |view| view.events());
        let (mut substitutions, mut imposed) = (Vec::new(), Vec::new());
        for (seat, stand_in) in self.members.iter().filter_map(|it| it.seat.zip(it.stand_in)) {
            match stand_in {
                StandIn::Person(player) => substitutions.push(Substitution { after, seat, player }),
                StandIn::Computer => imposed.extend(view.and_then(|it| it.last_hand_over(seat))),
            }
        }
        let member = |Member { id, entrant, wins, is_listed, seat, .. }| {
            let naming = naming(entrant.name.as_str(), entrant.character);
            crate::Member { id, entrant, naming, wins, is_listed, seat }
        };
        crate::Evening {
            id: EveningId(self.id),
            members: self.members.into_iter().map(member).collect(),
            last_id: self.last_id,
            next_game: crate::Mode::from(self.mode).into(),
            clock: self.clock,
            games: self.games,
            showdowns: self.showdowns,
            last_starter: self.last_starter,
            substitutions,
            imposed,
            cup: None,
            is_intro_skipped: false,
        }
    }
}

/// The evening that a game implied, where none was stored beside it.
pub fn of_game(view: AnyView) -> crate::Evening {
    let entrants = view.seats().iter().map(|seat| seat.entrant());
    crate::Evening::of_game(view, entrants.map(|it| naming(it.name.as_str(), it.character)))
}

/// Up to this form, a character's number also told where a name came from. The person on the ladder
/// had 252, and somebody who typed their character's own name had 36 added.
pub fn naming(name: &str, character: u8) -> Naming {
    match character {
        252 if name == "You" => Naming::You,
        ..36 if name == Character::from_number(character).stored_name() => Naming::Character,
        _ => Naming::Typed,
    }
}
