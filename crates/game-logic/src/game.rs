use std::fmt;

use crate::{
    Action, ComputerSeed, Dice, DiceSeed, Event, GameId, Moment, MoveError, OutOfPlay, Outcome,
    Personality, Player, Punch, Seat, SeededDice, Setup, Turn, View, action::Intent,
};

/// The most turns in a game. Playing and loading share this limit, so every save can be loaded.
pub const MAX_TURNS: u32 = 100_000;

/// The two secrets of a game. Draw them independently: neither may be derived from the other.
#[derive(Clone, Copy, Debug)]
pub struct Seeds {
    pub(crate) dice: DiceSeed,
    pub(crate) computers: ComputerSeed,
}

impl Seeds {
    /// Pairs the seed of the dice with the seed of the computer players' choices.
    pub const fn new(dice: DiceSeed, computers: ComputerSeed) -> Self {
        Self { dice, computers }
    }

    /// The seed of the computer players' choices.
    pub const fn computers(self) -> ComputerSeed {
        self.computers
    }
}

/// A game in progress or finished: it holds the secrets and checks every action.
#[derive(Clone)]
pub struct Game<D = SeededDice> {
    view: View,
    players: Vec<Player>,
    pub(crate) dice: D,
    pub(crate) computers: ComputerSeed,
}

impl Game {
    /// Starts a game.
    pub fn new(id: GameId, setup: Setup, seeds: Seeds) -> Self {
        Self::with_dice(id, setup, SeededDice::new(seeds.dice), seeds.computers)
    }
}

impl<D: Dice> Game<D> {
    /// Starts a game with dice of your own. Only a game with [`SeededDice`] can be saved.
    pub fn with_dice(id: GameId, setup: Setup, dice: D, computers: ComputerSeed) -> Self {
        let players = setup
            .entrants
            .iter()
            .map(|entrant| Player::with_rules(entrant.name.clone(), setup.rules))
            .collect();
        Self { view: View::new(id, setup), players, dice, computers }
    }

    /// The same game under another id. Actions that name the old one are stale.
    #[must_use]
    pub const fn with_id(mut self, id: GameId) -> Self {
        self.view.id = id;
        self
    }

    /// What everyone may know.
    pub const fn view(&self) -> &View {
        &self.view
    }

    /// Plays an action that was chosen at `moment`, and returns what came of it.
    ///
    /// # Errors
    ///
    /// If the action is stale or against the rules. Nothing changes, and no die is rolled.
    #[inline]
    pub fn play(&mut self, moment: Moment, action: Action) -> Result<Event, MoveError> {
        if moment != self.view.moment() {
            return Err(MoveError::Stale);
        }
        let acting = self.view.check(action)?;
        let event = match action.intent() {
            Intent::Attack(target, punch) => Event::Turn(self.take_turn(acting, target, punch)?),
            Intent::Leave(seat) => Event::Left(seat),
            Intent::HandOver(seat, personality) => Event::HandedOver(seat, personality),
            Intent::TakeBack(seat) => Event::TookBack(seat),
            Intent::DozeOff(seat) => Event::DozedOff(seat),
        };
        self.view.apply(event);
        if let Event::Left(_) = event {
            // A leaving can break a stalemate, which lifts a house rule.
            let rules = self.view.rules_in_force();
            self.players.iter_mut().for_each(|player| player.play_by(rules));
        }
        Ok(event)
    }

    /// The acting computer player's move, to be [played](Self::play) like any other. `None` on a
    /// person's turn, and once the game is won.
    #[inline]
    pub fn computer_move(&self) -> Option<Action> {
        self.move_of(self.view[self.view.order.acting()].computer()?)
    }

    /// What this personality would do from the acting seat. `None` once the game is won.
    #[inline]
    pub fn move_of(&self, personality: Personality) -> Option<Action> {
        personality.choose_action(&self.view, self.computers)
    }

    #[inline]
    fn take_turn(&mut self, attacker: Seat, target: Seat, punch: Punch) -> Result<Turn, MoveError> {
        let blow = self.view.blow(target, punch);
        let outcome = match self.players.get_disjoint_mut([attacker.index(), target.index()]) {
            Ok([player, opponent]) if self.view.rules().brawl() => {
                player.strike(opponent, blow.punch, blow.target_is_wide_open, &mut self.dice)
            }
            Ok([player, opponent]) => player.attack(opponent, &mut self.dice),
            // Both seats exist, so they are the same one.
            Err(_) => Ok(Outcome::Forfeit),
        }
        .map_err(|OutOfPlay| MoveError::OutOfPlay(target))?;
        Ok(self.view.next_turn(target, blow, outcome, self.players[target.index()].get_condition()))
    }

    #[cfg(test)]
    pub(crate) fn health(&self, seat: Seat) -> crate::health::Health {
        self.players[seat.index()].health()
    }
}

impl<D> fmt::Debug for Game<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("view", &self.view).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing;

    #[test]
    fn health_never_rises() {
        for seed in 0..3_000 {
            let mut game = testing::game(
                &[Some(Personality::Wildcard); 5],
                testing::RULES[seed % 8],
                seed as u64,
            );
            let healths = |game: &Game| [0, 1, 2, 3, 4].map(|seat| game.health(Seat(seat)));
            let mut before = healths(&game);
            while testing::step(&mut game) {
                let after = healths(&game);
                assert!(after.iter().zip(before).all(|(&after, before)| after <= before));
                before = after;
            }
        }
    }
}
