//! Randomness from `crypto.getRandomValues`, which unlike the rest of `crypto` also works over
//! plain HTTP.

use game_logic::{ComputerSeed, DiceSeed, GameId, Seeds};

use crate::state::Deal;

fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    assert!(getrandom::fill(&mut bytes).is_ok(), "the browser has no random numbers");
    bytes
}

pub fn number() -> u64 {
    u64::from_le_bytes(bytes())
}

/// Three separate draws, so that none gives another away.
pub fn deal() -> Deal {
    let seeds = Seeds::new(DiceSeed::new(bytes()), ComputerSeed::new(number()));
    Deal { id: GameId::new(number()), seeds }
}
