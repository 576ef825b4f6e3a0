//! Which game is played, and a lobby's choice of the next one.

use game_logic::{Rules, showdown::CupLength};
use serde::{Deserialize, Serialize};

/// The rules of one game. Showdown has no house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Turns(Rules),
    Showdown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameKind {
    #[default]
    Classic,
    Brawl,
    Showdown,
}

/// What a lobby is set to. Each choice is kept while another game has no use for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NextGame {
    pub kind: GameKind,
    pub quick_game: bool,
    pub literal_zombies: bool,
    /// For Showdown. With `None` it is one game.
    pub cup: Option<CupLength>,
}

/// One change to a [`NextGame`]. It says nothing of the rest, so two in quick succession both hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    Kind(GameKind),
    QuickGame(bool),
    LiteralZombies(bool),
    Cup(Option<CupLength>),
}

impl Mode {
    pub const fn rules(self) -> Option<Rules> {
        if let Self::Turns(rules) = self { Some(rules) } else { None }
    }

    pub const fn kind(self) -> GameKind {
        match self {
            Self::Turns(rules) if rules.brawl() => GameKind::Brawl,
            Self::Turns(_) => GameKind::Classic,
            Self::Showdown => GameKind::Showdown,
        }
    }
}

impl GameKind {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Brawl, Self::Showdown];
}

impl NextGame {
    /// What a device's first room opens on.
    pub const FOR_A_PARTY: Self = Self {
        kind: GameKind::Showdown,
        quick_game: false,
        literal_zombies: false,
        cup: Some(CupLength::Three),
    };

    /// `None` unless a Cup is what it starts.
    pub const fn cup_length(self) -> Option<CupLength> {
        if matches!(self.kind, GameKind::Showdown) { self.cup } else { None }
    }
    pub const fn mode(self) -> Mode {
        let rules = Rules::STANDARD
            .with_quick_game(self.quick_game)
            .with_literal_zombies(self.literal_zombies);
        match self.kind {
            GameKind::Classic => Mode::Turns(rules),
            GameKind::Brawl => Mode::Turns(rules.with_brawl(true)),
            GameKind::Showdown => Mode::Showdown,
        }
    }

    #[must_use]
    pub const fn with(self, setting: Setting) -> Self {
        match setting {
            Setting::Kind(kind) => Self { kind, ..self },
            Setting::QuickGame(quick_game) => Self { quick_game, ..self },
            Setting::LiteralZombies(literal_zombies) => Self { literal_zombies, ..self },
            Setting::Cup(cup) => Self { cup, ..self },
        }
    }
}

impl Default for Mode {
    fn default() -> Self {
        Self::Turns(Rules::STANDARD)
    }
}

impl From<Rules> for Mode {
    fn from(rules: Rules) -> Self {
        Self::Turns(rules)
    }
}

impl From<&ladder::Rung> for Mode {
    fn from(rung: &ladder::Rung) -> Self {
        rung.rules.map_or(Self::Showdown, Self::Turns)
    }
}

impl From<Mode> for NextGame {
    fn from(mode: Mode) -> Self {
        let rules = mode.rules().unwrap_or_default();
        Self {
            kind: mode.kind(),
            quick_game: rules.quick_game(),
            literal_zombies: rules.literal_zombies(),
            cup: None,
        }
    }
}

impl From<Rules> for NextGame {
    fn from(rules: Rules) -> Self {
        Mode::Turns(rules).into()
    }
}
