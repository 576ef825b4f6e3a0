//! The crate through its public items, as one test program.

mod requests;
mod score;
mod seats;
mod showdown;
mod support;
