//! Tabs and parties for tests. Each [`Tab`] is the real [`Driver`](crate::Driver) on a device whose
//! storage, clock and date are only values.

mod device;
mod party;
mod playing;
mod reading;
mod relay;
mod rooms;
mod tab;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub use device::{Browser, DAY};
pub use party::{Party, Phone};
pub use playing::taps_for;
pub use reading::{evening_on, round_on, stage_on};
pub use rooms::{ALEX, HOST, MO};
pub use tab::Tab;

pub fn random(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// The text of a file in the project's `tests/fixtures`, named without its ending.
pub fn fixture(name: &str) -> String {
    let path = format!("{}/../../tests/fixtures/{name}.json", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(&path).expect(&path)
}
