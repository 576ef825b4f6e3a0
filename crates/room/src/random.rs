//! Hashing, and the randomness that is drawn from a seed.

/// A hash for the one purpose that `label` names.
pub(crate) fn derive(label: &str, parts: &[&[u8]]) -> [u8; 32] {
    let hash = room_tools::sha512(
        &[b"last-one-standing/", label.as_bytes(), b"\0", &parts.concat()].concat(),
    );
    std::array::from_fn(|index| hash[index])
}

pub(crate) fn first_u64(bytes: &[u8; 32]) -> u64 {
    u64::from_le_bytes(std::array::from_fn(|index| bytes[index]))
}

/// A keyed hash of a counter. Signing already needs the hash, so this adds nothing to the page.
pub(crate) struct Random {
    key: [u8; 32],
    draws: u64,
}

impl Random {
    /// The time keeps two rooms apart even if they are given one seed.
    pub(crate) fn new(seed: [u8; 32], now: u64) -> Self {
        Self { key: derive("seed", &[&seed, &now.to_le_bytes()]), draws: 0 }
    }

    pub(crate) fn bytes(&mut self) -> [u8; 32] {
        self.draws += 1;
        derive("draw", &[&self.key, &self.draws.to_le_bytes()])
    }

    pub(crate) fn number(&mut self) -> u64 {
        first_u64(&self.bytes())
    }
}
