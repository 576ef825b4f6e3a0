//! Showdowns: a revealed pick was chosen, one that was chosen in time is played, and a phone shows
//! only its own.

use std::mem;

use game_logic::{
    Moment, PublicView, Seat,
    showdown::{Move, Pick, Round, ShowdownEvent},
};
use referee::Wait;

use super::{Audit, Chooser, Situation, credit::Mover};
use crate::{testing::round_on, *};

pub(super) struct ChosenPick {
    pub by: Chooser,
    moment: Moment,
    seat: Seat,
    pick: Pick,
}

impl Audit {
    pub(super) fn note_pick(&mut self, by: Chooser, action: &AppAction, before: &Page) {
        if let &AppAction::Round(RoundAction::UndoChange(moment)) = action {
            let seat = round_on(before).unwrap().picking().unwrap().seat;
            let is_own =
                |it: &&ChosenPick| (it.by.person, it.moment, it.seat) == (by.person, moment, seat);
            let mut own = self.picks.iter().rev().filter(is_own);
            let &ChosenPick { pick, .. } = own.nth(1).expect("there is a change to undo");
            return self.picks.push(ChosenPick { by, moment, seat, pick });
        }
        let &AppAction::Round(RoundAction::Pick(moment, named)) = action else { return };
        let stage = round_on(before).unwrap();
        let (table, Picking { seat, target, .. }) = (&stage.table, stage.picking().unwrap());
        let pick = match (table.is_ghost(seat), named, target) {
            (true, None, _) => Pick::NoGuess,
            (true, Some(guessed), Some(target)) => Pick::Guess(target, guessed),
            (false, Some(Move::Counter), _) => Pick::Counter,
            (false, Some(thrown), Some(target)) => Pick::throwing(thrown, target),
            _ => return,
        };
        self.meet(Situation::ChangedPick, table.has_picked(seat));
        self.meet(Situation::PickForGuest, !table.is_played_here(seat));
        self.picks.push(ChosenPick { by, moment, seat, pick });
    }

    pub(super) fn check_peek(&mut self, person: usize, page: &Page) {
        let Some(stage) = round_on(page) else { return };
        let Some(Picking { seat, peeked: Some(peeked), .. }) = stage.picking() else { return };
        let is_own = |it: &&ChosenPick| {
            (it.by.person, it.moment, it.seat) == (person, stage.table.moment(), seat)
        };
        assert_eq!(self.picks.iter().rfind(is_own).map(|it| it.pick), Some(peeked));
        self.meet(Situation::Peek, true);
    }

    pub(super) fn check_rounds(&mut self, old: &RoundTable, new: &RoundTable) {
        assert!(new.history().starts_with(old.history()), "nothing is taken back");
        assert!(new.rounds_played() <= old.rounds_played() + 1, "every round is drawn");
        self.meet(Situation::ShowdownOnOnePhone, !new.is_in_room());
        self.meet(
            Situation::GhostsLastChance,
            new.time_limit().is_some_and(|it| matches!(it.wait, Wait::Guesses { .. })),
        );
        if old.evening().substitutions != new.evening().substitutions {
            self.excuse_picks();
        }
        for event in &new.history()[old.history().len()..] {
            match event {
                &ShowdownEvent::Picked(seat) => {
                    self.credit.pickers().insert(seat, old.evening().player(seat).unwrap().clone());
                }
                ShowdownEvent::Left { handed_back, .. } => {
                    self.credit.pickers().retain(|seat, _| !handed_back.contains(seat));
                    self.excuse_picks();
                }
                ShowdownEvent::HandedOver(..) | ShowdownEvent::TookBack(_) => self.excuse_picks(),
                ShowdownEvent::Round(round) => self.check_round(old, new, round),
            }
        }
    }

    /// A pick that is on its way may no longer fit, once the seats have changed.
    fn excuse_picks(&mut self) {
        self.picks.iter_mut().for_each(|it| it.by.must_arrive = false);
    }

    fn check_round(&mut self, old: &RoundTable, new: &RoundTable, round: &Round) {
        let pickers = mem::take(self.credit.pickers());
        self.meet(Situation::DozeInShowdown, !round.dozed.is_empty());
        for chosen in self.picks.iter().filter(|it| it.moment == old.moment() && it.by.must_arrive)
        {
            let is_theirs = old.evening().player(chosen.seat).map(|it| it.id) == chosen.by.member;
            let is_dozing =
                new[chosen.seat].computer().is_none() && !pickers.contains_key(&chosen.seat);
            let fits = old.check(chosen.seat, chosen.pick).is_ok();
            assert!(!(is_theirs && fits && is_dozing), "a doze replaced {:?}", chosen.pick);
        }
        for (seat, pick) in round.picks() {
            let holder = old.evening().holder(seat).unwrap();
            let mover = match pickers.get(&seat) {
                _ if !holder.is_person() => Mover::Member(holder),
                Some(picker) => Mover::Member(picker),
                None if new[seat].is_handed_over() => Mover::StandIn,
                None => Mover::Clock,
            };
            if let Mover::Member(member) = mover {
                self.cup.score_pick(new, round, seat, pick, member.id);
            }
            let fallen = round.fates.iter().filter(|fate| fate.outcome.is_kill());
            let kills = fallen.filter(|fate| round.hitters(fate.seat).any(|by| by == seat));
            self.credit_move(seat, &mover, kills.count());

            let is_persons = [old, new].iter().all(|table| table[seat].computer().is_none());
            if is_persons && !round.dozed.contains(&seat) {
                let is_it =
                    |it: &ChosenPick| (it.moment, it.seat, it.pick) == (old.moment(), seat, pick);
                assert!(self.picks.iter().any(is_it), "nobody chose {pick:?} for {seat:?}");
                self.meet(Situation::GhostsGuess, pick.is_ghosts());
            }
        }
    }
}
