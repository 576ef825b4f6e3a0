/// Keeps the second half of a double tap from landing on whatever the first half brought up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Guard {
    /// The turn has just changed hands, so attacking, skipping and a rematch are ignored.
    pub new_turn: bool,
    /// New controls have just appeared under the thumb, so the page takes no taps at all.
    pub new_layout: bool,
    /// Counts raisings, so that each restarts the timer.
    raised: u32,
}

impl Guard {
    pub const MILLISECONDS: u32 = 350;

    pub fn is_up(self) -> bool {
        self.new_turn || self.new_layout
    }

    pub(super) fn raise_for_turn(&mut self) {
        *self = Self { new_turn: true, raised: self.raised.wrapping_add(1), ..*self };
    }

    pub(super) fn raise_for_layout(&mut self) {
        *self = Self { new_layout: true, raised: self.raised.wrapping_add(1), ..*self };
    }

    pub(super) fn lower(&mut self) {
        *self = Self { raised: self.raised, ..Self::default() };
    }
}
