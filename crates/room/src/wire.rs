//! An evening as the protocol sends it. A change to this form needs a new version.

use game_logic::{Entrant, Seat};
use referee::{
    Evening, EveningId, GameKind, Member, MemberId, MoveClock, Naming, NextGame, Substitution,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
struct SentEvening {
    id: u32,
    members: Vec<SentMember>,
    last_id: u32,
    /// Its kind, the quick game and literal zombies.
    next_game: (GameKind, bool, bool),
    clock: Option<MoveClock>,
    games: u32,
    showdowns: u32,
    last_starter: Option<MemberId>,
    substitutions: Vec<(usize, Seat, MemberId)>,
    imposed: Vec<usize>,
}

/// Its id, entrant, naming, wins, whether it is listed, and its seat.
type SentMember = (MemberId, Entrant, Naming, u32, bool, Option<Seat>);

pub(crate) fn serialize<S: Serializer>(evening: &Evening, to: S) -> Result<S::Ok, S::Error> {
    let member =
        |it: &Member| (it.id, it.entrant.clone(), it.naming, it.wins, it.is_listed, it.seat);
    let NextGame { kind, quick_game, literal_zombies } = evening.next_game;
    let sent = SentEvening {
        id: evening.id.0,
        members: evening.members.iter().map(member).collect(),
        last_id: evening.last_id,
        next_game: (kind, quick_game, literal_zombies),
        clock: evening.clock,
        games: evening.games,
        showdowns: evening.showdowns,
        last_starter: evening.last_starter,
        substitutions: evening
            .substitutions
            .iter()
            .map(|it| (it.after, it.seat, it.player))
            .collect(),
        imposed: evening.imposed.clone(),
    };
    sent.serialize(to)
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Evening, D::Error> {
    let sent = SentEvening::deserialize(from)?;
    let member = |(id, entrant, naming, wins, is_listed, seat)| Member {
        id,
        entrant,
        naming,
        wins,
        is_listed,
        seat,
    };
    let substitution = |(after, seat, player)| Substitution { after, seat, player };
    let (kind, quick_game, literal_zombies) = sent.next_game;
    Ok(Evening {
        id: EveningId(sent.id),
        members: sent.members.into_iter().map(member).collect(),
        last_id: sent.last_id,
        next_game: NextGame { kind, quick_game, literal_zombies },
        clock: sent.clock,
        games: sent.games,
        showdowns: sent.showdowns,
        last_starter: sent.last_starter,
        substitutions: sent.substitutions.into_iter().map(substitution).collect(),
        imposed: sent.imposed,
    })
}
