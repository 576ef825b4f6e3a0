//! A game of turns on this screen: its table, and the move that is being chosen.

mod aim;
mod line_up;
mod pacing;
mod stage;
mod table;
mod wind_up;

use game_logic::{Action, Event, Moment, Punch, Seat, TargetError};
use referee::{Declined, Request};

pub use aim::Aim;
use line_up::Lapse;
pub use line_up::LineUp;
pub use stage::Stage;
pub use wind_up::WindUp;

use super::{Arrival, on_screen::During};
use crate::{Announcement, Context, Cue, Effect, Pace, Speech, Table};

pub(super) struct TurnPlay {
    table: Table,
    /// While a blow winds up, the table that it will land on.
    landing: Option<(WindUp, Table)>,
    choice: Choice,
    /// While the host takes a guest's turn, the aim for that. The host's own choice waits.
    standing_in: Option<Aim>,
    /// Why the last attack was refused, or a lined-up one dropped.
    slip: Option<Slip>,
    /// The event that the pictures are acting out. A game that was loaded has none.
    animated: Option<Event>,
    /// Whether "Skip" was pressed, and has not yet come to a person's turn or death.
    is_skipping: bool,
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
    /// Nobody aims at their partner.
    Partner(Seat),
    /// A Jab, a Smash or a guess was pressed with no card chosen.
    NoCard,
    /// A pick was aimed at this player, who has left.
    PickHandedBack(Seat),
    /// This player has turned or gone out since the move was lined up.
    LineUpDropped(Seat),
}

impl TurnPlay {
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

    fn aim(&self) -> Aim {
        match (&self.standing_in, &self.choice) {
            (Some(aim), _) | (None, Choice::Aiming(aim)) => aim.clone(),
            (None, Choice::LinedUp(lined_up)) => Aim::Seat(lined_up.target),
        }
    }

    pub(super) const fn lined_up(&self) -> Option<LineUp> {
        if let Choice::LinedUp(lined_up) = self.choice { Some(lined_up) } else { None }
    }

    pub(super) fn stage(&self) -> Stage {
        Stage {
            table: self.table(),
            aim: self.aim(),
            lined_up: self.lined_up(),
            slip: self.slip,
            wind_up: self.wind_up(),
            animated: self.animated,
            is_skipping: self.is_skipping,
        }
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
                self.line_up(LineUp::new(&table, target, punch));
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

    pub(super) fn line_up(&mut self, lined_up: LineUp) {
        if let Ok(lined_up) = lined_up.check(&self.table) {
            (self.choice, self.slip) = (Choice::LinedUp(lined_up), None);
        }
    }

    fn due_line_up(&self) -> Option<LineUp> {
        self.lined_up().filter(|_| self.table.is_viewers_turn())
    }

    pub(super) fn next_pause(&self, has_referee: bool, pace: Pace) -> Option<(During, u32)> {
        if let Some(wind_up) = self.wind_up() {
            return Some((During::WindUp, if self.is_skipping { 0 } else { wind_up.milliseconds }));
        }
        let computers = pacing::before_computer(&self.table, pace, self.is_skipping);
        let lined_up = self.due_line_up().map(|_| pacing::before_lined_up(&self.table));
        Some((During::Outcome, computers.filter(|_| has_referee).or(lined_up)?))
    }

    /// Returns the move that was being waited for, unless that was a blow's landing.
    pub(super) fn end_pause(&mut self, pace: Pace, context: &mut Context) -> Option<Request> {
        if self.land(pace, context) {
            return None;
        }
        let moment = self.table.moment();
        let Some(LineUp { target, punch, .. }) = self.due_line_up() else {
            return Some(Request::ComputerMove(moment));
        };
        self.choice = Choice::Aiming(Aim::Seat(target));
        Some(Request::Act(moment, Action::Punch(target, punch)))
    }

    /// The play for this table: the one `before` if the table goes on from it, and else a new one.
    pub(super) fn following(
        before: Option<Self>,
        table: Table,
        Arrival { age, pace }: Arrival,
        context: &mut Context,
    ) -> Self {
        let mut before = before.filter(|before| table.goes_on_from(&before.table));
        if let Some(play) = &mut before
            && play.landing.as_ref().is_some_and(|(_, landed)| landed.moment() != table.moment())
        {
            play.land(pace, context);
        }
        match before.filter(|before| table.goes_on_from(&before.table)) {
            Some(mut before @ Self { landing: Some((wind_up, _)), .. }) => {
                before.table.follow_seating(&table);
                Self { landing: Some((wind_up, table)), ..before }
            }
            Some(before) if before.table.moment() != table.moment() => {
                // With reduced motion there is none, but for keeping step with a room.
                let is_wanted = pace == Pace::Normal
                    && !before.is_skipping
                    && (table.is_in_room() || !context.is_still);
                let is_under_way =
                    |it: &WindUp| is_wanted && age.is_some_and(|age| age < it.milliseconds);
                let Some(wind_up) = WindUp::between(&before.table, &table).filter(is_under_way)
                else {
                    return before.advance(table, pace, context);
                };
                context.play(Cue::WindUp(wind_up.milliseconds));
                Self { landing: Some((wind_up, table)), animated: None, ..before }
            }
            Some(before) if before.table.viewer() == table.viewer() => Self { table, ..before },
            Some(before) => {
                call_to_act(&table, context);
                Self { animated: before.animated, ..Self::new(table) }
            }
            None => {
                context.effects.push(Effect::Announce(Announcement::Table(table.clone())));
                call_to_act(&table, context);
                Self::new(table)
            }
        }
    }

    /// Shows the blow that has been winding up. False if there is none.
    fn land(&mut self, pace: Pace, context: &mut Context) -> bool {
        let Some((_, table)) = self.landing.take() else { return false };
        *self = self.advance(table, pace, context);
        true
    }

    /// Moves on to a later table, and shows its last event unless that is being skipped.
    fn advance(&self, table: Table, pace: Pace, context: &mut Context) -> Self {
        let is_skipping =
            self.is_skipping && table.is_computers_turn() && !table.has_just_struck_a_person();
        let mut next = Self { is_skipping, ..Self::new(table) };
        next.keep_choice(self);
        if pacing::before_computer(&next.table, pace, is_skipping) == Some(0)
            && !next.table.is_in_room()
        {
            return next;
        }
        next.animated = next.table.history().last().copied();
        let cue = match next.table.acting() {
            None => Some(Cue::Victory),
            Some(_) => next.table.last_turn().map(|turn| Cue::Turn(turn.punch, turn.outcome)),
        };
        cue.into_iter().for_each(|cue| context.play(cue));
        call_to_act(&next.table, context);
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
fn call_to_act(table: &Table, context: &mut Context) {
    if table.is_in_room() && table.can_act() {
        context.play(Cue::YourTurn);
    }
}
