#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    /// Silences vibration too.
    pub muted: bool,
    pub pace: Pace,
    /// Whether this device has had the lesson that a first Showdown opens with.
    pub knows_showdown: bool,
    pub announcer: bool,
}

/// How fast computer players take their turns.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pace {
    #[default]
    Normal,
    Fast,
    /// Straight on to the next person's turn.
    Skip,
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Fast, Self::Skip];

    /// Its name in the Fluent files.
    pub fn key(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Fast => "fast",
            Self::Skip => "skip",
        }
    }
}
