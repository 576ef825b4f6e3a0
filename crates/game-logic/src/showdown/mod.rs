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
//!
//! A Cup is several Showdowns for points. Each is started with a [`CupSetup`], and the caller keeps
//! the scores.
//!
//! ```
//! use game_logic::{showdown::*, *};
//! use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
//!
//! let mut rng = ChaCha8Rng::seed_from_u64(1);
//! let bully = Entrant::new(Name::new("Bo", &UnicodeTables)?).with_computer(Some(Personality::Bully));
//! let mut scores = [0, 1, 2, 3].map(|seat| (Seat::new(seat), Score::default()));
//! let mut played = Vec::new();
//!
//! while played.len() < CupLength::Three.games() {
//!     let twist = Twist::draw(&played, scores.len(), &mut rng);
//!     let cup = CupSetup::new(twist, standings(scores))?;
//!     let seeds = Seeds::new(DiceSeed::new(rng.random()), ComputerSeed::new(rng.random()));
//!     let mut game = Showdown::in_cup(GameId::new(1), vec![bully.clone(); 4], cup, seeds)?;
//!     while game.view().winner().is_none() {
//!         game.close(game.view().moment())?;
//!     }
//!     scores.iter_mut().for_each(|(seat, score)| score.points += game.view().points(*seat));
//!     game.view().winners().for_each(|seat| scores[seat.index()].1.wins += 1);
//!     played.push(twist);
//! }
//! assert!(!champions(scores).is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aftermath;
mod computer;
mod cup;
mod error;
mod event;
mod follow;
mod game;
mod pick;
mod record;
mod roles;
mod round;
mod seat_set;
mod strike;
mod view;

pub use cup::{
    CupLength, CupSetup, Read, ReadKind, Score, Twist, WIN_POINTS, champions, standings,
};
pub use error::ShowdownError;
pub use event::{ShowdownEvent, ShowdownStep};
pub use game::Showdown;
pub use pick::{Move, Pick};
pub use round::{Fate, LAST_RISING_ROUND, RIGHT_GUESSES_TO_RISE, Reveal, Round, stakes};
pub use strike::Strike;
pub use view::ShowdownView;
