//! The reducer: it applies one action, and works out what follows from the change to the page.

use std::rc::Rc;

use game_logic::Unicode;
use rand::Rng;
use referee::Outside;

use crate::{
    AppAction, Chore, Context, Effect, Guard, Page,
    guard::GUARD_MILLISECONDS,
    parts::Parts,
    schedule::{Schedule, Timer},
    view,
};

pub(crate) struct State {
    parts: Parts,
    schedule: Schedule,
    /// As the last action left it.
    page: Rc<Page>,
    unicode: &'static dyn Unicode,
    /// Why each request came to nothing, whether or not the page said so.
    #[cfg(test)]
    pub declines: Vec<referee::Declined>,
}

impl State {
    pub fn new(unicode: &'static dyn Unicode) -> Self {
        let parts = Parts::default();
        let page = Rc::new(view::page(&parts, view::screen(&parts, None), None));
        Self {
            parts,
            schedule: Schedule::default(),
            page,
            unicode,
            #[cfg(test)]
            declines: Vec::new(),
        }
    }

    /// It is the same `Rc` for as long as nothing on it changes.
    pub const fn page(&self) -> &Rc<Page> {
        &self.page
    }

    /// Applies an action, and returns what should happen next. The time and the random numbers are
    /// arguments, so the same ones give the same result.
    pub fn reduce(
        &mut self,
        action: AppAction,
        now: u64,
        random: &mut dyn Rng,
    ) -> (Vec<Chore>, Vec<Effect>) {
        // The styles stop a tap, but not a key.
        if action.is_guarded() && self.page.guard != Guard::Down {
            return Default::default();
        }
        let outside = Outside { unicode: self.unicode, random };
        let mut context =
            Context::new(now, outside, self.parts.settings, self.parts.interface.is_still);
        let guard = match action {
            AppAction::TimerEnded(Timer::LowerGuard) => Guard::Down,
            _ => self.page.guard,
        };
        let is_typing = action.is_typing();
        if self.is_current(&action) {
            self.parts.reduce(action, &mut context);
        }
        #[cfg(test)]
        self.declines.extend(context.reports.iter().filter_map(|report| match *report {
            crate::Report::Declined(cause) => Some(cause),
            _ => None,
        }));
        let mut page = self.parts.draw(&self.page, &mut context);
        let raised = if is_typing {
            Guard::Down
        } else {
            Guard::between(&self.page, &page, &context.effects)
        };
        page.guard = guard.max(raised);
        self.start_timers(&page, raised, &mut context.chores);
        page.follow_up(&self.page, &mut context.effects);
        if page != *self.page {
            self.page = Rc::new(page);
        }
        (context.chores, context.effects)
    }

    /// False for the end of a pause that is no longer being waited out.
    fn is_current(&mut self, action: &AppAction) -> bool {
        match *action {
            AppAction::TimerEnded(Timer::Pause(pause)) => return self.schedule.is_due(pause),
            AppAction::TimerEnded(Timer::RoomTick) => self.schedule.note_tick(),
            _ => {}
        }
        true
    }

    fn start_timers(&mut self, page: &Page, raised: Guard, chores: &mut Vec<Chore>) {
        let Parts { source, rooms, play, interface, settings, .. } = &self.parts;
        // In a room other people are watching, whatever covers this screen.
        let is_watched = source.is_in_room()
            || play.is_winding_up()
            || (page.screen.is_game() && !interface.hides_game());
        let pause = play.next_pause(source, settings.pace).filter(|_| is_watched);
        self.schedule.follow(pause, rooms.needs_ticks(source), chores);
        if raised != Guard::Down {
            chores.push(Chore::StartTimer(Timer::LowerGuard, GUARD_MILLISECONDS));
        }
    }
}
