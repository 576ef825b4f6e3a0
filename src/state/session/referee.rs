//! Plays actions on the game that this device holds, or passes them to the host who does.

use std::rc::Rc;

use game_logic::{Action, Moment, MoveError, Personality};

use super::{Context, Session, Slip};
use crate::state::Effect;

/// The most computer turns that are skipped between two renders.
const SKIPPED_TURNS: usize = 30;

impl Session {
    /// An action chosen at this device.
    pub(super) fn act(
        &mut self,
        moment: Moment,
        action: Action,
        context: Context,
        effects: &mut Vec<Effect>,
    ) {
        if self.room.is_guest() {
            self.room.ask(action, context.now);
        } else if let (Err(cause), Some(play)) =
            (self.referee(moment, action, effects), &mut self.play)
        {
            play.refuse(Slip::Refused(cause), effects);
        }
    }

    pub(super) fn referee(
        &mut self,
        moment: Moment,
        action: Action,
        effects: &mut Vec<Effect>,
    ) -> Result<(), MoveError> {
        Rc::make_mut(self.game.as_mut().ok_or(MoveError::Stale)?).play(moment, action)?;
        if !effects.contains(&Effect::Save) {
            effects.push(Effect::Save);
        }
        Ok(())
    }

    /// Plays one move, and then any that follow with no pause.
    pub(super) fn play_computers(&mut self, context: Context, effects: &mut Vec<Effect>) {
        for _ in 0..SKIPPED_TURNS {
            let (Some(game), Some(play)) = (&self.game, &self.play) else {
                return;
            };
            let (Some(action), Some(seat)) = (game.computer_move(), play.table.acting()) else {
                return;
            };
            // A Tactician thinks for long enough that the browser needs a turn of its own.
            let is_slow = play.table[seat].computer() == Some(Personality::Tactician);
            self.act(play.table.moment(), action, context, effects);
            self.show(context.pace, effects);
            if is_slow || !matches!(self.next_move(context.pace), Some((_, 0))) {
                return;
            }
        }
    }
}
