use game_logic::{Event, NameKey, Outcome, Phase, SeatView, Unicode, View};
use serde::{Deserialize, Serialize};

/// People's results across games, best first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct HallOfFame(Vec<Record>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// As it was last typed.
    pub name: String,
    pub played: u32,
    pub won: u32,
    pub kills: u32,
    pub turned: u32,
}

impl HallOfFame {
    pub fn records(&self) -> &[Record] {
        &self.0
    }

    /// Called by the action that ends the game, and stored with it, so no reload counts it again.
    pub(super) fn add_game(&mut self, view: &View, unicode: &dyn Unicode) {
        for person in view.seats().iter().filter(|seat| seat.entrant().computer.is_none()) {
            let key = NameKey::new(person.name().as_str(), unicode);
            let known = self.0.iter().position(|record| NameKey::new(&record.name, unicode) == key);
            let mut record = known.map(|index| self.0.remove(index)).unwrap_or_default();
            record.add_game(view, person);
            let rank = self
                .0
                .partition_point(|other| (other.won, other.kills) >= (record.won, record.kills));
            self.0.insert(rank, record);
        }
    }
}

impl Record {
    /// What a computer player did with a handed-over seat is not the person's doing.
    fn add_game(&mut self, view: &View, person: &SeatView) {
        let seat = person.seat();
        let add = |total: &mut u32, happened: bool| *total = total.saturating_add(happened.into());
        self.name = person.name().as_str().to_owned();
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
