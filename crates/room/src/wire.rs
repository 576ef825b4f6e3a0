//! An evening as the protocol sends it. A change to this form needs a new version.

use game_logic::{
    Entrant, Seat,
    showdown::{CupLength, Twist},
};
use referee::{
    Cup, CupGame, Evening, EveningId, GameKind, Haul, Member, MemberId, MoveClock, Naming,
    NextGame, Substitution,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
struct SentEvening {
    id: u32,
    members: Vec<SentMember>,
    last_id: u32,
    /// Its kind, the quick game, literal zombies and the Cup.
    next_game: (GameKind, bool, bool, Option<CupLength>),
    clock: Option<MoveClock>,
    games: u32,
    showdowns: u32,
    last_starter: Option<MemberId>,
    substitutions: Vec<(usize, Seat, MemberId)>,
    imposed: Vec<usize>,
    cup: Option<SentCup>,
    is_intro_skipped: bool,
}

#[derive(Serialize, Deserialize)]
struct SentCup {
    length: CupLength,
    head_starts: Vec<(MemberId, u32)>,
    games: Vec<(Option<Twist>, Vec<SentHaul>)>,
}

/// Its member, reads, points, and whether they won.
type SentHaul = (MemberId, u32, u32, bool);

/// Its id, entrant, naming, wins, whether it is listed, and its seat.
type SentMember = (MemberId, Entrant, Naming, u32, bool, Option<Seat>);

pub(crate) fn serialize<S: Serializer>(evening: &Evening, to: S) -> Result<S::Ok, S::Error> {
    let member =
        |it: &Member| (it.id, it.entrant.clone(), it.naming, it.wins, it.is_listed, it.seat);
    let NextGame { kind, quick_game, literal_zombies, cup } = evening.next_game;
    let sent = SentEvening {
        id: evening.id.0,
        members: evening.members.iter().map(member).collect(),
        last_id: evening.last_id,
        next_game: (kind, quick_game, literal_zombies, cup),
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
        cup: evening.cup.clone().map(SentCup::from),
        is_intro_skipped: evening.is_intro_skipped,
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
    let (kind, quick_game, literal_zombies, cup) = sent.next_game;
    Ok(Evening {
        id: EveningId(sent.id),
        members: sent.members.into_iter().map(member).collect(),
        last_id: sent.last_id,
        next_game: NextGame { kind, quick_game, literal_zombies, cup },
        clock: sent.clock,
        games: sent.games,
        showdowns: sent.showdowns,
        last_starter: sent.last_starter,
        substitutions: sent.substitutions.into_iter().map(substitution).collect(),
        imposed: sent.imposed,
        cup: sent.cup.map(Cup::from),
        is_intro_skipped: sent.is_intro_skipped,
    })
}

impl From<Cup> for SentCup {
    fn from(cup: Cup) -> Self {
        let haul = |it: &Haul| (it.member, it.reads, it.points, it.has_won);
        let games = cup.games.iter().map(|it| (it.twist, it.hauls.iter().map(haul).collect()));
        Self { length: cup.length, games: games.collect(), head_starts: cup.head_starts }
    }
}

impl From<SentCup> for Cup {
    fn from(sent: SentCup) -> Self {
        let haul =
            |&(member, reads, points, has_won): &SentHaul| Haul { member, reads, points, has_won };
        let games = sent.games.iter().map(|(twist, hauls)| CupGame {
            twist: *twist,
            hauls: hauls.iter().map(haul).collect(),
        });
        Self { length: sent.length, games: games.collect(), head_starts: sent.head_starts }
    }
}
