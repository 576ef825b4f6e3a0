//! The game on this screen: how far it has been shown, and the move that is being chosen.

mod on_screen;
mod rounds;
mod table;
mod turns;

use std::mem;

use game_logic::{GameId, Personality, PublicView};
use referee::{ByKind, Evening, Request, Script};

use on_screen::OnScreen;
pub use on_screen::{HeldMove, Pause};
pub use rounds::{OnStage, OwnPick, Picking, RoundAction, RoundPhase, RoundStage, Shown};
pub use table::{AnyTable, RoundTable, Seating, Table, TableView};
pub use turns::{Aim, LineUp, PlayAction, Slip, Stage, WindUp};

use crate::{
    Context, Notice, Pace, Report, TimeLeft,
    source::{Link, Source},
};

/// The most computer turns that are skipped between two renders.
const SKIPPED_TURNS: usize = 30;

pub type AnyStage = ByKind<Stage, RoundStage>;

#[derive(Default)]
pub(crate) struct Play {
    on_screen: Option<OnScreen>,
    /// The last game that this device asked to end, which it need not be told of.
    given_up: Option<GameId>,
}

/// How a change to the table reached this device.
#[derive(Clone, Copy)]
struct Arrival {
    /// How many milliseconds ago it was played. With `None`, it is not to be acted out.
    age: Option<u32>,
    pace: Pace,
}

impl Arrival {
    /// The table before its latest turn or round, if the rest of a room is still being shown that
    /// and this screen is not there. It then joins in, and gives nothing away.
    fn missed_start(self, shown: Option<&AnyTable>, table: &AnyTable) -> Option<AnyTable> {
        let is_there =
            shown.is_some_and(|it| it.id() == table.id() && it.played() + 1 >= table.played());
        let age = self.age.filter(|_| table.is_in_room() && !is_there)?;
        let length = match table.split() {
            ByKind::Turns(table) => {
                WindUp::of(&table).filter(|_| self.pace == Pace::Normal)?.milliseconds
            }
            ByKind::Showdown(table) => Script::of(&table)?.milliseconds(),
        };
        (age < length).then(|| table.rewound())?
    }
}

impl Play {
    pub fn stage(&self) -> Option<AnyStage> {
        self.on_screen.as_ref().map(OnScreen::stage)
    }

    pub fn held_move(&self) -> Option<HeldMove> {
        self.on_screen.as_ref()?.held_move()
    }

    pub fn is_winding_up(&self) -> bool {
        matches!(&self.on_screen, Some(OnScreen::Turns(play)) if play.wind_up().is_some())
    }

    /// Whether the next move has a clock could give away what is still being shown.
    pub fn time_left(&self, source: &Source) -> Option<TimeLeft> {
        let is_showing =
            matches!(&self.on_screen, Some(OnScreen::Showdown(play)) if play.is_showing());
        let countdown = source.countdown().filter(|_| !self.is_winding_up() && !is_showing)?;
        let out_of = self.on_screen.as_ref()?.table().time_limit()?.seconds;
        Some(TimeLeft { seconds: countdown.milliseconds.div_ceil(1_000).min(out_of), out_of })
    }

    /// The pause before whatever happens next with no tap.
    pub fn next_pause(&self, source: &Source, setting: Pace) -> Option<Pause> {
        self.on_screen.as_ref()?.next_pause(source.referee().is_some(), source.pace(setting))
    }

    pub fn reduce_turn(&mut self, action: PlayAction, source: &mut Source, context: &mut Context) {
        if let Some(OnScreen::Turns(play)) = &mut self.on_screen
            && let Some(request) = play.reduce(action, context)
        {
            self.ask(&request, source, context);
        }
    }

    pub fn reduce_round(
        &mut self,
        action: RoundAction,
        source: &mut Source,
        context: &mut Context,
    ) {
        if let Some(OnScreen::Showdown(play)) = &mut self.on_screen
            && let Some(request) = play.reduce(action, context)
        {
            self.ask(&request, source, context);
        }
    }

    /// A move that is declined is told in the turn panel, and anything else by the interface.
    pub fn ask(&mut self, request: &Request, source: &mut Source, context: &mut Context) {
        if let Request::EndGame(game) | Request::Replay(game) = *request {
            self.given_up = Some(game);
        }
        match (source.ask(request, context), &mut self.on_screen, request) {
            (Ok(()), ..) => {}
            (Err(cause), Some(OnScreen::Turns(play)), Request::Act(..)) => {
                play.refuse(Slip::Declined(cause), context);
            }
            (Err(cause), ..) => context.report_declined(cause),
        }
    }

    /// Does what the pause was for, and then any computers' moves that follow with none.
    pub fn end_pause(&mut self, source: &mut Source, context: &mut Context) {
        for _ in 0..SKIPPED_TURNS {
            let Some(on_screen) = &mut self.on_screen else { return };
            // A Tactician thinks for long enough that the browser needs a turn of its own.
            let is_slow = on_screen.table().split().turns().is_some_and(|table| {
                table
                    .acting()
                    .is_some_and(|it| table[it].computer() == Some(Personality::Tactician))
            });
            let pace = source.pace(context.settings.pace);
            let Some(request) = on_screen.end_pause(pace, context) else { return };
            self.ask(&request, source, context);
            self.follow(source, context);
            let next = self.next_pause(source, context.settings.pace);
            if is_slow || next.is_none_or(|pause| pause.milliseconds > 0) {
                return;
            }
        }
    }

    /// Brings the screen up to date with its source.
    pub fn follow(&mut self, source: &mut Source, context: &mut Context) {
        if source.hear_news(context) {
            self.reduce_turn(PlayAction::Skip, source, context);
        }
        let is_restored = mem::take(&mut context.is_restored);
        let arrival =
            Arrival { age: source.age(is_restored), pace: source.pace(context.settings.pace) };
        let mut before = self.on_screen.take().filter(|_| !is_restored);
        let old_table = before.as_ref().map(OnScreen::table);
        let table = source.table(old_table.as_ref());
        let earlier = table.as_ref().and_then(|it| arrival.missed_start(old_table.as_ref(), it));
        if is_restored {
            let held = context.held.take();
            // Whoever has picked has seen the last round.
            let earlier = earlier.filter(|_| !matches!(held, Some(HeldMove::Picked(_))));
            before = earlier.as_ref().or(table.as_ref()).map(|it| OnScreen::restored(it, held));
        } else if let Some(earlier) = earlier {
            before = Some(OnScreen::following(
                before,
                &earlier,
                Arrival { age: None, ..arrival },
                context,
            ));
        }
        let is_gone =
            |old: &AnyTable| table.as_ref().is_none_or(|it| it.id() != old.id() && old.is_in_cup());
        if old_table.is_some_and(|it| is_gone(&it) && self.was_abandoned(&it, source)) {
            let notice = if table.is_some() { Notice::Replayed } else { Notice::Abandoned };
            context.reports.push(Report::Notice(notice));
        }
        self.on_screen = table.map(|table| OnScreen::following(before, &table, arrival, context));
    }

    /// Whether somebody else dropped this guest's game, which is gone. One that was played to its
    /// end while the phone was out of touch has been counted.
    fn was_abandoned(&self, last_seen: &AnyTable, source: &Source) -> bool {
        let Link::Guest { room, .. } = &source.link else { return false };
        let count = |evening: &Evening| (evening.id, evening.games);
        last_seen.winner().is_none()
            && self.given_up != Some(last_seen.id())
            && room.listing().is_some_and(|it| count(&it.evening) == count(last_seen.evening()))
    }
}
