//! Controls that know nothing of the game. Most draw one offer, and nothing if there is none.

mod button;
mod refusal;
mod select;
mod share;
mod switch;

use app::{Availability, Offer};
use game_logic::Name;

pub use button::{Button, IconButton, plain_button};
pub use refusal::Refusal;
pub use select::Select;
pub use share::Share;
pub use switch::Switch;

use super::text::flag;

/// The `aria-busy` of a control whose offer the host has yet to answer.
pub fn busy(offer: Option<&Offer>) -> Option<&'static str> {
    flag(offer.is_some_and(|it| it.availability == Availability::Pending))
}

/// Whether a choice cannot be changed for now.
pub fn is_blocked(offer: Option<&Offer>) -> bool {
    offer.is_some_and(|it| it.availability == Availability::Blocked)
}

/// The `maxlength` of a name's field: past any name, so that the reason for refusing one still
/// shows, but short of bloating the save.
pub fn name_length() -> String {
    (2 * Name::MAX_BYTES).to_string()
}
