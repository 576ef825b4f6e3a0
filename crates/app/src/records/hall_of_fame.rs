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
    pub cups: u32,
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
        let mut keys = self.0.iter().map(|row| NameKey::new(&row.name, unicode)).collect();
        for (person, deeds) in &ending.people {
            self.row(person, &mut keys, unicode)
                .add_game(*deeds, ending.winners.contains(&person.id));
        }
        for champion in ending.champions.iter().filter(|member| member.is_person()) {
            let totals = self.row(champion, &mut keys, unicode);
            totals.cups = totals.cups.saturating_add(1);
        }
        self.0.sort_by_key(|totals| Reverse((totals.cups, totals.won, totals.kills)));
    }

    /// It takes the name and the character that they have now. `keys` has one for each row.
    fn row(
        &mut self,
        person: &Member,
        keys: &mut Vec<NameKey>,
        unicode: &dyn Unicode,
    ) -> &mut PlayerTotals {
        let name = person.entrant.name.as_str();
        let key = NameKey::new(name, unicode);
        let totals = match keys.iter().position(|other| *other == key) {
            Some(known) => &mut self.0[known],
            None => {
                keys.push(key);
                self.0.push_mut(PlayerTotals::default())
            }
        };
        (totals.name, totals.naming, totals.character) =
            (name.to_owned(), person.naming, Some(person.character()));
        totals
    }
}

impl PlayerTotals {
    fn add_game(&mut self, deeds: Deeds, has_won: bool) {
        self.played = self.played.saturating_add(1);
        self.won = self.won.saturating_add(has_won.into());
        self.kills = self.kills.saturating_add(deeds.kills);
        self.turned = self.turned.saturating_add(deeds.turned);
    }
}
