//! Players, games and comparisons.

use game_logic::*;
use referee::{Outside, Request};

use crate::{Code, Listing, Wish, keys::derive};

pub const START: u64 = 1_800_000_000_000;
pub const TICK: u64 = 250;

pub fn person(name: &str) -> Entrant {
    Entrant::new(Name::new(name, &UnicodeTables).unwrap())
}

pub fn seed(number: u64) -> [u8; 32] {
    derive("test", &[&number.to_le_bytes()])
}

pub fn seeds(number: u64) -> Seeds {
    Seeds::new(DiceSeed::new(seed(number)), ComputerSeed::new(number))
}

/// Only its secrets depend on the number.
pub fn new_game(setup: Setup, number: u64) -> Game {
    Game::new(GameId::new(1), setup, seeds(number))
}

pub fn acting(view: &View) -> Option<Seat> {
    match view.phase() {
        Phase::Turn(seat) => Some(seat),
        Phase::Won(_) => None,
    }
}

pub fn attack_next(view: &View) -> Action {
    Action::Attack(view.opponents().next().unwrap())
}

/// The request for an action at this view's moment.
pub fn act(view: &View, action: Action) -> Request {
    Request::Act(view.moment(), action)
}

pub fn wish_to(view: &View, action: Action) -> Wish {
    Wish::Request(act(view, action))
}

pub fn outside(random: &mut dyn rand::Rng) -> Outside<'_> {
    Outside { unicode: &UnicodeTables, random }
}

pub fn code(text: &str) -> Code {
    Code::find(text, &UnicodeTables).unwrap()
}

pub fn names(listing: &Listing) -> Vec<&str> {
    listing.evening.listed().map(|member| member.entrant.name.as_str()).collect()
}

/// A file of what a release stored in a browser.
pub fn released(release: u32, file: &str) -> serde_json::Value {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");
    let text = std::fs::read(format!("{folder}/release-{release}/{file}.json")).unwrap();
    serde_json::from_slice(&text).unwrap()
}
