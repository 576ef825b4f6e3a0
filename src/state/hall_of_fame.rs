use game_logic::{Event, NameKey, Outcome, Phase, SeatView, Unicode, View};
use serde::Serialize;

use crate::cast::Character;

/// People's results across games, best first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HallOfFame(Vec<PlayerTotals>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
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
    pub(super) fn add_game(&mut self, view: &View, unicode: &dyn Unicode) {
        let mut keys: Vec<_> = self.0.iter().map(|row| NameKey::new(&row.name, unicode)).collect();
        for person in view.seats().iter().filter(|seat| seat.entrant().computer.is_none()) {
            let key = NameKey::new(person.name().as_str(), unicode);
            let mut totals = PlayerTotals::default();
            if let Some(known) = keys.iter().position(|other| *other == key) {
                keys.remove(known);
                totals = self.0.remove(known);
            }
            totals.add_game(view, person);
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

    /// What a computer player did with a handed-over seat is not the person's doing.
    fn add_game(&mut self, view: &View, person: &SeatView) {
        let seat = person.seat();
        let add = |total: &mut u32, happened: bool| *total = total.saturating_add(happened.into());
        self.name = person.name().as_str().to_owned();
        self.character = Some(Character(person.entrant().character));
        add(&mut self.played, true);
        add(&mut self.won, view.phase() == Phase::Won(seat) && person.computer().is_none());
        for event in view.history() {
            match event {
                Event::HandedOver(handed, _) if *handed == seat => break,
                Event::Turn(turn) => {
                    add(&mut self.kills, turn.attacker == seat && turn.outcome.is_kill());
                    add(&mut self.turned, turn.target == seat && turn.outcome == Outcome::Turned);
                }
                Event::HandedOver(..) | Event::Left(_) => {}
            }
        }
    }
}
