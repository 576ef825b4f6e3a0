//! Who is playing, as typed, and under which rules.

use std::ops::RangeInclusive;

use game_logic::{Entrant, Name, NameError, NameKey, Personality, Unicode};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use referee::{Character, Mode};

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
    rows: Vec<Row>,
    /// Rows that a smaller number of players took away, so that a slip in it loses no name.
    hidden: Vec<Row>,
    pub mode: Mode,
}

impl Default for Roster {
    fn default() -> Self {
        let mut roster = Self { rows: Vec::new(), hidden: Vec::new(), mode: Mode::default() };
        roster.set_count(*Self::PLAYERS.start());
        roster
    }
}

impl Roster {
    pub const PLAYERS: RangeInclusive<usize> = 2..=30;
    const MOST_HIDDEN: usize = *Self::PLAYERS.end();

    /// The first `count` rows are shown.
    pub fn restore(mut rows: Vec<Row>, count: usize, mode: Mode) -> Option<Self> {
        let fits = Self::PLAYERS.contains(&count)
            && (count..=count + Self::MOST_HIDDEN).contains(&rows.len());
        fits.then(|| Self { hidden: rows.split_off(count), rows, mode })
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn hidden_rows(&self) -> &[Row] {
        &self.hidden
    }

    pub fn can_add(&self) -> bool {
        self.rows.len() < *Self::PLAYERS.end()
    }

    pub fn can_remove(&self) -> bool {
        self.rows.len() > *Self::PLAYERS.start()
    }

    /// Hidden rows come back as they were.
    pub(super) fn set_count(&mut self, count: usize) {
        while self.rows.len() > count {
            self.hidden.splice(..0, self.rows.pop());
        }
        self.hidden.truncate(Self::MOST_HIDDEN);
        while self.rows.len() < count {
            self.add(self.hidden.first().and_then(|row| row.computer));
        }
    }

    /// Brings back the first hidden row of that kind, a person or a computer, or else makes one.
    pub(super) fn add(&mut self, computer: Option<Personality>) {
        let is_that_kind = |row: &Row| row.computer.is_some() == computer.is_some();
        let row = match self.hidden.iter().position(is_that_kind) {
            Some(index) => self.hidden.remove(index),
            None => self.new_row(computer),
        };
        self.insert(self.rows.len(), row);
    }

    /// The row gets another id or character if its own has been taken meanwhile.
    pub(super) fn insert(&mut self, position: usize, mut row: Row) {
        if self.all_rows().any(|other| other.id == row.id) {
            row.id = self.free_id();
        }
        if self.rows.iter().any(|other| other.character == row.character) {
            row.character = self.free_character();
        }
        self.rows.insert(position.min(self.rows.len()), row);
    }

    /// The row, and where it was.
    pub(super) fn remove(&mut self, id: RowId) -> Option<(usize, Row)> {
        let position = self.position(id).filter(|_| self.can_remove())?;
        Some((position, self.rows.remove(position)))
    }

    /// Swaps the row with the one above it, or the first with the second.
    pub(super) fn move_row(&mut self, id: RowId) {
        if let Some(position) = self.position(id) {
            self.rows.swap(position.max(1) - 1, position.max(1));
        }
    }

    pub(super) fn shuffle(&mut self, seed: u64) {
        self.rows.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    }

    /// Whoever had the character gets this row's old one.
    pub(super) fn set_character(&mut self, id: RowId, character: Character) {
        let Some(old) = self.position(id).map(|position| self.rows[position].character) else {
            return;
        };
        for row in &mut self.rows {
            if row.id == id {
                row.set_character(character);
            } else if row.character == character {
                row.set_character(old);
            }
        }
    }

    /// Puts the first name in this row, and the rest in the empty rows of people after it, or else in
    /// new ones. Returns how many found no room.
    pub(super) fn fill_names(&mut self, id: RowId, names: Vec<String>) -> usize {
        let (mut next, mut left_out) = (self.position(id), 0);
        for name in names {
            if next.is_none() && self.can_add() {
                next = Some(self.rows.len());
                self.insert(self.rows.len(), self.new_row(None));
            }
            let Some(position) = next else {
                left_out += 1;
                continue;
            };
            self.rows[position].name = name;
            let is_empty = |&later: &usize| {
                self.rows[later].name.is_empty() && self.rows[later].computer.is_none()
            };
            next = (position + 1..self.rows.len()).find(is_empty);
        }
        left_out
    }

    pub(super) fn row(&mut self, id: RowId) -> Option<&mut Row> {
        self.rows.iter_mut().find(|row| row.id == id)
    }

    /// Those who take seats, or what is wrong with their names.
    pub fn entrants(&self, unicode: &dyn Unicode) -> Result<Vec<Entrant>, Vec<(RowId, NameError)>> {
        let names = self.names(unicode);
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        let (mut entrants, mut problems) = (Vec::new(), Vec::new());
        for (row, name) in self.rows.iter().zip(Name::check_all(&names, unicode)) {
            match name {
                Ok(name) => entrants.push(
                    Entrant::new(name).with_character(row.character.0).with_computer(row.computer),
                ),
                Err(problem) => problems.push((row.id, problem)),
            }
        }
        if problems.is_empty() { Ok(entrants) } else { Err(problems) }
    }

    /// The rows that stay on the host's device when a room opens: computers, and people with names.
    pub(super) fn without_empty_rows(&self) -> Self {
        let mut roster = self.clone();
        roster.rows.retain(|row| row.computer.is_some() || !row.name.trim().is_empty());
        roster
    }

    /// A row that plays as its character never takes a name that somebody typed: it is numbered.
    fn names(&self, unicode: &dyn Unicode) -> Vec<String> {
        let mut taken: Vec<_> =
            self.rows.iter().map(|row| NameKey::new(&row.name, unicode)).collect();
        let name = |row: &Row| {
            if !row.plays_as_character() {
                return row.name.clone();
            }
            let (mut name, mut number) = (row.character.stored_name(), 1);
            while taken.contains(&NameKey::new(&name, unicode)) {
                number += 1;
                name = format!("{} {number}", row.character.stored_name());
            }
            taken.push(NameKey::new(&name, unicode));
            name
        };
        self.rows.iter().map(name).collect()
    }

    fn new_row(&self, computer: Option<Personality>) -> Row {
        Row { id: self.free_id(), name: String::new(), character: self.free_character(), computer }
    }

    fn all_rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().chain(&self.hidden)
    }

    fn free_id(&self) -> RowId {
        RowId(self.all_rows().map(|row| row.id.0 + 1).max().unwrap_or(0))
    }

    /// One that no row has if possible, and otherwise one that only a hidden row has.
    fn free_character(&self) -> Character {
        let has = |rows: &[Row], character: Character| {
            let name = character.stored_name();
            rows.iter()
                .any(|row| row.character == character || row.name.eq_ignore_ascii_case(&name))
        };
        let free = Character::all().filter(|&character| !has(&self.rows, character));
        free.min_by_key(|&character| has(&self.hidden, character)).unwrap_or_default()
    }

    fn position(&self, id: RowId) -> Option<usize> {
        self.rows.iter().position(|row| row.id == id)
    }
}

impl Row {
    /// Whether it goes by its character's name, for want of a typed one.
    pub fn plays_as_character(&self) -> bool {
        self.name.is_empty()
    }

    pub(super) fn set_computer(&mut self, computer: Option<Personality>) {
        self.drop_character_name();
        self.computer = computer;
    }

    fn set_character(&mut self, character: Character) {
        self.drop_character_name();
        self.character = character;
    }

    /// Format 1 wrote a computer player's character into its name.
    fn drop_character_name(&mut self) {
        if self.computer.is_some() && self.name == self.character.stored_name() {
            self.name.clear();
        }
    }
}
