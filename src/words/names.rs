//! What the game's own things are called.

use game_logic::{Condition, Entrant, NameKey, Personality, Seat, Status, Unicode};
use ladder::RUNGS;
use referee::{Character, Evening, Mode};

use super::{Argument, Message, language};
use crate::state::{CLIMBER, RoomStatus, Row, Shared, Table};

/// A status as it appears in the Fluent files, in `data-condition` and in the sprite's ids.
pub fn status_key(status: Status) -> &'static str {
    match status {
        Status::Seated(Condition::VeryGood) => "very-good",
        Status::Seated(Condition::VeryPoor) => "very-poor",
        _ => status.word(),
    }
}

pub fn status(status: Status) -> Message {
    say!(status, status = status_key(status))
}

pub fn personality(personality: Personality) -> Message {
    say!(personality_name, personality = personality.name())
}

/// Its name, and how it plays.
pub fn personality_described(personality: Personality) -> Message {
    say!(personality_described, personality = personality.name())
}

/// The same, as it plays that game.
pub fn personality_under(personality: Personality, mode: Mode) -> Message {
    let Mode::Turns(rules) = mode else {
        return say!(personality_showdown, personality = personality.name());
    };
    let described = personality_described(personality);
    if !rules.brawl() {
        return described;
    }
    say!(
        personality_in_brawl,
        personality = described,
        punches = say!(personality_punches, personality = personality.name())
    )
}

/// Which of two players is reading, as `$reader` has it.
pub fn reader(viewer: Option<Seat>, attacker: Seat, target: Seat) -> &'static str {
    match viewer {
        Some(viewer) if viewer == attacker => "attacker",
        Some(viewer) if viewer == target => "target",
        _ => "other",
    }
}

pub fn mode(mode: Mode) -> Message {
    match mode {
        Mode::Turns(rules) if rules.brawl() => say!(brawl),
        Mode::Turns(_) => say!(classic),
        Mode::Showdown => say!(showdown),
    }
}

pub fn rung(index: usize) -> Message {
    say!(rung_numbered, number = index + 1, name = say!(rung_name, rung = RUNGS[index].key))
}

pub fn lesson(index: usize) -> Message {
    say!(rung_lesson, rung = RUNGS[index].key)
}

pub fn figure(character: Character) -> Message {
    say!(figure_name, figure = character.figure_key())
}

pub fn character(character: Character) -> Message {
    let figure = figure(character);
    match character.outfit() {
        0 => figure,
        1 => say!(character_dapper, figure = figure),
        _ => say!(character_dashing, figure = figure),
    }
}

/// A row of the lobby, by its name, or its character while it has none.
pub fn row(row: &Row) -> Argument {
    if row.name.trim().is_empty() {
        character(row.character).into()
    } else {
        Argument::typed(&row.name)
    }
}

/// A player's name as it is shown. A translation that reads like a typed name is numbered.
pub fn shown(entrant: &Entrant, among: &Evening) -> String {
    let is_unnamed = |it: &Entrant| Character(it.character).lends_name(it.name.as_str());
    let plain = shown_as(entrant.name.as_str(), Character(entrant.character));
    let Some(unicode) = language::current().unicode.filter(|_| is_unnamed(entrant)) else {
        return plain;
    };
    let typed = among.members.iter().map(|member| &member.entrant).filter(|it| !is_unnamed(it));
    let typed: Vec<_> = typed.map(|it| NameKey::new(it.name.as_str(), unicode)).collect();
    let (mut shown, mut number) = (plain.clone(), 1);
    while typed.contains(&NameKey::new(&shown, unicode)) {
        number += 1;
        shown = format!("{plain} {number}");
    }
    shown
}

/// A name that the game supplied is stored in English, and translated.
pub fn shown_as(name: &str, played: Character) -> String {
    if is_solo(name, played) {
        say!(solo_name).text()
    } else if played.lends_name(name) {
        character(played).text()
    } else {
        name.to_owned()
    }
}

fn is_solo(name: &str, played: Character) -> bool {
    played == Character::SOLO && name == Character::SOLO_NAME
}

pub fn entrant(entrant: &Entrant, among: &Evening) -> Argument {
    Argument::typed(&shown(entrant, among))
}

/// The seat whose name is shown as this text. The rules know a translated character only by its
/// stored name.
pub fn seat_shown_as(table: &Table, typed: &str, unicode: &dyn Unicode) -> Option<Seat> {
    let key = NameKey::new(typed, unicode);
    let is_meant = |&seat: &Seat| {
        let shown = table.shown_name(seat);
        shown != table[seat].name().as_str() && NameKey::new(&shown, unicode) == key
    };
    let meant = table.seats().iter().map(|it| it.seat()).find(is_meant);
    meant.filter(|_| table.find_target(typed, unicode).is_err())
}

/// Who starts a room's games, for a device that should know.
pub fn starter(room: &RoomStatus) -> Option<Message> {
    match room.listing.captain().and_then(|id| room.listing.evening.member(id)) {
        Some(captain) => {
            let player = Argument::Name {
                name: shown(&captain.entrant, &room.listing.evening),
                is_reader: room.is_me(captain.id),
            };
            Some(say!(captain_starts, player = player))
        }
        None => (!room.is_host()).then(|| say!(waiting_for_start)),
    }
}

impl<V: Shared> Table<V> {
    pub fn shown_name(&self, seat: Seat) -> String {
        shown(self[seat].entrant(), self.evening())
    }

    /// The seat that is "you" in a sentence. A solo player has no other name, whoever plays it.
    pub fn reader(&self) -> Option<Seat> {
        let first = self[CLIMBER].entrant();
        self.viewer()
            .or(is_solo(first.name.as_str(), Character(first.character)).then_some(CLIMBER))
    }

    /// A player, for a message.
    pub fn player(&self, seat: Seat) -> Argument {
        Argument::Name { name: self.shown_name(seat), is_reader: self.reader() == Some(seat) }
    }

    /// The same, but still "you" after handing the seat over.
    pub fn person(&self, seat: Seat) -> Argument {
        let is_reader = self.is_readers(seat) || self.reader() == Some(seat);
        Argument::Name { name: self.shown_name(seat), is_reader }
    }
}
