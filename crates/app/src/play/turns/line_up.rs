use game_logic::{Event, GameId, Outcome, Punch, Seat};

use crate::Table;

/// An attack that plays by itself when the viewer's turn comes. It names its game and its place in
/// the history, so whether it still stands follows from the table alone, even after a reload.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LineUp {
    pub(crate) game: GameId,
    /// How many events there had been.
    pub(crate) after: usize,
    pub target: Seat,
    /// Outside a Brawl, and for a zombie, it is the plain attack: a Swing.
    pub punch: Punch,
}

/// Why a lined-up move will not be played.
pub(super) enum Lapse {
    /// Its turn has been taken, or it is from another game.
    Spent,
    /// This player has turned or gone out since.
    Changed(Seat),
}

impl LineUp {
    pub(super) fn new(table: &Table, target: Seat, punch: Punch) -> Self {
        Self { game: table.id(), after: table.history().len(), target, punch }
    }

    pub(super) fn check(self, table: &Table) -> Result<Self, Lapse> {
        let since = table.history().get(self.after..).filter(|_| self.game == table.id());
        let (since, viewer) = since.zip(table.viewer()).ok_or(Lapse::Spent)?;
        let turns = || since.iter().filter_map(Event::turn);
        if turns().any(|turn| turn.attacker == viewer) || self.target.index() >= table.seats().len()
        {
            return Err(Lapse::Spent);
        }
        let has_changed = |&seat: &Seat| {
            !table[seat].is_in_play()
                || turns().any(|turn| turn.target == seat && turn.outcome == Outcome::Turned)
        };
        [viewer, self.target]
            .into_iter()
            .find(has_changed)
            .map_or(Ok(self), |it| Err(Lapse::Changed(it)))
    }
}
