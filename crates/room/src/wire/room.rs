//! The forms of the listing and of refusals.

use game_logic::NameError;

use super::{Wire, wire_struct};
use crate::{Listing, Member, MemberId, Refusal};

wire_struct!(MemberId { 0 });
wire_struct!(Member { id, entrant, is_guest, seat, is_here, wins, claims });
wire_struct!(Listing { members, watchers, rules, is_locked, games_finished });

/// Each refusal's code is its index. A duplicate name's is the length plus the member's index.
const REFUSALS: [Refusal; 11] = [
    Refusal::Closed,
    Refusal::Full,
    Refusal::Locked,
    Refusal::Removed,
    Refusal::NoAnswer,
    Refusal::NoRelay,
    Refusal::Version,
    Refusal::Name(NameError::Blank),
    Refusal::Name(NameError::TooLong),
    Refusal::Name(NameError::TooLarge),
    Refusal::Name(NameError::ControlCharacter),
];

impl Wire for Refusal {
    fn write(&self, out: &mut Vec<u8>) {
        match self {
            Self::Name(NameError::Duplicate(member)) => REFUSALS.len() + member,
            _ => REFUSALS.iter().take_while(|listed| *listed != self).count(),
        }
        .write(out);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        let code = usize::from(u8::read(input)?);
        Some(match code.checked_sub(REFUSALS.len()) {
            Some(member) => Self::Name(NameError::Duplicate(member)),
            None => REFUSALS[code],
        })
    }
}
