//! The whole page but for its markup: taps go into the real driver, and pages and effects come out.

mod captains;
mod computers;
mod daily;
mod evening;
mod evenings_at_random;
mod ghosts;
mod hidden;
mod joining;
mod ladder;
mod lag;
mod line_ups;
mod lobby;
mod midnight;
mod names;
mod release_2;
mod release_3;
mod release_4;
mod rooms;
mod saves;
mod seats;
mod second_tabs;
mod show;
mod showdown;
mod showdown_rooms;
mod spare;
mod storage;
mod substitutes;
mod succession;
mod taps;
mod turns;

use std::rc::Rc;

use game_logic::{Action, Personality, PublicView, Punch, Rules, Seat, UnicodeTables};
use referee::{ByKind, Character, Declined, GameKind, Mode, Naming, Request, Setting};

use crate::{testing::*, *};

// Everything that each format stores. Once released, a fixture never changes.
const VERSION_1: &str = include_str!("../../../../tests/fixtures/save-v1.json");
const VERSION_2: &str = include_str!("../../../../tests/fixtures/save-v2.json");

const BRAWL: Setting = Setting::Kind(GameKind::Brawl);
const SHOWDOWN: Setting = Setting::Kind(GameKind::Showdown);
const SEATS: [Seat; 3] = [Seat::new(0), Seat::new(1), Seat::new(2)];

/// What the effects say to a screen reader.
fn announced(effects: &[Effect]) -> Vec<Announcement> {
    let told = |it: &Effect| if let Effect::Announce(it) = it { Some(it.clone()) } else { None };
    effects.iter().filter_map(told).collect()
}

fn full_browser() -> Browser {
    let browser = Browser::default();
    browser.set_full(true);
    browser
}

fn opened_with(referee: referee::Referee) -> Tab {
    let snapshot = Snapshot { referee: Some(referee), ..Snapshot::default() };
    Tab::open(&stored::write(&snapshot).unwrap())
}
