//! The module exports the library's functions, and has nothing of its own to run.

use room_tools as _;

fn main() {}
