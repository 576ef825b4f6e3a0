use game_logic::{Event, NameKey, Outcome, Seat, SeatView, Unicode, View};
use serde::{Deserialize, Serialize};

use referee::Character;

/// People's results across games, best first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HallOfFame(Vec<PlayerTotals>);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// `credited` is the seat whose own holder won it.
    pub(super) fn add_game(&mut self, view: &View, credited: Option<Seat>, unicode: &dyn Unicode) {
        let mut keys: Vec<_> = self.0.iter().map(|row| NameKey::new(&row.name, unicode)).collect();
        for person in view.seats().iter().filter(|seat| took_part(view, seat)) {
            let key = NameKey::new(person.name().as_str(), unicode);
            let mut totals = PlayerTotals::default();
            if let Some(known) = keys.iter().position(|other| *other == key) {
                keys.remove(known);
                totals = self.0.remove(known);
            }
            totals.add_game(view, person, credited == Some(person.seat()));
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
    fn add_game(&mut self, view: &View, person: &SeatView, has_won: bool) {
        let seat = person.seat();
        let add = |total: &mut u32, happened: bool| *total = total.saturating_add(happened.into());
        self.name = person.name().as_str().to_owned();
        self.character = Some(Character(person.entrant().character));
        add(&mut self.played, true);
        add(&mut self.won, has_won);
        let mut is_own = true;
        for event in view.history() {
            match event {
                Event::HandedOver(handed, _) if *handed == seat => is_own = false,
                Event::TookBack(taken) if *taken == seat => is_own = true,
                Event::Turn(turn) if is_own => {
                    add(&mut self.kills, turn.attacker == seat && turn.outcome.is_kill());
                    add(&mut self.turned, turn.target == seat && turn.outcome == Outcome::Turned);
                }
                Event::Turn(_)
                | Event::HandedOver(..)
                | Event::TookBack(_)
                | Event::DozedOff(_)
                | Event::Left(_) => {}
            }
        }
    }
}

/// Whether this is a person's seat, and not one that a computer had from before the first turn.
fn took_part(view: &View, seat: &SeatView) -> bool {
    let mut opening = view.history().iter().take_while(|event| event.turn().is_none());
    let is_absent = opening
        .any(|event| matches!(event, Event::HandedOver(it, _) if *it == seat.seat()))
        && !view.history().contains(&Event::TookBack(seat.seat()));
    seat.entrant().computer.is_none() && !is_absent
}
