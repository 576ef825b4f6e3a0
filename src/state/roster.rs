//! The lobby's form: who is playing, as typed, and under which rules.

use std::ops::RangeInclusive;

use game_logic::{Entrant, Name, NameError, Personality, Rules, Setup, Unicode};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::cast::Character;

/// What the person in a solo game is called.
pub const SOLO_NAME: &str = "You";

/// Stays with a row while it is renamed and moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub id: RowId,
    pub name: String,
    pub character: Character,
    pub computer: Option<Personality>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    /// Rows past `count` are kept, so that a slip in the number loses no name.
    pub(super) all_rows: Vec<Row>,
    count: usize,
    /// The number of players as typed, which may be no number at all.
    pub typed_count: String,
    pub rules: Rules,
}

#[derive(Clone)]
pub enum Edit {
    Count(String),
    Add(Option<Personality>),
    Remove(RowId),
    /// Swaps the row with the one above it, or the first with the second.
    Move(RowId),
    Shuffle(u64),
    Rename(RowId, String),
    /// Whoever had the character gets this row's old one.
    Character(RowId, Character),
    Computer(RowId, Option<Personality>),
    Rules(Rules),
}

/// What keeps a roster from playing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Problems {
    pub count: bool,
    pub names: Vec<(RowId, NameError)>,
}

impl Default for Roster {
    fn default() -> Self {
        let mut roster = Self {
            all_rows: Vec::new(),
            count: 0,
            typed_count: String::new(),
            rules: Rules::STANDARD,
        };
        roster.set_count(*Self::PLAYERS.start());
        roster
    }
}

impl Roster {
    pub const PLAYERS: RangeInclusive<usize> = 2..=30;

    pub(super) fn restore(all_rows: Vec<Row>, count: usize, rules: Rules) -> Option<Self> {
        let fits = Self::PLAYERS.contains(&count)
            && (count..=*Self::PLAYERS.end()).contains(&all_rows.len());
        fits.then(|| Self { all_rows, count, typed_count: count.to_string(), rules })
    }

    /// One person against three computer players.
    pub(super) fn solo(rules: Rules) -> Self {
        let mut roster = Self { rules, ..Self::default() };
        roster.all_rows[0].name = SOLO_NAME.to_owned();
        roster.edit(Edit::Computer(roster.all_rows[1].id, Some(Personality::Tactician)));
        roster.edit(Edit::Add(Some(Personality::Bully)));
        roster.edit(Edit::Add(Some(Personality::Avenger)));
        roster
    }

    pub fn rows(&self) -> &[Row] {
        &self.all_rows[..self.count]
    }

    pub fn can_add(&self) -> bool {
        self.count < *Self::PLAYERS.end()
    }

    pub fn can_remove(&self) -> bool {
        self.count > *Self::PLAYERS.start()
    }

    pub(super) fn edit(&mut self, edit: Edit) -> Option<()> {
        match edit {
            Edit::Count(typed) => {
                if let Some(count) = parse_count(&typed) {
                    self.set_count(count);
                }
                self.typed_count = typed;
            }
            Edit::Add(computer) if self.can_add() => {
                // A computer player must not take over a name that a smaller count is hiding.
                if computer.is_some() && self.all_rows.len() < *Self::PLAYERS.end() {
                    self.all_rows.insert(self.count, self.new_row());
                }
                self.set_count(self.count + 1);
                self.all_rows[self.count - 1].seat(computer);
            }
            Edit::Remove(id) if self.can_remove() => {
                self.all_rows.remove(self.position(id)?);
                self.set_count(self.count - 1);
            }
            Edit::Add(_) | Edit::Remove(_) => {}
            Edit::Move(id) => {
                let position = self.position(id)?.max(1);
                self.all_rows.swap(position - 1, position);
            }
            Edit::Shuffle(seed) => {
                self.all_rows[..self.count].shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
            }
            Edit::Rename(id, name) => self.row(id)?.name = name,
            Edit::Character(id, character) => {
                let old = self.row(id)?.character;
                if let Some(other) = self.all_rows.iter_mut().find(|row| row.character == character)
                {
                    other.dress_as(old);
                }
                self.row(id)?.dress_as(character);
            }
            Edit::Computer(id, computer) => self.row(id)?.seat(computer),
            Edit::Rules(rules) => self.rules = rules,
        }
        Some(())
    }

    pub(super) fn check(&self, unicode: &dyn Unicode) -> Result<Setup, Problems> {
        let typed: Vec<_> = self.rows().iter().map(|row| row.name.as_str()).collect();
        let mut problems =
            Problems { count: parse_count(&self.typed_count).is_none(), names: Vec::new() };
        let mut entrants = Vec::new();
        for (row, name) in self.rows().iter().zip(Name::check_all(&typed, unicode)) {
            match name {
                Ok(name) => entrants.push(
                    Entrant::new(name).with_character(row.character.0).with_computer(row.computer),
                ),
                Err(problem) => problems.names.push((row.id, problem)),
            }
        }
        Setup::new(entrants, self.rules)
            .ok()
            .filter(|_| problems == Problems::default())
            .ok_or(problems)
    }

    fn set_count(&mut self, count: usize) {
        while self.all_rows.len() < count {
            self.all_rows.push(self.new_row());
        }
        self.count = count;
        self.typed_count = count.to_string();
    }

    fn new_row(&self) -> Row {
        let id = RowId(self.all_rows.iter().map(|row| row.id.0 + 1).max().unwrap_or(0));
        let is_free =
            |character: &Character| self.all_rows.iter().all(|row| row.character != *character);
        let character = Character::all().find(is_free).unwrap_or(Character(0));
        Row { id, name: String::new(), character, computer: None }
    }

    fn position(&self, id: RowId) -> Option<usize> {
        self.rows().iter().position(|row| row.id == id)
    }

    fn row(&mut self, id: RowId) -> Option<&mut Row> {
        self.all_rows.iter_mut().find(|row| row.id == id)
    }
}

impl Row {
    /// A computer player goes by its character's name until it is given another.
    fn seat(&mut self, computer: Option<Personality>) {
        self.computer = computer;
        if computer.is_some() && self.name.is_empty() {
            self.name = self.character.name();
        }
    }

    fn dress_as(&mut self, character: Character) {
        if self.computer.is_some() && self.name == self.character.name() {
            self.name = character.name();
        }
        self.character = character;
    }
}

fn parse_count(typed: &str) -> Option<usize> {
    typed.parse().ok().filter(|count| Roster::PLAYERS.contains(count))
}
