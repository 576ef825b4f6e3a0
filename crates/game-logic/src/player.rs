use std::fmt;

use crate::{Condition, Dice, Name, Outcome, Punch, Rules, blow::Blow, health::Health};

/// Someone who attacks and is attacked. A [`Game`](crate::Game) keeps its players
/// private.
///
/// ```
/// use game_logic::{Name, Outcome, Player, Roll, UnicodeTables};
///
/// let mut ada = Player::new(Name::new("Ada", &UnicodeTables)?);
/// let mut bo = Player::new(Name::new("Bo", &UnicodeTables)?);
/// let mut loaded_dice = || Roll::new(15).unwrap();
///
/// assert_eq!(ada.attack(&mut bo, &mut loaded_dice)?, Outcome::Hit);
/// assert_eq!(bo.get_condition().to_string(), "good");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Player {
    name: Name,
    health: Health,
    kills: u16,
    rules: Rules,
}

/// A dead player was asked to attack, or to take damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the dead can neither attack nor be attacked")]
pub struct OutOfPlay;

impl Player {
    /// A player with 100 health, under the standard rules.
    pub fn new(name: Name) -> Self {
        Self::with_rules(name, Rules::STANDARD)
    }

    pub(crate) fn with_rules(name: Name, rules: Rules) -> Self {
        Self { name, health: Health::at_start(rules), kills: 0, rules }
    }

    pub(crate) fn play_by(&mut self, rules: Rules) {
        self.rules = rules;
    }

    /// The player's name.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The condition that the player's health falls in.
    #[inline]
    pub fn get_condition(&self) -> Condition {
        self.health.condition(self.rules)
    }

    /// Whether health is above 0. A zombie is not alive, but it [is in play](Self::is_in_play).
    pub fn is_alive(&self) -> bool {
        self.get_condition().is_alive()
    }

    /// Whether the player is alive or a zombie.
    #[inline]
    pub fn is_in_play(&self) -> bool {
        self.get_condition() != Condition::Dead
    }

    /// Rolls once and attacks `opponent`. Every attack in a Classic game is a call of this.
    ///
    /// The living miss on 0 to 9 and otherwise deal the roll. A zombie never misses, and deals the
    /// roll times its kills, at least x1.
    ///
    /// # Errors
    ///
    /// If either player is dead. No die is rolled.
    #[inline]
    pub fn attack(
        &mut self,
        opponent: &mut Self,
        dice: &mut impl Dice,
    ) -> Result<Outcome, OutOfPlay> {
        self.strike(opponent, None, false, dice)
    }

    /// An attack with what a Brawl adds to it.
    // A turn has two calls of this, and both are on the simulator's hot path.
    #[inline(always)]
    pub(crate) fn strike(
        &mut self,
        opponent: &mut Self,
        punch: Option<Punch>,
        target_is_wide_open: bool,
        dice: &mut impl Dice,
    ) -> Result<Outcome, OutOfPlay> {
        if !self.is_in_play() || !opponent.is_in_play() {
            return Err(OutOfPlay);
        }
        let multiplier = self.rules.multiplier(self.get_condition(), self.kills);
        let blow = Blow { multiplier, punch, target_is_wide_open };
        let Some(damage) = blow.damage(dice.roll()) else {
            return Ok(Outcome::Miss);
        };
        let outcome = opponent.inflict_damage(damage)?;
        self.kills = self.kills.saturating_add(outcome.is_kill().into());
        Ok(outcome)
    }

    /// Takes `damage` off this player's health.
    ///
    /// # Errors
    ///
    /// If the player is dead: more damage must not turn them into a zombie.
    #[inline]
    pub fn inflict_damage(&mut self, damage: u16) -> Result<Outcome, OutOfPlay> {
        if !self.is_in_play() {
            return Err(OutOfPlay);
        }
        Ok(self.health.take_damage(damage))
    }

    #[cfg(test)]
    pub(crate) fn health(&self) -> Health {
        self.health
    }
}

impl fmt::Debug for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Player")
            .field("name", &self.name)
            .field("condition", &self.get_condition())
            .field("kills", &self.kills)
            .finish_non_exhaustive()
    }
}
