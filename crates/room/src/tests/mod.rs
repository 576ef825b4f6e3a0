//! Most tests go through the public items and [`world`]'s in-memory relays. Those that need many
//! games, or the plain text, use [`bare`], which leaves out envelopes and sockets.

mod bare;
mod broker;
mod budgets;
mod captains;
mod chaos;
mod claims;
mod clock;
mod codes;
mod connections;
mod decoders;
mod games;
mod ghosts;
mod joining;
mod locks;
mod network;
mod outages;
mod pinned;
mod reactions;
mod relay_check;
mod release_2;
mod release_3;
mod secrecy;
mod showdown;
mod stored;
mod strangers;
mod substitutes;
mod support;
mod titles;
mod wishes;
mod world;
