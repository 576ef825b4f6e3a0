//! Where this device's game comes from: its own referee, a room, or the Daily. The rest of the
//! state asks and looks in one way, whichever it is.

mod daily_try;

use std::mem;

use referee::{AnyView, Asker, Change, Declined, Ending, Occasion, Referee, Request, Venue};
use room::{Countdown, Farewell, Guest, Host, Hurry, News, Wish};

pub use daily_try::{DailyAction, DailyTries, DailyTry};

use crate::{AnyTable, Calendar, Context, Pace, Report, Seating, records::Finish};

#[derive(Default)]
pub(crate) struct Source {
    pub link: Link,
    pub daily_tries: DailyTries,
    /// The games that this device had as a guest, before it came to host. Each comes back once the
    /// evening that took its place is over.
    pub waiting: Vec<Referee>,
}

/// How this device stands to a room. Each case owns the data that only it needs.
pub(crate) enum Link {
    /// With `None`, in the lobby.
    Alone(Option<Referee>),
    Host(Box<Host>),
    Guest {
        room: Box<Guest>,
        /// It waits, untouched, until the room is over.
        kept: Option<Referee>,
    },
    /// Another tab of this browser has taken the room over.
    Displaced {
        kept: Option<Referee>,
    },
}

impl Default for Link {
    fn default() -> Self {
        Self::Alone(None)
    }
}

impl Source {
    pub const fn is_host(&self) -> bool {
        matches!(self.link, Link::Host(_))
    }

    pub const fn is_in_room(&self) -> bool {
        matches!(self.link, Link::Host(_) | Link::Guest { .. })
    }

    /// Whether a game or a room can be started with nothing lost.
    pub fn is_free(&self) -> bool {
        matches!(self.link, Link::Alone(_)) && self.view().is_none()
    }

    /// What this device's save holds.
    pub fn own(&self) -> Option<&Referee> {
        match &self.link {
            Link::Alone(own) | Link::Guest { kept: own, .. } | Link::Displaced { kept: own } => {
                own.as_ref()
            }
            Link::Host(host) => Some(host.referee()),
        }
    }

    /// The try that has the screen. A room comes before it.
    pub fn open_try(&self) -> Option<&DailyTry> {
        self.daily_tries.open().filter(|_| matches!(self.link, Link::Alone(_)))
    }

    /// The referee of the game on the screen, if it runs on this device.
    pub fn referee(&self) -> Option<&Referee> {
        match &self.link {
            Link::Alone(own) => self.open_try().map(|it| &it.referee).or(own.as_ref()),
            Link::Host(host) => Some(host.referee()),
            Link::Guest { .. } | Link::Displaced { .. } => None,
        }
    }

    fn view(&self) -> Option<AnyView<'_>> {
        match &self.link {
            Link::Guest { room, .. } => room.view(),
            _ => self.referee()?.view(),
        }
    }

    /// The game as this device sees it. It shares what it can with the table `before`.
    pub fn table(&self, before: Option<&AnyTable>) -> Option<AnyTable> {
        let view = self.view()?;
        let (occasion, evening, venue, asker) = match &self.link {
            Link::Host(host) => {
                let listing = host.listing();
                (Occasion::Evening, &listing.evening, listing.venue(), Some(Asker::Host))
            }
            Link::Guest { room, .. } => {
                let listing = room.listing()?;
                (Occasion::Evening, &listing.evening, listing.venue(), listing.asker(room.pass()))
            }
            Link::Alone(_) | Link::Displaced { .. } => {
                let referee = self.referee()?;
                (referee.occasion(), referee.evening(), Venue::OnePhone, Some(Asker::Host))
            }
        };
        let unmasked = self.open_try().map_or(Vec::new(), DailyTry::unmasked);
        let seating =
            Seating::new(view, occasion, evening.clone(), venue, asker).with_unmasked(unmasked);
        Some(AnyTable::after(before, view, seating))
    }

    /// The milliseconds since the latest turn or round, while other screens may still be showing it.
    /// One device has no others, and shows only what has just been played.
    pub fn age(&self, is_restored: bool) -> Option<u32> {
        match &self.link {
            Link::Host(host) => host.age(),
            Link::Guest { room, .. } => room.age(),
            Link::Alone(_) | Link::Displaced { .. } => (!is_restored).then_some(0),
        }
    }

    /// A guest keeps up with the host's.
    pub fn pace(&self, setting: Pace) -> Pace {
        match &self.link {
            Link::Guest { room, .. } if room.listing().is_some_and(|it| it.is_fast) => Pace::Fast,
            Link::Guest { .. } => Pace::Normal,
            _ => setting,
        }
    }

    pub fn countdown(&self) -> Option<Countdown> {
        match &self.link {
            Link::Host(host) => host.countdown(),
            Link::Guest { room, .. } => room.countdown(),
            Link::Alone(_) | Link::Displaced { .. } => None,
        }
    }

    /// Takes a request to the referee, on this device or the host's. A room's answer comes as news.
    pub fn ask(&mut self, request: &Request, context: &mut Context) -> Result<(), Declined> {
        let referee = match (&mut self.link, self.daily_tries.open_mut()) {
            (Link::Host(host), _) => return host.ask(request, &mut context.outside, context.now),
            (Link::Guest { room, .. }, _) => {
                room.wish(Wish::Request(request.clone()), context.now);
                return Ok(());
            }
            (Link::Alone(_), Some(daily_try)) if daily_try.is_finished() => {
                return Err(Declined::Late);
            }
            (Link::Alone(_), Some(DailyTry { referee, .. })) | (Link::Alone(Some(referee)), _) => {
                referee
            }
            (Link::Alone(None) | Link::Displaced { .. }, _) => return Err(Declined::Late),
        };
        let changes = referee.ask(Asker::Host, request, &Venue::OnePhone, &mut context.outside)?;
        changes.into_iter().for_each(|change| self.note(change, context));
        Ok(())
    }

    /// Takes in what has happened in the room. Returns whether the captain asked to skip.
    pub fn hear_news(&mut self, context: &mut Context) -> bool {
        let news = match &mut self.link {
            Link::Host(host) => host.take_news(),
            Link::Guest { room, .. } => room.take_news(),
            Link::Alone(_) | Link::Displaced { .. } => return false,
        };
        let mut must_skip = false;
        for news in news {
            match news {
                News::Changed(change) => self.note(change, context),
                News::Reacted(from, reaction) => {
                    context.reports.push(Report::Reacted(from, reaction));
                }
                News::Declined(cause) => context.report_declined(cause),
                News::Hurried(Hurry::Skip) => must_skip = true,
                News::Hurried(Hurry::Faster) => context.set_pace(Pace::Fast),
                News::Hurried(Hurry::Slower) => context.set_pace(Pace::Normal),
            }
        }
        if let Link::Host(host) = &mut self.link {
            host.set_fast(context.settings.pace != Pace::Normal);
        }
        must_skip
    }

    fn note(&mut self, change: Change, context: &mut Context) {
        context.must_save = true;
        match change {
            // A try at the Daily goes on to its last names.
            Change::Finished(_) if self.open_try().is_some() => {}
            Change::Finished(ending) => {
                context.finishes.push(match self.referee().and_then(|it| it.occasion().rung()) {
                    Some(rung) => Finish::Rung(rung, ending),
                    None => Finish::Game(ending),
                });
            }
            // One phone has no list to go back to, so its evening ends with its last game.
            Change::Ended if !self.is_in_room() => self.link = Link::Alone(None),
            Change::Arranged
            | Change::Started
            | Change::Played(_)
            | Change::Repicked
            | Change::Ended => {}
        }
    }

    /// Whether a rung may start: in the lobby, after a game, or once the person is out of a rung.
    pub fn may_start_rung(&self) -> bool {
        let is_decided = |own: &Referee| own.view().is_none_or(|it| own.occasion().is_decided(it));
        self.open_try().is_none()
            && matches!(&self.link, Link::Alone(own) if own.as_ref().is_none_or(is_decided))
    }

    /// Begins an evening or a rung on this device.
    pub fn start(&mut self, referee: Referee, context: &mut Context) {
        // A rung that the person is out of counts, though its computers have not finished.
        if let Some(lost) = self.own()
            && let Some(view) = lost.view().filter(|&view| !lost.occasion().is_over(view))
        {
            context.finishes.push(Finish::Game(Ending::of(lost.evening(), view)));
        }
        (self.link, context.must_save) = (Link::Alone(Some(referee)), true);
    }

    /// Takes what a save holds. A host hands it back if it is not the room's evening.
    pub fn load(
        &mut self,
        saved: Option<Referee>,
        context: &mut Context,
    ) -> Result<(), Option<Box<Referee>>> {
        match (&mut self.link, saved) {
            (Link::Host(host), Some(referee)) => {
                return host.replace_referee(referee).map_err(Some);
            }
            (Link::Host(_), None) => return Err(None),
            (Link::Guest { kept, .. }, saved) => *kept = saved,
            (Link::Alone(own) | Link::Displaced { kept: own }, saved) => {
                (*own, context.is_restored) = (saved, true);
            }
        }
        Ok(())
    }

    pub fn bring_back_waiting(&mut self, context: &mut Context) {
        if let Link::Alone(own @ None) = &mut self.link
            && let Some(waiting) = self.waiting.pop()
        {
            (*own, context.must_save, context.is_restored) = (Some(waiting), true, true);
        }
    }

    /// Takes the link apart, into what the save holds and what is left to say to its room.
    pub fn unlink(&mut self, now: u64) -> (Option<Referee>, Option<Farewell>) {
        match mem::take(&mut self.link) {
            Link::Alone(kept) | Link::Displaced { kept } => (kept, None),
            Link::Guest { room, kept } => (kept, Some(room.leave(now))),
            Link::Host(host) => {
                let (referee, farewell) = host.close();
                (Some(referee), Some(farewell))
            }
        }
    }

    pub fn reduce_daily(
        &mut self,
        action: DailyAction,
        calendar: &Calendar,
        context: &mut Context,
    ) {
        if matches!(self.link, Link::Alone(_)) {
            self.daily_tries.reduce(action, calendar, context);
        }
    }
}
