//! Showdown: everyone picks at once, in secret, and the dead play on as ghosts.
//!
//! A [`Showdown`] keeps the secrets (health, rolls, seeds and the open round's picks) and hands out
//! a [`ShowdownView`], which has no field for them.
//!
//! ```
//! use game_logic::{
//!     ComputerSeed, DiceSeed, Entrant, GameId, Name, Personality, PublicView, Seat, Seeds,
//!     UnicodeTables,
//!     showdown::{Pick, Showdown},
//! };
//!
//! let ada = Entrant::new(Name::new("Ada", &UnicodeTables)?);
//! let bo = Entrant::new(Name::new("Bo", &UnicodeTables)?).with_computer(Some(Personality::Bully));
//! let seeds = Seeds::new(DiceSeed::new([7; 32]), ComputerSeed::new(1));
//! let mut game = Showdown::new(GameId::new(1), vec![ada, bo], seeds)?;
//!
//! while game.view().winner().is_none() {
//!     let moment = game.view().moment();
//!     game.pick(moment, Seat::new(0), Pick::Counter)?;
//!     game.close(moment)?;
//! }
//! assert_eq!(Showdown::load(&game.save())?.view(), game.view());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aftermath;
mod computer;
mod error;
mod event;
mod follow;
mod game;
mod pick;
mod record;
mod round;
mod seat_set;
mod strike;
mod view;

pub use error::ShowdownError;
pub use event::{ShowdownEvent, ShowdownStep};
pub use game::Showdown;
pub use pick::{Move, Pick};
pub use round::{Fate, LAST_RISING_ROUND, RIGHT_GUESSES_TO_RISE, Reveal, Round, stakes};
pub use strike::Strike;
pub use view::ShowdownView;
