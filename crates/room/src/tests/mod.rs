//! Most tests go through the public items and [`world`]'s in-memory relays. Those that need many
//! games, or the plain text, use [`bare`], which leaves out envelopes and sockets.

mod bare;
mod broker;
mod budgets;
mod chaos;
mod connections;
mod decoders;
mod games;
mod joining;
mod secrecy;
mod stored;
mod strangers;
mod support;
mod world;
