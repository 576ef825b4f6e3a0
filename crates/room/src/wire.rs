//! An evening and its finished games, as the protocol sends them. A change to these forms needs a new version.

use game_logic::{
    Entrant, GameId, Seat,
    showdown::{CupLength, Twist},
};
use referee::{
    Cup, CupGame, CupId, Evening, EveningId, Finished, GameKind, Haul, Member, MemberId, MoveClock,
    Naming, NextGame, Recollection, Substitution,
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
    id: u32,
    length: CupLength,
    head_starts: Vec<(MemberId, u32)>,
    games: Vec<(Option<Twist>, Vec<SentHaul>)>,
    recalled: Vec<SentHaul>,
}

/// Its member, reads, points, and whether they won.
type SentHaul = (MemberId, u32, u32, bool);

/// Its id, its winners, and any Cup's id with the hauls.
type SentGame = (GameId, Vec<MemberId>, Option<(u32, Vec<SentHaul>)>);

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
    fn from(Cup { id, length, head_starts, games, recalled }: Cup) -> Self {
        let games = games.iter().map(|it| (it.twist, sent_hauls(&it.hauls))).collect();
        Self { id: id.0, length, head_starts, games, recalled: sent_hauls(&recalled) }
    }
}

impl From<SentCup> for Cup {
    fn from(SentCup { id, length, head_starts, games, recalled }: SentCup) -> Self {
        let games =
            games.into_iter().map(|(twist, it)| CupGame { twist, hauls: hauls(it) }).collect();
        Self { id: CupId(id), length, head_starts, games, recalled: hauls(recalled) }
    }
}

fn sent_hauls(hauls: &[Haul]) -> Vec<SentHaul> {
    hauls.iter().map(|it| (it.member, it.reads, it.points, it.has_won)).collect()
}

fn hauls(sent: Vec<SentHaul>) -> Vec<Haul> {
    let haul = |(member, reads, points, has_won)| Haul { member, reads, points, has_won };
    sent.into_iter().map(haul).collect()
}

fn sent_games(games: &[Finished]) -> Vec<SentGame> {
    let cup = |(id, hauls): &(CupId, Vec<Haul>)| (id.0, sent_hauls(hauls));
    games.iter().map(|it| (it.game, it.winners.clone(), it.cup.as_ref().map(cup))).collect()
}

fn games(sent: Vec<SentGame>) -> Vec<Finished> {
    let game = |(game, winners, cup): SentGame| Finished {
        game,
        winners,
        cup: cup.map(|(id, sent)| (CupId(id), hauls(sent))),
    };
    sent.into_iter().map(game).collect()
}

pub(crate) mod finished {
    use super::{Deserialize, Deserializer, Finished, Serialize, Serializer, games, sent_games};

    pub(crate) fn serialize<S: Serializer>(games: &[Finished], to: S) -> Result<S::Ok, S::Error> {
        sent_games(games).serialize(to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Vec<Finished>, D::Error> {
        Vec::deserialize(from).map(games)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Recollection")]
pub(crate) struct SentRecollection {
    #[serde(with = "finished")]
    games: Vec<Finished>,
    people: Vec<(MemberId, Entrant)>,
}
