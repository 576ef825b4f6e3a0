//! Takes requests to the referee, on this device or the host's, and hears what came of them.

use game_logic::Personality;
use referee::{Asker, Change, Declined, Request, Venue};
use room::{Hurry, News, Wish};

use super::{OnScreen, PlayAction, Role, RoundAction, Session, Slip};
use crate::state::{Context, Pace, context::Report};

/// The most computer turns that are skipped between two renders.
const SKIPPED_TURNS: usize = 30;

impl Session {
    pub(in crate::state) fn ask(&mut self, request: Request, context: &mut Context) {
        if self.open_attempt().is_some() {
            return self.attempt.iter_mut().for_each(|attempt| attempt.ask(&request, context));
        }
        let is_move = matches!(request, Request::Act(..));
        if let Request::EndGame(game) = request {
            self.given_up = Some(game);
        }
        let changes = match &mut self.role {
            Role::Alone(Some(own)) if own.allows(&request) => {
                own.referee_mut().ask(Asker::Host, &request, Venue::OnePhone, &mut context.outside)
            }
            // Its changes come as news.
            Role::Host(host) => {
                host.ask(&request, &mut context.outside, context.now).map(|()| Vec::new())
            }
            Role::Guest { room, .. } => return room.wish(Wish::Request(request), context.now),
            Role::Alone(_) | Role::Displaced { .. } => return,
        };
        match (changes, &mut self.play) {
            (Ok(changes), _) => changes.into_iter().for_each(|change| self.note(change, context)),
            (Err(cause), Some(OnScreen::Turns(play))) if is_move => {
                play.refuse(Slip::Declined(cause), context);
            }
            (Err(cause), _) => report(cause, context),
        }
    }

    pub(super) fn hear_news(&mut self, context: &mut Context) {
        let news = match &mut self.role {
            Role::Host(host) => host.take_news(),
            Role::Guest { room, .. } => room.take_news(),
            Role::Alone(_) | Role::Displaced { .. } => return,
        };
        for news in news {
            match news {
                News::Changed(change) => self.note(change, context),
                News::Reacted(from, reaction) => {
                    context.reports.push(Report::Reacted(from, reaction));
                }
                News::Declined(cause) => report(cause, context),
                News::Hurried(Hurry::Skip) => self.reduce_play(PlayAction::Skip, context),
                News::Hurried(Hurry::Faster) => context.set_pace(Pace::Fast),
                News::Hurried(Hurry::Slower) => context.set_pace(Pace::Normal),
            }
        }
    }

    fn note(&mut self, change: Change, context: &mut Context) {
        context.must_save = true;
        match change {
            Change::Finished(ending) => {
                context.reports.push(Report::Finished { ending, rung: self.role.rung() });
            }
            // One phone has no list to go back to, so its evening ends with its last game.
            Change::Ended if !self.is_in_room() => self.role = Role::Alone(None),
            Change::Arranged
            | Change::Started
            | Change::Played(_)
            | Change::Repicked
            | Change::Ended => {}
        }
    }

    pub(in crate::state) fn reduce_play(&mut self, action: PlayAction, context: &mut Context) {
        if let Some(OnScreen::Turns(play)) = &mut self.play
            && let Some(request) = play.reduce(action, context)
        {
            self.ask(request, context);
        }
    }

    pub(in crate::state) fn reduce_round(&mut self, action: RoundAction, context: &mut Context) {
        if let Some(OnScreen::Showdown(play)) = &mut self.play
            && let Some(request) = play.reduce(action, context)
        {
            self.ask(request, context);
        }
    }

    /// Takes the beat that is due, and then any computers' moves that follow with no pause.
    pub(in crate::state) fn take_beat(&mut self, context: &mut Context) {
        for _ in 0..SKIPPED_TURNS {
            let Some(play) = &mut self.play else { return };
            // A Tactician thinks for long enough that the browser needs a turn of its own.
            let is_slow = play.table().split().turns().is_some_and(|table| {
                table
                    .acting()
                    .is_some_and(|it| table[it].computer() == Some(Personality::Tactician))
            });
            let Some(request) = play.beat(context) else { return };
            self.ask(request, context);
            self.hear_news(context);
            self.show(context);
            if is_slow || !matches!(self.next_beat(context.pace), Some((_, 0))) {
                return;
            }
        }
    }
}

/// A request that came too late, or that its screen should not have offered, needs no word: the
/// screen has moved on.
pub(super) fn report(cause: Declined, context: &mut Context) {
    if !matches!(cause, Declined::Late | Declined::NotAllowed) {
        context.reports.push(Report::Declined(cause));
    }
}
