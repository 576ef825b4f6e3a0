//! What the game's own things are called.

use app::{RoomStatus, Row, Table, TableView};
use game_logic::{Condition, Decay, NameKey, Personality, Seat, Status, Unicode};
use ladder::RUNGS;
use referee::{Character, Evening, GameKind, Member, Mode, Naming, SOLO_SEAT};

use super::{Argument, Message, language};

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

pub fn decay(decay: Decay) -> Message {
    say!(decay_name, decay = decay.key())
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

pub fn game(kind: GameKind) -> Message {
    match kind {
        GameKind::Classic => say!(classic),
        GameKind::Brawl => say!(brawl),
        GameKind::Showdown => say!(showdown),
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
        1 => say!(character_second, figure = figure),
        _ => say!(character_third, figure = figure),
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

/// A member's name as it is shown. A translation that reads like a typed name is numbered.
pub fn shown(member: &Member, among: &Evening) -> String {
    let plain = translated(member.entrant.name.as_str(), member.naming, member.character());
    let is_lent = |it: &Member| it.naming == Naming::Character;
    // The rules have already kept the stored names apart.
    if !is_lent(member) || plain == member.entrant.name.as_str() {
        return plain;
    }
    let unicode = language::current().unicode;
    let typed = among.members.iter().filter(|it| !is_lent(it));
    let typed: Vec<_> = typed.map(|it| NameKey::new(it.entrant.name.as_str(), unicode)).collect();
    let (mut shown, mut number) = (plain.clone(), 1);
    while typed.contains(&NameKey::new(&shown, unicode)) {
        number += 1;
        shown = format!("{plain} {number}");
    }
    shown
}

pub fn translated(name: &str, naming: Naming, played: Character) -> String {
    match naming {
        Naming::Typed => name.to_owned(),
        Naming::Character => character(played).text(),
        Naming::You => say!(solo_name).text(),
    }
}

/// A member, for a message that never calls them "you".
pub fn member(member: &Member, among: &Evening) -> Argument {
    Argument::typed(&shown(member, among))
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
    match room.listing.captain.and_then(|id| room.listing.evening.member(id)) {
        Some(captain) => {
            let player = Argument::Name {
                name: shown(captain, &room.listing.evening),
                is_reader: room.is_me(captain.id),
            };
            Some(say!(captain_starts, player = player))
        }
        None => (!room.is_host()).then(|| say!(waiting_for_start)),
    }
}

/// What those at a table are called.
pub trait Names {
    /// The name on this seat's card.
    fn shown_name(&self, seat: Seat) -> String;

    /// The seat that is "you" in a sentence. A solo player has no other name, whoever plays it.
    fn reader(&self) -> Option<Seat>;

    /// A seat, for a message.
    fn player(&self, seat: Seat) -> Argument;

    /// The person whose name is on a seat, whoever plays it.
    fn holder(&self, seat: Seat) -> Argument;

    /// Whoever had a seat at the event with this place in the history: its holder or a substitute.
    /// They are still "you" after handing it to a computer.
    fn person_at(&self, seat: Seat, event: usize) -> Argument;

    /// Whoever has it now.
    fn person(&self, seat: Seat) -> Argument {
        self.person_at(seat, usize::MAX)
    }
}

impl<V: TableView> Names for Table<V> {
    fn shown_name(&self, seat: Seat) -> String {
        let holder = self.evening().holder(seat);
        holder.map_or_else(|| self[seat].name().as_str().to_owned(), |it| shown(it, self.evening()))
    }

    fn reader(&self) -> Option<Seat> {
        let is_solo = self.evening().holder(SOLO_SEAT).is_some_and(|it| it.naming == Naming::You);
        self.viewer().or(is_solo.then_some(SOLO_SEAT))
    }

    fn player(&self, seat: Seat) -> Argument {
        Argument::Name { name: self.shown_name(seat), is_reader: self.reader() == Some(seat) }
    }

    fn holder(&self, seat: Seat) -> Argument {
        self.evening().holder(seat).map_or_else(|| self.player(seat), |it| person(self, it))
    }

    fn person_at(&self, seat: Seat, event: usize) -> Argument {
        self.evening()
            .player_at(seat, event)
            .map_or_else(|| self.player(seat), |it| person(self, it))
    }
}

/// A member, who is "you" on a device of their own.
pub fn person<V: TableView>(table: &Table<V>, member: &Member) -> Argument {
    let is_reader = table.is_only_one_here(member.id) || member.naming == Naming::You;
    Argument::Name { name: shown(member, table.evening()), is_reader }
}
