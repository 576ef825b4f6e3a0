//! The form in which an evening is written.

use game_logic::{
    Entrant, Seat,
    showdown::{CupLength, Twist},
};
use serde::{Deserialize, Serialize};

use crate::{
    CupGame, CupId, EveningId, GameKind, Haul, MemberId, MoveClock, NextGame, Substitution, line,
};

const PREFIX: &str = "los-evening2.";

#[derive(Serialize, Deserialize)]
pub struct Evening {
    id: u32,
    members: Vec<Member>,
    last_id: u32,
    kind: GameKind,
    quick_game: bool,
    literal_zombies: bool,
    next_cup: Option<CupLength>,
    clock: Option<MoveClock>,
    games: u32,
    showdowns: u32,
    last_starter: Option<MemberId>,
    substitutions: Vec<(usize, Seat, MemberId)>,
    imposed: Vec<usize>,
    cup: Option<Cup>,
    is_intro_skipped: bool,
}

#[derive(Serialize, Deserialize)]
struct Cup {
    id: u32,
    length: CupLength,
    head_starts: Vec<(MemberId, u32)>,
    games: Vec<(Option<Twist>, Vec<StoredHaul>)>,
    recalled: Vec<StoredHaul>,
}

/// Its member, reads, points, and whether they won.
type StoredHaul = (MemberId, u32, u32, bool);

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
            next_cup: evening.next_game.cup,
            clock: evening.clock,
            games: evening.games,
            showdowns: evening.showdowns,
            last_starter: evening.last_starter,
            substitutions: substitutions.collect(),
            imposed: evening.imposed.clone(),
            cup: evening.cup.clone().map(Cup::from),
            is_intro_skipped: evening.is_intro_skipped,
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
        let Evening { kind, quick_game, literal_zombies, next_cup: cup, .. } = stored;
        Self {
            id: EveningId(stored.id),
            members: stored.members.into_iter().map(member).collect(),
            last_id: stored.last_id,
            next_game: NextGame { kind, quick_game, literal_zombies, cup },
            clock: stored.clock,
            games: stored.games,
            showdowns: stored.showdowns,
            last_starter: stored.last_starter,
            substitutions: stored.substitutions.into_iter().map(substitution).collect(),
            imposed: stored.imposed,
            cup: stored.cup.map(crate::Cup::from),
            is_intro_skipped: stored.is_intro_skipped,
        }
    }
}

impl From<crate::Cup> for Cup {
    fn from(crate::Cup { id, length, head_starts, games, recalled }: crate::Cup) -> Self {
        let haul = |Haul { member, reads, points, has_won }| (member, reads, points, has_won);
        let game = |CupGame { twist, hauls }| (twist, hauls.into_iter().map(haul).collect());
        Self {
            id: id.0,
            length,
            head_starts,
            games: games.into_iter().map(game).collect(),
            recalled: recalled.into_iter().map(haul).collect(),
        }
    }
}

impl From<Cup> for crate::Cup {
    fn from(Cup { id, length, head_starts, games, recalled }: Cup) -> Self {
        let haul = |(member, reads, points, has_won)| Haul { member, reads, points, has_won };
        let game = |(twist, hauls): (_, Vec<_>)| CupGame {
            twist,
            hauls: hauls.into_iter().map(haul).collect(),
        };
        Self {
            id: CupId(id),
            length,
            head_starts,
            games: games.into_iter().map(game).collect(),
            recalled: recalled.into_iter().map(haul).collect(),
        }
    }
}
