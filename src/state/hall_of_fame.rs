use game_logic::{Event, NameKey, Outcome, PublicView, SeatView, Unicode, showdown::ShowdownEvent};
use referee::{AnyView, ByKind, Character, Ending};
use serde::{Deserialize, Serialize};

/// People's results across games, best first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HallOfFame(Vec<PlayerTotals>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlayerTotals {
    /// As it was last typed.
    pub name: String,
    pub played: u32,
    pub won: u32,
    pub kills: u32,
    pub turned: u32,
    /// As they last played. Format 1 did not keep it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<Character>,
}

impl HallOfFame {
    pub fn new(players: Vec<PlayerTotals>) -> Self {
        Self(players)
    }

    pub fn players(&self) -> &[PlayerTotals] {
        &self.0
    }

    /// Called by the action that ends the game, and stored with it, so no reload counts it again.
    pub(super) fn add_game(&mut self, ending: &Ending, unicode: &dyn Unicode) {
        let view = ending.view.as_ref();
        let mut keys: Vec<_> = self.0.iter().map(|row| NameKey::new(&row.name, unicode)).collect();
        for (person, deeds) in view.seats().iter().filter_map(|it| Some((it, Deeds::of(view, it)?)))
        {
            let key = NameKey::new(person.name().as_str(), unicode);
            let mut totals = PlayerTotals::default();
            if let Some(known) = keys.iter().position(|other| *other == key) {
                keys.remove(known);
                totals = self.0.remove(known);
            }
            // A game's record does not say when a substitute sat down, so nobody has those deeds.
            let deeds =
                if ending.substituted.contains(&person.seat()) { Deeds::default() } else { deeds };
            totals.add_game(person, deeds, ending.credited == Some(person.seat()));
            let rank = self.0.partition_point(|other| other.merit() >= totals.merit());
            keys.insert(rank, key);
            self.0.insert(rank, totals);
        }
    }
}

impl PlayerTotals {
    fn merit(&self) -> (u32, u32) {
        (self.won, self.kills)
    }

    fn add_game(&mut self, person: &SeatView, deeds: Deeds, has_won: bool) {
        self.name = person.name().as_str().to_owned();
        self.character = Some(Character(person.entrant().character));
        self.played = self.played.saturating_add(1);
        self.won = self.won.saturating_add(has_won.into());
        self.kills = self.kills.saturating_add(deeds.kills);
        self.turned = self.turned.saturating_add(deeds.turned);
    }
}

/// A person's own part in a game. What a computer player did with their seat is not their doing.
#[derive(Clone, Copy, Default)]
struct Deeds {
    kills: u32,
    turned: u32,
}

impl Deeds {
    /// `None` for a computer player, and for a person whose seat one had from start to end.
    fn of(view: AnyView, person: &SeatView) -> Option<Self> {
        let seat = person.seat();
        let (mut deeds, mut is_own, mut took_part) = (Self::default(), true, false);
        let mut add = |is_own: bool, kills: usize, has_turned: bool| {
            if is_own {
                deeds.kills += kills as u32;
                deeds.turned += u32::from(has_turned);
                took_part = true;
            }
        };
        match view {
            ByKind::Turns(view) => view.history().iter().for_each(|event| match *event {
                Event::HandedOver(it, _) => is_own &= it != seat,
                Event::TookBack(it) => is_own |= it == seat,
                Event::Turn(turn) => {
                    let has_turned = turn.target == seat && turn.outcome == Outcome::Turned;
                    add(
                        is_own,
                        (turn.attacker == seat && turn.outcome.is_kill()).into(),
                        has_turned,
                    );
                }
                Event::DozedOff(_) | Event::Left(_) => {}
            }),
            ByKind::Showdown(view) => view.history().iter().for_each(|event| match event {
                ShowdownEvent::HandedOver(it, _) => is_own &= *it != seat,
                ShowdownEvent::TookBack(it) => is_own |= *it == seat,
                ShowdownEvent::Round(round) => {
                    let out = round.fates.iter().filter(|fate| fate.outcome.is_kill());
                    let kills = out.filter(|fate| round.hitters(fate.seat).any(|it| it == seat));
                    add(
                        is_own,
                        kills.count(),
                        round.fate(seat).is_some_and(|it| it.outcome == Outcome::Turned),
                    );
                }
                ShowdownEvent::Picked(_) | ShowdownEvent::Left { .. } => {}
            }),
        }
        (person.entrant().computer.is_none() && (took_part || is_own)).then_some(deeds)
    }
}
