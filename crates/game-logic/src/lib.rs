//! The rules of Last One Standing: players attack each other in turn until one is left.
//!
//! A [`Game`] keeps the secrets (health, rolls and seeds) and hands out a [`View`], which has no
//! field for them. Front ends and computer players work from the view alone.
//!
//! ```
//! use game_logic::{
//!     Action, ComputerSeed, DiceSeed, Entrant, Game, GameId, Name, Phase, Rules, Seeds, Setup,
//!     UnicodeTables,
//! };
//!
//! let ada = Entrant::new(Name::new("Ada", &UnicodeTables)?);
//! let bo = Entrant::new(Name::new("Bo", &UnicodeTables)?);
//! let setup = Setup::new(vec![ada, bo], Rules::STANDARD)?;
//! // A real game takes its seeds from the operating system.
//! let seeds = Seeds::new(DiceSeed::new([7; 32]), ComputerSeed::new(1));
//! let mut game = Game::new(GameId::new(1), setup, seeds);
//!
//! let winner = loop {
//!     let view = game.view();
//!     let opponent = match view.phase() {
//!         Phase::Turn(seat) if view[seat].name().as_str() == "Ada" => "bo",
//!         Phase::Turn(_) => "ADA",
//!         Phase::Won(seat) => break seat,
//!     };
//!     let target = view.find_target(opponent, &UnicodeTables)?;
//!     game.play(view.moment(), Action::Attack(target))?;
//! };
//! assert!(game.view()[winner].is_in_play());
//!
//! // A save holds the setup, the seeds and the actions, and loading replays them.
//! assert_eq!(Game::load(&game.save())?.view(), game.view());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod action;
mod blow;
mod case_fold;
mod computer;
mod condition;
mod decay;
mod dice;
mod event;
mod follow;
mod game;
mod health;
mod name;
mod name_key;
mod player;
mod public_view;
mod punch;
mod rules;
mod save;
mod seat;
mod setup;
pub mod showdown;
#[cfg(test)]
mod testing;
mod turn_order;
mod unicode;
mod view;

pub use action::{Action, GameId, Moment, MoveError};
pub use computer::{ComputerSeed, Personality};
pub use condition::Condition;
pub use decay::Decay;
pub use dice::{Dice, DiceSeed, Roll, SeededDice};
pub use event::{Event, Outcome, Turn};
pub use follow::FollowError;
pub use game::{Game, MAX_TURNS, Seeds};
pub use name::{Name, NameError};
pub use name_key::NameKey;
pub use player::{OutOfPlay, Player};
pub use public_view::PublicView;
pub use punch::Punch;
pub use rules::Rules;
pub use save::{LoadError, MAX_SAVE_BYTES};
pub use seat::{Seat, SeatView, Status};
pub use setup::{Entrant, Setup, SetupError};
pub use unicode::Unicode;
#[cfg(feature = "unicode-tables")]
pub use unicode::UnicodeTables;
pub use view::{Phase, TargetError, View};
