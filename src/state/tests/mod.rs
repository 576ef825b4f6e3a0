//! The state, driven as the runtime drives it: actions go in, and effects and a page come out.

mod captains;
mod computers;
mod daily;
mod evening;
mod evenings_at_random;
mod joining;
mod ladder;
mod line_ups;
mod lobby;
mod names;
mod party;
mod playing;
mod release;
mod rooms;
mod seats;
mod show;
mod showdown;
mod showdown_rooms;
mod spare;
mod storage;
mod tab;
mod taps;
mod turns;

use game_logic::{Action, Personality, PublicView, Punch, Rules, Seat, UnicodeTables};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use referee::{ByKind, Character, Declined, Mode, Request};

use party::{ALEX, HOST, MO, Party};
pub use tab::Tab;
use tab::{Browser, found};

use super::*;
use crate::{save, words::announcements};

fn random(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// What the effects say to a screen reader.
fn announced(effects: &[Effect]) -> Vec<String> {
    let text = |effect: &Effect| match effect {
        Effect::Announce(announcement) => Some(announcements::text(announcement)),
        _ => None,
    };
    effects.iter().filter_map(text).collect()
}

fn saves(effects: &[Effect]) -> bool {
    effects.iter().any(|effect| matches!(effect, Effect::Save(_)))
}
