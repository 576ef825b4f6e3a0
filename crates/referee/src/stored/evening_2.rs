//! The form in which an evening is written.

use game_logic::{Entrant, Seat};
use serde::{Deserialize, Serialize};

use crate::{EveningId, GameKind, MemberId, MoveClock, NextGame, Substitution, line};

const PREFIX: &str = "los-evening2.";

#[derive(Serialize, Deserialize)]
pub struct Evening {
    id: u32,
    members: Vec<Member>,
    last_id: u32,
    kind: GameKind,
    quick_game: bool,
    literal_zombies: bool,
    clock: Option<MoveClock>,
    games: u32,
    showdowns: u32,
    last_starter: Option<MemberId>,
    substitutions: Vec<(usize, Seat, MemberId)>,
    imposed: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
struct Member {
    id: MemberId,
    entrant: Entrant,
    naming: crate::Naming,
    wins: u32,
    is_listed: bool,
    seat: Option<Seat>,
}

impl Evening {
    pub fn from_line(text: &str) -> Option<Self> {
        line::read(PREFIX, text)
    }

    pub fn to_line(&self) -> String {
        line::write(PREFIX, self)
    }
}

impl From<&crate::Evening> for Evening {
    fn from(evening: &crate::Evening) -> Self {
        let member = |crate::Member { id, entrant, naming, wins, is_listed, seat }| Member {
            id,
            entrant,
            naming,
            wins,
            is_listed,
            seat,
        };
        let substitutions = evening.substitutions.iter().map(|it| (it.after, it.seat, it.player));
        Self {
            id: evening.id.0,
            members: evening.members.iter().cloned().map(member).collect(),
            last_id: evening.last_id,
            kind: evening.next_game.kind,
            quick_game: evening.next_game.quick_game,
            literal_zombies: evening.next_game.literal_zombies,
            clock: evening.clock,
            games: evening.games,
            showdowns: evening.showdowns,
            last_starter: evening.last_starter,
            substitutions: substitutions.collect(),
            imposed: evening.imposed.clone(),
        }
    }
}

impl From<Evening> for crate::Evening {
    fn from(stored: Evening) -> Self {
        let member = |Member { id, entrant, naming, wins, is_listed, seat }| crate::Member {
            id,
            entrant,
            naming,
            wins,
            is_listed,
            seat,
        };
        let substitution = |(after, seat, player)| Substitution { after, seat, player };
        let Evening { kind, quick_game, literal_zombies, .. } = stored;
        Self {
            id: EveningId(stored.id),
            members: stored.members.into_iter().map(member).collect(),
            last_id: stored.last_id,
            next_game: NextGame { kind, quick_game, literal_zombies },
            clock: stored.clock,
            games: stored.games,
            showdowns: stored.showdowns,
            last_starter: stored.last_starter,
            substitutions: stored.substitutions.into_iter().map(substitution).collect(),
            imposed: stored.imposed,
        }
    }
}
