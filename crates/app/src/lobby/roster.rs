//! Who is playing, as typed, and under which rules.

use std::ops::RangeInclusive;

use game_logic::{Entrant, Name, NameError, NameKey, Personality, Unicode};
use rand::{Rng, seq::SliceRandom};
use referee::{Character, Naming, Newcomer, NextGame};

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
    pub next_game: NextGame,
    /// What the next room that this device hosts opens on.
    pub room_game: NextGame,
}

impl Default for Roster {
    fn default() -> Self {
        let mut roster = Self {
            rows: Vec::new(),
            hidden: Vec::new(),
            next_game: NextGame::default(),
            room_game: NextGame::FOR_A_PARTY,
        };
        roster.set_count(*Self::PLAYERS.start());
        roster
    }
}

impl Roster {
    pub const PLAYERS: RangeInclusive<usize> = 2..=30;
    const MOST_HIDDEN: usize = *Self::PLAYERS.end();

    /// The first `count` rows are shown.
    pub fn restore(
        mut rows: Vec<Row>,
        count: usize,
        next_game: NextGame,
        room_game: NextGame,
    ) -> Option<Self> {
        let fits = Self::PLAYERS.contains(&count)
            && (count..=count + Self::MOST_HIDDEN).contains(&rows.len());
        fits.then(|| Self { hidden: rows.split_off(count), rows, next_game, room_game })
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

    pub(super) fn shuffle(&mut self, random: &mut dyn Rng) {
        self.rows.shuffle(random);
    }

    /// Whoever had the character gets this row's old one.
    pub(super) fn set_character(&mut self, id: RowId, character: Character) {
        let Some(old) = self.position(id).map(|position| self.rows[position].character) else {
            return;
        };
        for row in &mut self.rows {
            if row.id == id {
                row.character = character;
            } else if row.character == character {
                row.character = old;
            }
        }
    }

    /// Writes over this row and the people's rows after it, and then adds rows. Nobody is doubled:
    /// a name that is already above stays there, and one that was further down moves up. Returns
    /// how many found no room.
    pub(super) fn fill_names(
        &mut self,
        id: RowId,
        names: Vec<String>,
        unicode: &dyn Unicode,
    ) -> usize {
        let Some(first) = self.position(id) else { return 0 };
        let key = |name: &str| NameKey::new(name, unicode);
        let is_overwritten =
            |at: usize, row: &Row| at == first || (at > first && row.computer.is_none());
        let kept = self.rows.iter().enumerate().filter(|&(at, row)| !is_overwritten(at, row));
        let kept: Vec<_> = kept.map(|(_, row)| key(&row.name)).collect();
        let pasted: Vec<_> = names.iter().map(|name| key(name)).collect();
        let is_double = |row: &Row| !row.name.is_empty() && pasted.contains(&key(&row.name));

        let mut names = names.into_iter().filter(|name| !kept.contains(&key(name)));
        let mut doubles = Vec::new();
        for (_, row) in
            self.rows.iter_mut().enumerate().filter(|(at, row)| is_overwritten(*at, row))
        {
            match names.next() {
                Some(name) => row.name = name,
                None if is_double(row) => {
                    row.name.clear();
                    doubles.push(row.id);
                }
                None => {}
            }
        }
        doubles.into_iter().for_each(|id| _ = self.remove(id));
        self.hidden.retain(|row| !is_double(row));
        while self.can_add()
            && let Some(name) = names.next()
        {
            self.insert(self.rows.len(), Row { name, ..self.new_row(None) });
        }
        names.count()
    }

    pub(super) fn named_rows_missing_from(&self, other: &Self) -> Vec<Row> {
        let is_missing =
            |row: &&Row| !row.name.is_empty() && other.rows.iter().all(|it| it.name != row.name);
        self.rows.iter().filter(is_missing).cloned().collect()
    }

    pub(super) fn row(&mut self, id: RowId) -> Option<&mut Row> {
        self.rows.iter_mut().find(|row| row.id == id)
    }

    /// Those who take seats, or what is wrong with their names.
    pub fn newcomers(
        &self,
        unicode: &dyn Unicode,
    ) -> Result<Vec<Newcomer>, Vec<(RowId, NameError)>> {
        let names = self.names(unicode);
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        let (mut newcomers, mut problems) = (Vec::new(), Vec::new());
        for (row, name) in self.rows.iter().zip(Name::check_all(&names, unicode)) {
            match name {
                Ok(name) => newcomers.push(row.newcomer(name)),
                Err(problem) => problems.push((row.id, problem)),
            }
        }
        if problems.is_empty() { Ok(newcomers) } else { Err(problems) }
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

    /// A character's name that had to be numbered is shown as it stands.
    fn newcomer(&self, name: Name) -> Newcomer {
        let is_lent = self.plays_as_character() && name.as_str() == self.character.stored_name();
        let entrant = Entrant { name, character: self.character.number(), computer: self.computer };
        Newcomer { entrant, naming: if is_lent { Naming::Character } else { Naming::Typed } }
    }
}
