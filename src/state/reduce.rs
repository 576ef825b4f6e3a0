//! The reducer: it applies one action, and then works out what follows from the change.

use std::{mem, rc::Rc};

use rand::Rng;
use referee::{Outside, Request};
use room::Input;

use super::{
    Announcement, AppAction, Beat, Context, Dialog, Effect, Guard, JoinAction, Lobby, LobbyAction,
    Page, RoomAction, RoomProblem, Screen, State, Timer,
    context::Report,
    guard::{GUARD_MILLISECONDS, Layout},
};

/// How often a room looks at the clock.
pub const TICK_MILLISECONDS: u32 = 250;

impl State {
    /// Applies an action, and returns what should happen next, in order. The time and the random
    /// numbers are arguments, so the same ones give the same result.
    pub fn reduce(&mut self, action: AppAction, now: u64, random: &mut dyn Rng) -> Vec<Effect> {
        // The styles stop a tap, but not a key.
        if action.is_guarded() && self.interface.guard != Guard::Down {
            return Vec::new();
        }
        let (before, next_beat) = (self.page(), self.next_beat());
        let is_typing = matches!(&action, AppAction::Lobby(action) if action.is_typing());
        let needs_tick = matches!(action, AppAction::Room(RoomAction::Network(Input::Tick)))
            || !self.session.ticks();
        let mut context = Context {
            now,
            outside: Outside { unicode: self.unicode, random },
            pace: self.settings.pace,
            is_still: self.interface.is_still,
            knows_showdown: self.settings.knows_showdown,
            effects: Vec::new(),
            must_save: false,
            must_store_room: false,
            reports: Vec::new(),
        };
        let held = self.session.held_move();
        self.apply(action, &mut context);
        context.pace = self.settings.pace;
        self.session.settle(&mut context);
        if let Some(mode) = self.session.hosted_mode() {
            self.lobby.remember_mode(mode, &mut context);
        }

        context.must_store_room |= self.session.is_in_room() && self.session.held_move() != held;

        let page = self.page();
        if matches!(&page.screen, Screen::Showdown(stage) if !stage.is_teaching) {
            context.must_save |= !mem::replace(&mut self.settings.knows_showdown, true);
        }
        self.interface.follow(&before, &page, now);
        for report in mem::take(&mut context.reports) {
            self.hear_report(report, &before, &mut context);
        }
        // Whatever is stored is stored before anyone sees or hears of it.
        let mut effects = self.storing(&context);
        effects.append(&mut context.effects);
        if self.settings.muted {
            effects.retain(|effect| !matches!(effect, Effect::Play(_)));
        }
        if !page.is_announced() {
            effects.retain(|effect| !matches!(effect, Effect::Speak(_)));
            effects.extend(before.is_announced().then_some(Effect::Hush));
        }
        if page.screen.name() != before.screen.name() {
            effects.push(Effect::ShowScreen(page.screen.name()));
        }
        if needs_tick && self.session.ticks() {
            effects.push(Effect::StartTimer(Timer::RoomTick, TICK_MILLISECONDS));
        }
        let guard = Layout::of(&self.page()).guard_after(&Layout::of(&before), &effects);
        if guard != Guard::Down && !is_typing {
            self.interface.guard = self.interface.guard.max(guard);
            effects.push(Effect::StartTimer(Timer::LowerGuard, GUARD_MILLISECONDS));
        }
        effects.extend(match (next_beat, self.next_beat()) {
            (before, now) if before == now => None,
            (_, Some((beat, pause))) => Some(Effect::StartTimer(Timer::NextBeat(beat), pause)),
            (before, None) => before.map(|(beat, _)| Effect::StopTimer(Timer::NextBeat(beat))),
        });
        effects
    }

    fn apply(&mut self, action: AppAction, context: &mut Context) {
        match action {
            AppAction::Lobby(action) => {
                if matches!(action, LobbyAction::SetCharacter(..)) {
                    self.interface.dialog = None;
                }
                self.lobby.reduce(action, context);
            }
            AppAction::Play(action) => {
                self.interface.close_questions();
                self.session.reduce_play(action, context);
            }
            AppAction::Round(action) => {
                self.interface.close_questions();
                self.session.reduce_round(action, context);
            }
            AppAction::Ask(request) => {
                if !matches!(request, Request::SetClock(_)) {
                    self.interface.close_questions();
                }
                self.session.ask(request, context);
            }
            AppAction::Room(action) => {
                match action {
                    RoomAction::Depart => self.interface.close_questions(),
                    RoomAction::Resume(_, Some(_)) => self.storage.note_spare(),
                    _ => {}
                }
                self.session.reduce_room(action, context);
            }
            AppAction::Join(action) => {
                self.interface.dialog.take_if(|_| matches!(action, JoinAction::Open));
                self.session.reduce_join(action, context);
            }
            AppAction::Daily(action) => {
                self.interface.dialog = None;
                self.session.reduce_daily(action, self.interface.today(), &self.calendar, context);
            }
            AppAction::Interface(action) => self.interface.reduce(action, context),
            AppAction::Storage(action) => self.reduce_storage(action, context),
            AppAction::Start | AppAction::OpenRoom if !self.session.is_free() => {}
            AppAction::Start => {
                if let Some(entrants) = self.lobby.check(context) {
                    self.session.start(entrants, self.lobby.roster.mode, None, context);
                    self.leave_lobby();
                }
            }
            AppAction::OpenRoom => {
                if let Some(own) = self.lobby.check_for_room(context) {
                    self.session.open_room(&own, self.lobby.roster.mode, context);
                    self.leave_lobby();
                }
            }
            AppAction::PlayRung(rung) => self.start_rung(rung, context),
            AppAction::ChangeSettings(settings) => {
                (self.settings, context.must_save) = (settings, true);
            }
            AppAction::ClearHallOfFame => {
                (self.hall_of_fame, context.must_save) = (Rc::default(), true);
                self.interface.dialog = Some(Dialog::HallOfFame);
            }
            AppAction::TimerEnded(Timer::LowerGuard) => self.interface.guard = Guard::Down,
            AppAction::TimerEnded(Timer::NextBeat(beat)) => {
                if self.next_beat().is_some_and(|(due, _)| due == beat) {
                    self.session.take_beat(context);
                }
            }
            AppAction::TimerEnded(Timer::RoomTick) => {}
        }
    }

    /// It may follow a game that is over, or a rung that the person is out of.
    fn start_rung(&mut self, rung: usize, context: &mut Context) {
        if self.session.may_start_rung()
            && let Some((entrants, rules)) = self.ladder.attempt(rung, self.unicode)
        {
            self.session.start(entrants, rules.into(), Some(rung), context);
            self.leave_lobby();
        }
    }

    fn leave_lobby(&mut self) {
        self.lobby = Lobby::new(self.lobby.roster.clone());
        (self.interface.notice, self.interface.dialog) = (None, None);
    }

    fn hear_report(&mut self, report: Report, before: &Page, context: &mut Context) {
        match report {
            // The count is stored with the game that it counts, so no reload counts it again.
            Report::Finished { ending, rung } => {
                Rc::make_mut(&mut self.hall_of_fame).add_game(&ending, self.unicode);
                rung.inspect(|&rung| self.ladder.count(rung, &ending));
            }
            Report::Daily(result) => Rc::make_mut(&mut self.calendar).count(result),
            Report::Pace(pace) => self.settings.pace = pace,
            Report::Notice(notice) => self.interface.notice = Some(notice),
            Report::Declined(cause) => {
                let problem = Announcement::Room(RoomProblem::from(cause));
                context.point_out(problem, before.declined == Some(cause));
                self.interface.declined = Some(cause);
            }
            Report::Reacted(from, reaction) => self.interface.float(from, reaction, context.now),
        }
    }

    /// What happens next with no tap, and the pause before it.
    fn next_beat(&self) -> Option<(Beat, u32)> {
        // In a room other people are watching, whatever covers this screen.
        let is_watched = self.session.is_in_room()
            || self.session.is_winding_up()
            || (!self.interface.hides_game() && self.page().screen.is_game());
        self.session.next_beat(self.settings.pace).filter(|_| is_watched)
    }
}
