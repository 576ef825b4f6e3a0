//! Games of turns: a turn that is played was chosen, and one that was chosen in time is played.

use game_logic::{Event, GameId, Punch, Seat, Turn};

use super::{Audit, Chooser, Situation, credit::Mover};
use crate::{testing::stage_on, *};

pub(super) struct Choice {
    pub by: Chooser,
    game: GameId,
    /// How many events the chooser had seen.
    after: usize,
    seat: Seat,
    target: Seat,
    punch: Punch,
    lined_up: Option<LineUp>,
}

impl Audit {
    pub(super) fn note_choice(
        &mut self,
        by: Chooser,
        action: &AppAction,
        before: &Page,
        after: &Page,
    ) {
        let (AppAction::Play(action), Some(stage)) = (action, stage_on(before)) else { return };
        let lined_up = stage_on(after).and_then(|stage| stage.lined_up);
        if stage.lined_up.is_some() && stage.lined_up != lined_up {
            self.choices.retain(|it| it.by.person != by.person || it.lined_up != stage.lined_up);
        }
        let (punch, lined_up, by) = match *action {
            PlayAction::PlayForGuest(moment) => return self.stood_in.push(moment),
            _ if before.guard != Guard::Down => return,
            PlayAction::Attack(_, punch) => (punch, None, by),
            PlayAction::LineUp(punch) => (punch, lined_up, Chooser { must_arrive: false, ..by }),
            _ => return,
        };
        if let Some((seat, target)) = stage.table.chooser().zip(stage.target()) {
            let (game, after) = (stage.table.id(), stage.table.history().len());
            self.choices.push(Choice { by, game, after, seat, target, punch, lined_up });
        }
    }

    pub(super) fn check_turns(&mut self, before: &Page, old: &Table, new: &Table) {
        assert!(new.history().starts_with(old.history()), "nothing is taken back");
        for (index, event) in new.history().iter().enumerate().skip(old.history().len()) {
            match *event {
                Event::Turn(ref turn) => {
                    self.check_turn(before, old, &new.history()[..index], turn);
                }
                Event::DozedOff(seat) => self.check_doze(old, index, seat),
                Event::TookBack(_) => self.meet(Situation::SeatTakenBack, true),
                Event::HandedOver(..) | Event::Left(_) => {}
            }
        }
    }

    fn check_doze(&mut self, table: &Table, index: usize, seat: Seat) {
        let player = table.evening().player(seat).map(|member| member.id);
        let was_chosen = |it: &Choice| {
            (it.game, it.after, it.by.member) == (table.id(), index, player) && it.by.must_arrive
        };
        assert!(!self.choices.iter().any(was_chosen), "a doze replaced {seat:?}'s move");
        self.meet(Situation::Doze, true);
    }

    fn check_turn(&mut self, before: &Page, old: &Table, earlier: &[Event], turn: &Turn) {
        let (seat, kills) = (turn.attacker, turn.outcome.is_kill().into());
        let is_handed_over = earlier.iter().rev().find_map(|event| match *event {
            Event::HandedOver(it, _) if it == seat => Some(true),
            Event::TookBack(it) if it == seat => Some(false),
            _ => None,
        });
        let player = old.evening().player(seat).unwrap();
        if earlier.last() == Some(&Event::DozedOff(seat)) {
            return self.credit_move(seat, &Mover::Clock, kills);
        } else if is_handed_over == Some(true) {
            return self.credit_move(seat, &Mover::StandIn, kills);
        }
        self.credit_move(seat, &Mover::Member(player), kills);
        if !player.is_person() {
            return;
        }
        let has_phone =
            before.room.as_ref().is_some_and(|it| it.listing.phone_of(player.id).is_some());
        let is_the_hosts = !has_phone || self.stood_in.contains(&old.moment());
        let is_unspent = |it: &Choice| {
            let mut since = earlier.iter().skip(it.after).filter_map(Event::turn);
            it.after <= earlier.len() && since.all(|turn| turn.attacker != seat)
        };
        let choice = self.choices.iter().rev().find(|it| {
            (it.game, it.seat, it.target) == (old.id(), seat, turn.target)
                && turn.punch.is_none_or(|punch| punch == it.punch)
                && it.by.member.map_or(is_the_hosts, |member| member == player.id)
                && is_unspent(it)
        });
        let &Choice { by, lined_up, .. } =
            choice.unwrap_or_else(|| panic!("nobody chose {turn:?}"));
        self.meet(Situation::GuestsLinedUpMove, lined_up.is_some() && by.member.is_some());
        self.meet(Situation::HostsLinedUpMove, lined_up.is_some() && by.member.is_none());
        self.meet(Situation::TurnPlayedForGuest, has_phone && by.member.is_none());
        self.meet(Situation::MoveInGivenSeat, old.evening().substitute(seat).is_some());
        self.meet(Situation::MoveThatMustArrive, by.must_arrive && by.member.is_some());
    }
}
