//! One game on this screen: its table, and the move that is being chosen.

use game_logic::{Action, Event, Moment, Punch, Seat, TargetError};
use referee::{Declined, Request};

use super::{Aim, LineUp, Table, WindUp, line_up::Lapse};
use crate::state::{Announcement, Context, Cue, Effect, Pace, Speech};

pub(super) struct Play {
    table: Table,
    /// While a blow winds up, the table that it will land on.
    landing: Option<(WindUp, Table)>,
    choice: Choice,
    /// While the host takes a guest's turn, the aim for that. The host's own choice waits.
    standing_in: Option<Aim>,
    /// Why the last attack was refused, or a lined-up one dropped.
    pub(super) slip: Option<Slip>,
    /// The event that the pictures are acting out. A game that was loaded has none.
    pub(super) animated: Option<Event>,
    /// Whether "Skip" was pressed, and has not yet come to a person's turn or death.
    pub(super) is_skipping: bool,
}

/// A lined-up move is the aim, so the button cannot name one target while another is hit.
enum Choice {
    Aiming(Aim),
    LinedUp(LineUp),
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
    AimAt(Seat),
    /// With the seat whose name reads so on this screen, which the rules may know by another.
    TypeTarget(String, Option<Seat>),
    Attack(Moment, Punch),
    /// Commits the next attack in advance, in a room.
    LineUp(Punch),
    CancelLineUp,
    /// The host takes this one turn for the guest whose turn it is.
    PlayForGuest(Moment),
    Skip,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    Target(TargetError),
    Declined(Declined),
    /// The chooser tapped their own card. Only typing their own name forfeits.
    OwnCard,
    /// The same in a Showdown, which has no forfeit.
    OwnCardInShowdown,
    /// A Jab, a Smash or a guess was pressed with no card chosen.
    NoCard,
    /// A pick was aimed at this player, who has left.
    PickHandedBack(Seat),
    /// This player has turned or gone out since the move was lined up.
    LineUpDropped(Seat),
}

impl Play {
    pub(super) fn new(table: Table) -> Self {
        let choice = Choice::Aiming(Aim::at_first(&table));
        Self {
            table,
            landing: None,
            choice,
            standing_in: None,
            slip: None,
            animated: None,
            is_skipping: false,
        }
    }

    pub(super) fn table(&self) -> Table {
        self.table.clone().standing_in(self.standing_in.is_some())
    }

    pub(super) fn wind_up(&self) -> Option<WindUp> {
        self.landing.as_ref().map(|&(wind_up, _)| wind_up)
    }

    pub(super) fn aim(&self) -> Aim {
        match (&self.standing_in, &self.choice) {
            (Some(aim), _) | (None, Choice::Aiming(aim)) => aim.clone(),
            (None, Choice::LinedUp(lined_up)) => Aim::Seat(lined_up.target),
        }
    }

    pub(super) const fn lined_up(&self) -> Option<LineUp> {
        if let Choice::LinedUp(lined_up) = self.choice { Some(lined_up) } else { None }
    }

    /// Returns the move, if the action commits one.
    pub(super) fn reduce(&mut self, action: PlayAction, context: &mut Context) -> Option<Request> {
        let table = self.table();
        match action {
            // The turn that is on the screen has been played.
            PlayAction::PlayForGuest(_) if self.landing.is_some() => {}
            _ if self.landing.is_some() && table.can_act() => {}
            PlayAction::AimAt(seat) => self.tap(seat, context),
            PlayAction::TypeTarget(text, shown) => {
                let named =
                    shown.map_or_else(|| table.find_target(&text, context.outside.unicode), Ok);
                self.set_aim(Aim::Typed(text, named));
            }
            PlayAction::Attack(moment, punch) if moment == table.moment() && table.can_act() => {
                let target = self.checked_target(context)?;
                self.set_aim(self.aim());
                return Some(Request::Act(moment, Action::Punch(target, punch)));
            }
            PlayAction::LineUp(punch) if table.can_line_up() => {
                let target = self.checked_target(context)?;
                self.restore_line_up(LineUp::new(&table, target, punch));
            }
            PlayAction::CancelLineUp => self.choice = Choice::Aiming(Aim::at_first(&self.table)),
            PlayAction::PlayForGuest(moment) if moment == table.moment() && !table.can_act() => {
                self.standing_in = Some(Aim::at_first(&table.standing_in(true)));
            }
            PlayAction::Skip => self.is_skipping = table.is_computers_turn(),
            PlayAction::Attack(..) | PlayAction::LineUp(_) | PlayAction::PlayForGuest(_) => {}
        }
        None
    }

    fn tap(&mut self, seat: Seat, context: &mut Context) {
        match self.table().chooser() {
            None => {}
            Some(chooser) if chooser == seat => self.refuse(Slip::OwnCard, context),
            // Tapping the target again is no change of mind.
            Some(_)
                if !self.table().can_act()
                    && self.lined_up().is_some_and(|it| it.target == seat) => {}
            Some(_) => {
                self.set_aim(Aim::Seat(seat));
                self.checked_target(context);
            }
        }
    }

    fn set_aim(&mut self, aim: Aim) {
        let table = self.table();
        match &mut self.standing_in {
            _ if table.chooser().is_none() => return,
            Some(standing_in) => *standing_in = aim,
            None => self.choice = Choice::Aiming(aim),
        }
        self.slip = None;
        // Whoever is choosing needs the cards more than the last turn's animation.
        self.animated.take_if(|_| table.can_act());
    }

    /// The target, or else says why there is none.
    fn checked_target(&mut self, context: &mut Context) -> Option<Seat> {
        let target = self.aim().target(&self.table);
        target.map_err(|cause| self.refuse(Slip::Target(cause), context)).ok()
    }

    pub(super) fn refuse(&mut self, slip: Slip, context: &mut Context) {
        context.point_out(Announcement::Slip(self.table.any(), slip), self.slip == Some(slip));
        self.slip = Some(slip);
    }

    pub(super) fn restore_line_up(&mut self, lined_up: LineUp) {
        if let Ok(lined_up) = lined_up.check(&self.table) {
            (self.choice, self.slip) = (Choice::LinedUp(lined_up), None);
        }
    }

    pub(super) fn take_due_line_up(&mut self) -> Option<Request> {
        let LineUp { target, punch, .. } =
            self.lined_up().filter(|_| self.table.is_viewers_turn())?;
        self.choice = Choice::Aiming(Aim::Seat(target));
        Some(Request::Act(self.table.moment(), Action::Punch(target, punch)))
    }

    /// The play for this table: the one `before` if the table goes on from it, and else a new one.
    /// `is_live` says whether the change has only just happened.
    pub(super) fn following(
        before: Option<Self>,
        table: Table,
        is_live: bool,
        context: &mut Context,
    ) -> Self {
        let migrated = before.as_ref().and_then(|it| it.lined_up()?.migrated(&it.table, &table));
        let mut before = before.filter(|before| table.goes_on_from(&before.table));
        if let Some(play) = &mut before
            && play.landing.as_ref().is_some_and(|(_, landed)| landed.moment() != table.moment())
        {
            play.land(context);
        }
        match before.filter(|before| table.goes_on_from(&before.table)) {
            Some(before @ Self { landing: Some((wind_up, _)), .. }) => {
                Self { landing: Some((wind_up, table)), ..before }
            }
            Some(before) if before.table.moment() != table.moment() => {
                let has_time = is_live
                    && context.pace == Pace::Normal
                    && !(context.is_still || before.is_skipping);
                let Some(wind_up) = WindUp::between(&before.table, &table).filter(|_| has_time)
                else {
                    return before.advance(table, context);
                };
                context.effects.push(Effect::Play(Cue::WindUp(wind_up.milliseconds)));
                Self { landing: Some((wind_up, table)), animated: None, ..before }
            }
            Some(before) if before.table.viewer() == table.viewer() => Self { table, ..before },
            Some(before) => {
                context.effects.extend(turn_call(&table));
                Self { animated: before.animated, ..Self::new(table) }
            }
            None => {
                context.effects.push(Effect::Announce(Announcement::Table(table.clone())));
                context.effects.extend(turn_call(&table));
                let mut play = Self::new(table);
                migrated.into_iter().for_each(|lined_up| play.restore_line_up(lined_up));
                play
            }
        }
    }

    /// Shows the blow that has been winding up. False if there is none.
    pub(super) fn land(&mut self, context: &mut Context) -> bool {
        let Some((_, table)) = self.landing.take() else { return false };
        *self = self.advance(table, context);
        true
    }

    /// Moves on to a later table, and shows its last event unless that is being skipped.
    fn advance(&self, table: Table, context: &mut Context) -> Self {
        let is_skipping =
            self.is_skipping && table.is_computers_turn() && !table.has_just_struck_a_person();
        let mut next = Self { is_skipping, ..Self::new(table) };
        next.keep_choice(self);
        if next.computer_pause(context.pace) == Some(0) && !next.table.is_in_room() {
            return next;
        }
        next.animated = next.table.history().last().copied();
        let cue = match next.table.acting() {
            None => Some(Cue::Victory),
            Some(_) => next.table.last_turn().map(|turn| Cue::Turn(turn.punch, turn.outcome)),
        };
        context.effects.extend(cue.map(Effect::Play));
        context.effects.extend(turn_call(&next.table));
        context.effects.push(Effect::Announce(Announcement::Table(next.table.clone())));
        context.effects.push(Effect::Speak(Speech::Turn(next.table.clone())));
        next
    }

    /// In a room, the viewer chooses while others play. That choice lasts until their own turn.
    fn keep_choice(&mut self, before: &Self) {
        let table = &self.table;
        let viewer =
            table.viewer().filter(|&it| table.is_in_room() && before.table.viewer() == Some(it));
        let Some(viewer) = viewer else { return };
        let mut turns =
            table.history()[before.table.history().len()..].iter().filter_map(Event::turn);
        if turns.any(|turn| turn.attacker == viewer) {
            return;
        }
        self.slip = before
            .slip
            .filter(|slip| matches!(slip, Slip::LineUpDropped(_)) && table[viewer].is_in_play());
        match &before.choice {
            Choice::Aiming(aim) if aim.is_live(table) && table.chooser().is_some() => {
                self.choice = Choice::Aiming(aim.clone());
            }
            Choice::Aiming(_) => {}
            Choice::LinedUp(lined_up) => match lined_up.check(table) {
                Ok(lined_up) => self.choice = Choice::LinedUp(lined_up),
                Err(Lapse::Changed(seat)) => self.slip = Some(Slip::LineUpDropped(seat)),
                Err(Lapse::Spent) => {}
            },
        }
    }
}

/// In a room nobody hands you the phone, so it tells you when your turn has come.
fn turn_call(table: &Table) -> Option<Effect> {
    (table.is_in_room() && table.can_act()).then_some(Effect::Play(Cue::YourTurn))
}
