//! The [`Referee`] owns a game, its members, the evening's score and the computers' moves. One
//! phone and a room's host run the same one. It takes "this asker makes this [`Request`]", and
//! returns the [`Change`]s that followed. Who may ask what follows from public facts alone, so any
//! device gets the same answer from its [`Situation`]. There is no browser, clock or global
//! randomness here.

mod by_kind;
mod carrying_on;
mod cast;
mod credit;
mod cup;
mod evening;
mod following;
pub mod line;
mod members;
mod mode;
mod occasion;
mod playing;
mod referee;
mod request;
mod showing;
mod situation;
mod starting;
pub mod stored;
mod time_limit;

pub use by_kind::{AnyGame, AnyView, ByKind, OwnedView};
pub use carrying_on::{Finished, Recollection};
pub use cast::{Character, Naming, Newcomer};
pub use credit::{Deeds, Ending, reads};
pub use cup::{Cup, CupGame, CupId, Haul, Standing, Standings};
pub use evening::{Evening, EveningId, MAX_PLAYERS, Member, MemberId, Substitution};
pub use following::{Opening, Step, TurnStep};
pub use mode::{GameKind, Mode, NextGame, Setting};
pub use occasion::{Occasion, SOLO_SEAT};
pub use referee::{Change, Outside, Referee};
pub use request::{Asker, Declined, Request};
pub use showing::{Clash, INTRO_MILLISECONDS, LESSON_MILLISECONDS, LONGEST_SHOWING, Scene, Script};
pub use situation::{Situation, Venue};
pub use time_limit::{GHOST_SECONDS, MoveClock, TimeLimit, Wait};
