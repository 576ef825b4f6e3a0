//! Randomness from `crypto.getRandomValues`, which unlike the rest of `crypto` also works over
//! plain HTTP.

pub fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    assert!(getrandom::fill(&mut bytes).is_ok(), "the browser has no random numbers");
    bytes
}

pub fn number() -> u64 {
    u64::from_le_bytes(bytes())
}
