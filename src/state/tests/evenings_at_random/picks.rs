//! The audit of Showdowns: a revealed pick was chosen, and a phone shows only its own.

use game_logic::{
    Moment, PublicView, Seat,
    showdown::{Move, Pick},
};

use super::audit::Audit;
use crate::state::{tests::playing::round_on, *};

pub struct ChosenPick {
    phone: usize,
    moment: Moment,
    seat: Seat,
    pick: Pick,
}

impl Audit {
    pub fn note_pick(&mut self, phone: usize, action: &AppAction, before: &Page) {
        let (&AppAction::Round(RoundAction::Pick(moment, named)), Guard::Down) =
            (action, before.guard)
        else {
            return;
        };
        let RoundStage { table, picking, .. } = round_on(before).unwrap();
        let Picking { seat, target, .. } = picking.unwrap();
        let pick = match (table.is_ghost(seat), named, target) {
            (true, None, _) => Pick::NoGuess,
            (true, Some(guessed), Some(target)) => Pick::Guess(target, guessed),
            (false, Some(Move::Counter), _) => Pick::Counter,
            (false, Some(thrown), Some(target)) => Pick::throwing(thrown, target),
            _ => return,
        };
        self.meet("a changed pick", table.has_picked(seat));
        self.meet("a pick for a guest", !table.is_played_here(seat));
        self.picks.push(ChosenPick { phone, moment, seat, pick });
    }

    pub fn check_peek(&mut self, phone: usize, page: &Page) {
        let Some(RoundStage { table, picking: Some(picking), .. }) = round_on(page) else { return };
        if let Some(peeked) = picking.peeked {
            let is_own = |it: &&ChosenPick| {
                (it.phone, it.moment, it.seat) == (phone, table.moment(), picking.seat)
            };
            assert_eq!(self.picks.iter().rfind(is_own).map(|it| it.pick), Some(peeked));
        }
        self.meet("a peek", picking.peeked.is_some());
    }

    pub fn check_rounds(&mut self, before: &Page, old: &RoundTable, new: &RoundTable) {
        assert!(new.history().starts_with(old.history()), "nothing is taken back");
        self.meet("a Showdown on one phone", before.room.is_none());
        let Some(round) = new.rounds().nth(old.rounds_played() as usize) else { return };
        assert_eq!(round.number, new.rounds_played(), "every round is drawn");
        self.meet("a doze in a Showdown", !round.dozed.is_empty());
        for (seat, pick) in round.picks() {
            let is_persons = [old, new].iter().all(|table| table[seat].computer().is_none());
            if is_persons && !round.dozed.contains(&seat) {
                let is_it =
                    |it: &ChosenPick| (it.moment, it.seat, it.pick) == (old.moment(), seat, pick);
                assert!(self.picks.iter().any(is_it), "nobody chose {pick:?} for {seat:?}");
                self.meet("a ghost's guess", pick.is_ghosts());
            }
        }
    }
}
