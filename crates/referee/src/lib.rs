//! The [`Referee`] owns a game, its members, the evening's score and the computers' moves. One
//! phone and a room's host run the same one. It takes "this asker makes this [`Request`]", and
//! returns the [`Change`]s that followed. It has no browser, clock or global randomness.

mod cast;
mod cover;
mod evening;
mod following;
mod members;
mod referee;
mod request;
mod starting;
mod time_limit;

pub use cast::Character;
pub use evening::{Cover, Evening, EveningId, MAX_PLAYERS, Member, MemberId};
pub use following::{Opening, Step};
pub use referee::{Change, Outside, Referee, Venue};
pub use request::{Asker, Declined, Request};
pub use time_limit::{MoveClock, TimeLimit, Wait};
