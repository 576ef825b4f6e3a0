//! The [`Referee`] owns a game, its members, the evening's score and the computers' moves. One
//! phone and a room's host run the same one. It takes "this asker makes this [`Request`]", and
//! returns the [`Change`]s that followed. It has no browser, clock or global randomness.

mod by_kind;
mod cast;
mod cover;
mod evening;
mod following;
pub mod line;
mod members;
mod playing;
mod referee;
mod request;
mod showing;
mod starting;
mod time_limit;

pub use by_kind::{AnyGame, AnyView, ByKind, Mode, OwnedView};
pub use cast::{Character, with_typed_name};
pub use evening::{Cover, Evening, EveningId, MAX_PLAYERS, Member, MemberId};
pub use following::{Opening, Step, TurnStep};
pub use referee::{Change, Ending, Outside, Referee, Venue};
pub use request::{Asker, Declined, Request};
pub use showing::{LESSON_MILLISECONDS, Scene};
pub use time_limit::{GHOST_SECONDS, MoveClock, TimeLimit, Wait};
