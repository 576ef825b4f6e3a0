//! The crate through its public items, as one test program.

mod credit;
mod cup;
mod ghosts;
mod lobby;
mod occasions;
mod requests;
mod score;
mod seats;
mod showdown;
mod showings;
mod substitutes;
mod support;
