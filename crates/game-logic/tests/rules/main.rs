//! The crate through its public items, as one test program.

mod brawl;
mod computers;
mod following;
mod health;
mod house_rules;
mod names;
mod properties;
mod reference;
mod saves;
mod secrecy;
mod showdown;
mod stand_ins;
mod support;
mod turns;
