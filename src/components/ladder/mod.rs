//! The solo ladder: its map, and what a rung adds to the final screen.

mod map;
mod result;

pub use map::LadderMap;
pub use result::RungResult;
