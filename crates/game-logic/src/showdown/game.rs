use std::{cmp::Reverse, fmt};

use super::{
    CupSetup, Fate, Pick, ShowdownError, ShowdownEvent, ShowdownStep, ShowdownView, Strike, stakes,
    strike::{strikes, victims},
};
use crate::{
    ComputerSeed, Condition, Decay, Dice, Entrant, GameId, Moment, Outcome, Personality,
    PublicView, Rules, Seat, SeatView, SeededDice, Seeds, SetupError, health::Health,
};

/// What a heavy hit adds to its roll.
const HEAVY: u16 = 20;

/// A Showdown in progress or finished: it holds the secrets and checks every action.
#[derive(Clone)]
pub struct Showdown<D = SeededDice> {
    pub(super) view: ShowdownView,
    pub(super) healths: Vec<Health>,
    /// The open round's, by seat.
    pub(super) picks: Vec<Option<Pick>>,
    pub(super) dice: D,
    pub(super) computers: ComputerSeed,
}

impl Showdown {
    /// Starts a game.
    ///
    /// # Errors
    ///
    /// If there are too few entrants, or too many.
    pub fn new(id: GameId, entrants: Vec<Entrant>, seeds: Seeds) -> Result<Self, SetupError> {
        Self::with_dice(id, entrants, SeededDice::new(seeds.dice), seeds.computers)
    }

    /// Starts one of a Cup's games.
    ///
    /// # Errors
    ///
    /// If there are too few entrants or too many, or the standings are for another number of them.
    pub fn in_cup(
        id: GameId,
        entrants: Vec<Entrant>,
        cup: CupSetup,
        seeds: Seeds,
    ) -> Result<Self, SetupError> {
        Self::in_cup_with_dice(id, entrants, cup, SeededDice::new(seeds.dice), seeds.computers)
    }
}

impl<D: Dice> Showdown<D> {
    /// Starts a game with dice of your own. Only a game with [`SeededDice`] can be saved.
    ///
    /// # Errors
    ///
    /// If there are too few entrants, or too many.
    pub fn with_dice(
        id: GameId,
        entrants: Vec<Entrant>,
        dice: D,
        computers: ComputerSeed,
    ) -> Result<Self, SetupError> {
        Ok(Self::start(ShowdownView::new(id, entrants)?, dice, computers))
    }

    /// Starts one of a Cup's games with dice of your own.
    ///
    /// # Errors
    ///
    /// As [`in_cup`](Showdown::in_cup).
    pub fn in_cup_with_dice(
        id: GameId,
        entrants: Vec<Entrant>,
        cup: CupSetup,
        dice: D,
        computers: ComputerSeed,
    ) -> Result<Self, SetupError> {
        Ok(Self::start(ShowdownView::in_cup(id, entrants, cup)?, dice, computers))
    }

    fn start(view: ShowdownView, dice: D, computers: ComputerSeed) -> Self {
        let health = view.cup().map_or(Health::FULL, CupSetup::starting_health);
        let (healths, picks) = (vec![health; view.seats.len()], vec![None; view.seats.len()]);
        Self { view, healths, picks, dice, computers }
    }

    /// What everyone may know.
    pub const fn view(&self) -> &ShowdownView {
        &self.view
    }

    /// Makes a person's pick for the round that is open at `moment`, or changes it. Only the first
    /// is an event.
    ///
    /// # Errors
    ///
    /// If the pick is stale or against the rules, or a computer has the seat.
    pub fn pick(
        &mut self,
        moment: Moment,
        seat: Seat,
        pick: Pick,
    ) -> Result<Option<&ShowdownEvent>, ShowdownError> {
        self.check_moment(moment)?;
        self.view.check(seat, pick)?;
        if self.view[seat].computer().is_some() {
            return Err(ShowdownError::WrongPlayer(seat));
        }
        let is_first = self.picks[seat.index()].replace(pick).is_none();
        is_first.then(|| self.view.follow(ShowdownStep::Picked(seat))).transpose()
    }

    /// Closes the round that is open at `moment`. Computer players choose now. A Wildcard chooses
    /// for a person in play who has not, and a ghost who has not makes no guess.
    ///
    /// # Errors
    ///
    /// If the round is stale, or the game is over.
    pub fn close(&mut self, moment: Moment) -> Result<&ShowdownEvent, ShowdownError> {
        self.close_or(moment, |_, _| None)
    }

    /// The same, but where `instead` has a pick for a seat, that takes the place of its personality's.
    ///
    /// # Errors
    ///
    /// Also if it gives a pick that is against the rules.
    pub fn close_or(
        &mut self,
        moment: Moment,
        instead: impl Fn(&ShowdownView, Seat) -> Option<Pick>,
    ) -> Result<&ShowdownEvent, ShowdownError> {
        let seed = self.computers;
        self.close_with(moment, |view, seat, personality| {
            instead(view, seat).unwrap_or_else(|| personality.pick(view, seat, seed))
        })
    }

    /// The same, but `choose` picks for each seat that a personality would have.
    ///
    /// # Errors
    ///
    /// Also if it gives a pick that is against the rules.
    pub fn close_with(
        &mut self,
        moment: Moment,
        mut choose: impl FnMut(&ShowdownView, Seat, Personality) -> Pick,
    ) -> Result<&ShowdownEvent, ShowdownError> {
        self.check_moment(moment)?;
        let view = &self.view;
        let final_pick = |(it, made): (&SeatView, &Option<Pick>)| {
            let stand_in = it.is_in_play().then_some(Personality::Wildcard);
            let chooser = it.computer().or(stand_in).filter(|_| !it.has_left);
            made.or_else(|| Some(choose(view, it.seat, chooser?))).filter(|&it| it != Pick::NoGuess)
        };
        let picks = view.seats().iter().zip(&self.picks).map(final_pick).collect();
        self.resolve(picks)
    }

    /// A player or a ghost leaves. The picks that were aimed at them are handed back.
    ///
    /// # Errors
    ///
    /// If the game is over, or nobody is at that seat.
    pub fn leave(&mut self, seat: Seat) -> Result<&ShowdownEvent, ShowdownError> {
        self.view.present(seat)?;
        self.picks[seat.index()] = None;
        let picks = (0..).map(Seat).zip(&mut self.picks);
        let handed_back = picks
            .filter_map(|(other, pick)| pick.take_if(|it| it.target() == Some(seat)).map(|_| other))
            .collect();
        self.view.follow(ShowdownStep::Left(seat, handed_back))
    }

    /// A person gives their seat to a computer player. A pick that they have made stands.
    ///
    /// # Errors
    ///
    /// If the game is over, or no person has that seat.
    pub fn hand_over(
        &mut self,
        seat: Seat,
        to: Personality,
    ) -> Result<&ShowdownEvent, ShowdownError> {
        self.view.follow(ShowdownStep::HandedOver(seat, to))
    }

    /// A person takes back the seat that they handed over.
    ///
    /// # Errors
    ///
    /// If the game is over, or that seat was not handed over.
    pub fn take_back(&mut self, seat: Seat) -> Result<&ShowdownEvent, ShowdownError> {
        self.view.follow(ShowdownStep::TookBack(seat))
    }

    fn check_moment(&self, moment: Moment) -> Result<(), ShowdownError> {
        match self.view.winner() {
            _ if moment != self.view.moment() => Err(ShowdownError::Stale),
            Some(_) => Err(ShowdownError::GameOver),
            None => Ok(()),
        }
    }

    /// Everyone's damage is added up and taken together, so whoever falls still lands their blow.
    pub(super) fn resolve(
        &mut self,
        picks: Vec<Option<Pick>>,
    ) -> Result<&ShowdownEvent, ShowdownError> {
        self.view.check_picks(&picks)?;
        let strikes = strikes(&picks);
        for &strike in &strikes {
            if let Some(victim) = strike.victim() {
                let damage = self.damage(strike);
                self.healths[victim.index()] = self.healths[victim.index()].minus(damage);
            }
        }
        let mut fates = Vec::with_capacity(self.view.in_play.len());
        fates.extend(victims(&strikes).iter().map(|seat| {
            let (health, before) = (self.healths[seat.index()], self.view[seat].condition);
            let after = health.condition(Rules::STANDARD);
            let (decay_before, decay_after) =
                (self.view[seat].decay, (after == Condition::Zombie).then(|| Decay::of(health)));
            Fate {
                seat,
                outcome: health.outcome(before.is_alive()),
                before,
                after,
                decay_before,
                decay_after,
            }
        }));
        let photo_finish = self.photo_finish(&mut fates);
        self.picks.fill(None);
        let event = self.view.close(picks, strikes, fates, photo_finish);
        for ghost in event.round().into_iter().flat_map(|round| &round.risen) {
            self.healths[ghost.index()] = Health::RISEN;
        }
        Ok(event)
    }

    fn damage(&mut self, strike: Strike) -> u16 {
        let stakes = stakes(self.view.rounds_played() + 1);
        let thrown_by = |seat: Seat| stakes * self.view[seat].multiplier.unwrap_or(1);
        let (base, times) = match strike {
            Strike::Light { by, .. } => (0, thrown_by(by)),
            Strike::Heavy { by, .. } | Strike::CameBack { by, .. } => (HEAVY, thrown_by(by)),
            Strike::Toppled(_) => (0, stakes),
            Strike::Spooked(_) => (0, 1),
            Strike::Bounced { .. } => return 0,
        };
        (base + u16::from(self.dice.roll().0)) * times
    }

    /// If all who were left have fallen, the one with the most health stays standing, barely.
    fn photo_finish(&self, fates: &mut [Fate]) -> Option<Seat> {
        let fallen = fates.iter().filter(|fate| fate.outcome.is_kill()).count();
        if fallen < self.view.in_play.len() {
            return None;
        }
        let fate = fates.iter_mut().min_by_key(|fate| Reverse(self.healths[fate.seat.index()]))?;
        (fate.outcome, fate.after) = (Outcome::Hit, fate.before.max(Condition::Critical));
        fate.decay_after = fate.decay_before.and(Some(Decay::FallingApart));
        Some(fate.seat)
    }
}

impl<D> fmt::Debug for Showdown<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Showdown").field("view", &self.view).finish_non_exhaustive()
    }
}
