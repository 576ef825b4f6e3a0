//! What this device is (alone, a host or a guest), and the game on its screen.

mod aim;
mod asking;
mod attempt;
mod join;
mod line_up;
mod network;
mod on_screen;
mod pacing;
mod play;
mod record;
mod role;
mod showdown;
mod site;
mod stage;
mod status;
mod table;
mod turn_table;
mod wind_up;

use game_logic::{Entrant, GameId, PublicView};
use referee::{Ending, Mode, Referee};
use room::Farewell;

pub use aim::Aim;
pub use attempt::{Attempt, DailyAction};
use join::Joining;
pub use join::{JoinAction, JoinForm, JoinProgress};
pub use line_up::LineUp;
pub use network::RoomAction;
use on_screen::OnScreen;
pub use on_screen::{Beat, HeldMove};
use play::Play;
pub use play::{PlayAction, Slip};
pub use record::{Profile, RoomRecord, StoredPart};
use role::Role;
pub use role::{CLIMBER, Occasion};
use showdown::RoundPlay;
pub use showdown::{OwnPick, Picking, RoundAction, RoundStage, Telling};
use site::Site;
pub use stage::{AnyStage, Stage, Waiting};
pub use status::{Part, RoomProblem, RoomStatus, TimeLeft};
pub use table::{AnyTable, RoundTable, Seating, Shared, Table};
pub use wind_up::WindUp;

use super::{Context, Notice, Pace, context::Report};

#[derive(Default)]
pub struct Session {
    role: Role,
    pub(super) attempt: Option<Attempt>,
    /// Open from "Join a room" until this phone is in. The role carries on beneath it.
    joining: Option<Joining>,
    farewells: Vec<Farewell>,
    play: Option<OnScreen>,
    /// The last game that this device asked to end, which it need not be told of.
    given_up: Option<GameId>,
    profile: Profile,
    site: Site,
}

impl Session {
    /// What this device's save holds.
    pub(super) fn occasion(&self) -> Option<Occasion> {
        self.role.occasion()
    }

    pub(super) const fn is_host(&self) -> bool {
        matches!(self.role, Role::Host(_))
    }

    pub(super) fn hosted_mode(&self) -> Option<Mode> {
        self.role.referee().filter(|_| self.is_host()).map(|referee| referee.evening().mode)
    }

    pub(super) const fn is_in_room(&self) -> bool {
        matches!(self.role, Role::Host(_) | Role::Guest { .. })
    }

    pub(super) const fn is_displaced(&self) -> bool {
        matches!(self.role, Role::Displaced { .. })
    }

    /// Whether a game or a room can be started with nothing lost.
    pub(super) fn is_free(&self) -> bool {
        matches!(self.role, Role::Alone(_)) && self.table(None).is_none()
    }

    pub(super) fn may_start_rung(&self) -> bool {
        self.open_attempt().is_none()
            && matches!(&self.role, Role::Alone(own) if own.as_ref().is_none_or(Occasion::is_decided))
    }

    /// Starts an evening on this device, or a rung of the ladder.
    pub(super) fn start(
        &mut self,
        entrants: Vec<Entrant>,
        mode: Mode,
        rung: Option<usize>,
        context: &mut Context,
    ) {
        let Ok(referee) = Referee::starting_with(entrants, mode, context.outside.random) else {
            return;
        };
        // A rung that the person is out of counts, though its computers have not finished.
        if let Some(lost) = self.role.view().filter(|view| view.winner().is_none()) {
            let ending = Ending { view: lost.owned(), credited: None, substituted: Vec::new() };
            context.reports.push(Report::Finished { ending: Box::new(ending), rung: None });
        }
        self.role = Role::Alone(Some(match rung {
            Some(rung) => Occasion::Rung(rung, referee),
            None => Occasion::Evening(referee),
        }));
        (self.play, context.must_save) = (None, true);
    }

    /// Takes what a save holds, with nothing acted out. Another evening ends a hosted room.
    pub(super) fn load(&mut self, occasion: Option<Occasion>, context: &mut Context) {
        let unplaced = match (&mut self.role, occasion) {
            (Role::Host(host), Some(Occasion::Evening(referee))) => {
                let Err(other) = host.replace_referee(referee) else { return };
                Some(Occasion::Evening(*other))
            }
            (Role::Guest { kept, .. }, occasion) => return *kept = occasion,
            (_, occasion) => occasion,
        };
        if self.is_host() {
            self.depart(context);
        }
        if let Role::Alone(own) | Role::Displaced { kept: own } = &mut self.role {
            *own = unplaced;
        }
        self.reset_play();
    }

    /// The game that has the screen. It shares what it can with the table `before`.
    fn table(&self, before: Option<&AnyTable>) -> Option<AnyTable> {
        self.open_attempt().map(|it| it.table(before)).or_else(|| self.role.table(before))
    }

    /// Shows the game as it stands, with nothing acted out.
    fn reset_play(&mut self) {
        self.play = self.table(None).as_ref().map(OnScreen::new);
    }

    /// What happens next with no tap, and the pause before it.
    pub(super) fn next_beat(&self, pace: Pace) -> Option<(Beat, u32)> {
        let has_referee = self.role.referee().is_some() && self.open_attempt().is_none();
        self.play.as_ref()?.next_beat(has_referee, pace)
    }

    pub(super) fn is_winding_up(&self) -> bool {
        matches!(&self.play, Some(OnScreen::Turns(play)) if play.wind_up().is_some())
    }

    pub(super) fn held_move(&self) -> Option<HeldMove> {
        self.play.as_ref()?.held_move()
    }

    /// Brings the room and the screen up to date. It runs after every action.
    pub(super) fn settle(&mut self, context: &mut Context) {
        self.hear_news(context);
        match &mut self.role {
            Role::Host(host) => host.set_fast(context.pace != Pace::Normal),
            Role::Guest { room, .. } => {
                let is_fast = room.listing().is_some_and(|listing| listing.is_fast);
                context.pace = if is_fast { Pace::Fast } else { Pace::Normal };
            }
            Role::Alone(_) | Role::Displaced { .. } => {}
        }
        self.show(context);
        self.take_outputs(context);
    }

    fn show(&mut self, context: &mut Context) {
        let before = self.play.take();
        let old_table = before.as_ref().map(OnScreen::table);
        let table = self.table(old_table.as_ref());
        if table.is_none() && old_table.is_some_and(|it| self.was_abandoned(&it)) {
            context.reports.push(Report::Notice(Notice::Abandoned));
        }
        let is_live = !matches!(&self.role, Role::Guest { room, .. } if !room.is_live());
        self.play = table.map(|table| OnScreen::following(before, &table, is_live, context));
    }

    /// Whether somebody else dropped this guest's game, which is gone. One that was played to its
    /// end while the phone was out of touch has been counted.
    fn was_abandoned(&self, last_seen: &AnyTable) -> bool {
        let Role::Guest { room, .. } = &self.role else { return false };
        last_seen.winner().is_none()
            && self.given_up != Some(last_seen.id())
            && room.listing().is_some_and(|it| it.evening.games == last_seen.evening().games)
    }
}
