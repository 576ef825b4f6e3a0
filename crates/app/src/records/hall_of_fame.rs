use std::cmp::Reverse;

use game_logic::{NameKey, Unicode};
use referee::{Character, Deeds, Ending, Member, Naming};

/// People's results across games, best first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HallOfFame(Vec<PlayerTotals>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerTotals {
    /// As it was last typed.
    pub name: String,
    pub naming: Naming,
    pub played: u32,
    pub won: u32,
    pub kills: u32,
    pub turned: u32,
    /// As they last played, if that is known.
    pub character: Option<Character>,
}

impl HallOfFame {
    pub fn new(players: Vec<PlayerTotals>) -> Self {
        Self(players)
    }

    pub fn players(&self) -> &[PlayerTotals] {
        &self.0
    }

    pub(super) fn add_game(&mut self, ending: &Ending, unicode: &dyn Unicode) {
        let keys: Vec<_> = self.0.iter().map(|row| NameKey::new(&row.name, unicode)).collect();
        for (person, deeds) in &ending.people {
            let key = NameKey::new(person.entrant.name.as_str(), unicode);
            let totals = match keys.iter().position(|other| *other == key) {
                Some(known) => &mut self.0[known],
                None => self.0.push_mut(PlayerTotals::default()),
            };
            totals.add_game(person, *deeds, ending.winner == Some(person.id));
        }
        self.0.sort_by_key(|totals| Reverse((totals.won, totals.kills)));
    }
}

impl PlayerTotals {
    fn add_game(&mut self, person: &Member, deeds: Deeds, has_won: bool) {
        self.name = person.entrant.name.as_str().to_owned();
        (self.naming, self.character) = (person.naming, Some(person.character()));
        self.played = self.played.saturating_add(1);
        self.won = self.won.saturating_add(has_won.into());
        self.kills = self.kills.saturating_add(deeds.kills);
        self.turned = self.turned.saturating_add(deeds.turned);
    }
}
