//! What a Cup adds: a game's intro, the standings between games, and the champion.

mod champion;
mod intro;
mod result;
mod standings;

pub use intro::Intro;
pub use result::CupResult;
pub use standings::StandingsList;
