//! Everything that the page knows, and the one reducer that changes it. Nothing here touches the
//! browser, so all of it is tested natively.

mod action;
mod guard;
mod hall_of_fame;
mod reducer;
mod roster;
mod saved;
mod settings;
mod table;
#[cfg(test)]
pub mod tests;

use game_logic::{MoveError, Phase, Seat, TargetError, Turn, Unicode};

pub use action::Action;
pub use guard::Guard;
pub use hall_of_fame::{HallOfFame, Record};
pub use roster::{Edit, Problems, Roster, Row, RowId, SOLO_NAME};
pub use saved::{ReadError, Saved, Unreadable};
pub use settings::{Pace, Settings};
pub use table::{Deal, Table};

#[derive(Clone)]
pub struct State {
    /// The part that outlives the page.
    pub saved: Saved,
    /// Counts this tab's own changes to `saved`, each of which needs storing.
    pub changes: u32,
    /// The lobby's problems, from the first press of "Start game" on.
    pub problems: Option<Problems>,
    /// The text in "Player to attack".
    pub target: String,
    /// Why the last attack was refused.
    pub slip: Option<Slip>,
    /// Counts refusals, so that the same one twice running is announced twice.
    pub refusals: u32,
    pub dialog: Option<Dialog>,
    pub notice: Option<Notice>,
    pub is_unsaved: bool,
    pub guard: Guard,
    /// Whether computer turns are being rushed through, until a person's turn or the end.
    is_skipping: bool,
    /// Whether the last event happened in this tab. A loaded one gets no fanfare.
    is_live: bool,
    unicode: &'static dyn Unicode,
}

pub enum Screen<'a> {
    Lobby,
    Game { table: &'a Table, acting: Seat },
    Finale { table: &'a Table, winner: Seat },
}

#[derive(Clone, PartialEq)]
pub enum Dialog {
    HowToPlay,
    /// With the reason why a file was just refused, if one was.
    Settings(Option<ReadError>),
    Import(Saved),
    HallOfFame,
    ClearHallOfFame,
    Character(RowId),
    Log,
    Leave,
    Abandon,
    Story,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    SetAside(ReadError),
    Imported,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    Target(TargetError),
    Refused(MoveError),
}

impl State {
    pub fn new(unicode: &'static dyn Unicode, stored: Result<Saved, Unreadable>) -> Self {
        let (saved, notice) = match stored {
            Ok(saved) => (saved, None),
            Err(Unreadable { cause, salvaged }) => (salvaged, Some(Notice::SetAside(cause))),
        };
        let mut state = Self {
            saved,
            changes: 0,
            problems: None,
            target: String::new(),
            slip: None,
            refusals: 0,
            dialog: None,
            notice,
            is_unsaved: false,
            guard: Guard::default(),
            is_skipping: false,
            is_live: false,
            unicode,
        };
        state.clear_target();
        state
    }

    pub fn screen(&self) -> Screen<'_> {
        let Some(table) = &self.saved.table else {
            return Screen::Lobby;
        };
        match table.phase() {
            Phase::Turn(acting) => Screen::Game { table, acting },
            Phase::Won(winner) => Screen::Finale { table, winner },
        }
    }

    /// The seat that "Player to attack" names.
    pub fn aimed_at(&self) -> Option<Seat> {
        self.saved.table.as_ref()?.find_target(&self.target, self.unicode).ok()
    }

    /// The table, if a computer player should be thinking.
    pub fn awaiting_computer(&self) -> Option<&Table> {
        self.saved.table.as_ref().filter(|table| table.is_computers_turn() && self.dialog.is_none())
    }

    /// Whether computer turns are going by too fast to follow.
    pub fn is_rushing(&self) -> bool {
        self.saved.table.as_ref().is_some_and(|table| {
            // With nobody left to wait for, the setting would skip what people stayed to watch.
            let always_skips =
                self.saved.settings.pace == Pace::Skip && table.next_person().is_some();
            table.is_computers_turn() && (self.is_skipping || always_skips)
        })
    }

    /// The table, if its last event is news that deserves a sound and an animation.
    pub fn news(&self) -> Option<&Table> {
        self.saved.table.as_ref().filter(|_| self.is_live && !self.is_rushing())
    }

    /// The last event, if it is news and was a turn.
    pub fn fresh_turn(&self) -> Option<Turn> {
        self.news()?.history().last()?.turn().copied()
    }

    fn clear_target(&mut self) {
        let sole_opponent = self.saved.table.as_ref().and_then(Table::sole_opponent);
        self.target = sole_opponent.map(|seat| seat.name().as_str().to_owned()).unwrap_or_default();
        self.slip = None;
    }
}

impl Screen<'_> {
    /// The page's `data-screen`, which styles and `assets/page/updates.js` go by.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Lobby => "lobby",
            Self::Game { .. } => "game",
            Self::Finale { .. } => "finale",
        }
    }
}
