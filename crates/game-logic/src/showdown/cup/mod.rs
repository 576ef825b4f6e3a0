//! The Cup: three or five Showdowns in a row, for points.
//!
//! This module has the rules, and the caller keeps who is playing and their scores.

mod length;
mod points;
mod score;
mod setup;
mod twist;

pub use length::CupLength;
pub use points::{Read, ReadKind, WIN_POINTS};
pub use score::{Score, champions, standings};
pub use setup::CupSetup;
pub use twist::Twist;
