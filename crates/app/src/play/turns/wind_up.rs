use game_logic::{Condition, Outcome, Punch, Seat};

use crate::Table;

const MILLISECONDS: u32 = 500;
/// For a Haymaker, and again for a target who is critical.
const EXTRA_MILLISECONDS: u32 = 300;

/// A blow that has been played and not yet shown. It holds nothing that depends on the result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WindUp {
    pub attacker: Seat,
    pub target: Seat,
    pub punch: Option<Punch>,
    pub milliseconds: u32,
}

impl WindUp {
    /// The blow that leads from one table to the other, if there is just one.
    pub(super) fn between(before: &Table, after: &Table) -> Option<Self> {
        Self::of(after).filter(|_| after.turns_played() == before.turns_played() + 1)
    }

    /// That of the table's last event.
    pub(in crate::play) fn of(table: &Table) -> Option<Self> {
        let turn = table.last_turn().filter(|turn| turn.outcome != Outcome::Forfeit)?;
        let extras = u32::from(turn.punch == Some(Punch::Haymaker))
            + u32::from(turn.before == Condition::Critical);
        Some(Self {
            attacker: turn.attacker,
            target: turn.target,
            punch: turn.punch,
            milliseconds: MILLISECONDS + extras * EXTRA_MILLISECONDS,
        })
    }
}
