//! Keeps the room in step with the caller's game: seats, events and wins.

use game_logic::{Phase, Seat, SeatView, Setup, SetupError, Status, View};

use super::{members::Record, state::HostState};
use crate::{
    log::Log,
    wire::{EventCode, Table, wire_struct},
};

#[derive(Clone, Copy)]
pub(super) struct CurrentGame {
    /// The `GameId`, which is stored but never sent.
    id: u64,
    is_counted: bool,
}
wire_struct!(CurrentGame { id, is_counted });

impl HostState {
    pub(crate) fn next_game(&mut self) -> Result<Setup, SetupError> {
        let has_left = |record: &&Record| record.has_left_game;
        while let Some(record) = self.saved.members.records.iter().find(has_left) {
            if let Some(key) = self.saved.members.remove(record.member.id) {
                // With no place to watch from, the guest's next call is refused.
                self.add_watcher(&key).ok();
            }
        }
        self.commit();
        let entrant = |record: &Record| {
            let is_back = record.key.is_some_and(|key| self.callers.is_here(&key, self.now));
            let entrant = &record.member.entrant;
            entrant.clone().with_computer(entrant.computer.or(record.stand_in.filter(|_| !is_back)))
        };
        let entrants: Vec<_> = self.saved.members.players().map(entrant).collect();
        let players = entrants.len() as u32;
        Setup::new(entrants, self.saved.rules)?
            .starting_with(Seat::new((self.saved.games_started % players) as u16))
    }

    /// The game, if it is the one that the room is following.
    pub(super) fn current<'a>(&self, game: Option<&'a View>) -> Option<&'a View> {
        game.filter(|view| self.saved.game.is_some_and(|current| current.id == view.id().get()))
    }

    pub(crate) fn sync(&mut self, game: Option<&View>) {
        if let Some(view) = self.current(game) {
            self.follow(view);
        } else if let Some(view) = game.filter(|view| self.seats_only_players(view)) {
            self.seat_players(Some(view));
            self.follow(view);
        } else if self.saved.game.is_some() {
            self.seat_players(None);
            self.commit();
        }
    }

    /// A game with anyone else in it is not the room's, and guests are not shown it.
    fn seats_only_players(&self, view: &View) -> bool {
        let seated = self.saved.members.players().filter_map(|record| seat_of(record, view));
        seated.count() == view.seats().len()
    }

    fn seat_players(&mut self, game: Option<&View>) {
        for record in &mut self.saved.members.records {
            record.member.seat = game.and_then(|view| seat_of(record, view));
        }
        self.saved.games_started = self.saved.games_started.wrapping_add(game.is_some().into());
        self.saved.game = game.map(|view| CurrentGame {
            id: view.id().get(),
            is_counted: matches!(view.phase(), Phase::Won(_)),
        });
        (self.table, self.log) = (None, Log::default());
    }

    fn follow(&mut self, view: &View) {
        let logged = self.log.events();
        let is_continued = self.table.is_some()
            && logged.last().is_none_or(|last| {
                view.history().get(logged.len() - 1).map(EventCode::of) == Some(*last)
            });
        if !is_continued {
            let table = Table::of(view, self.saved.games_started);
            (self.log, self.table) = (Log::new(&table), Some(table));
        }
        let news = &view.history()[self.log.events().len()..];
        if is_continued && news.is_empty() {
            return;
        }
        news.iter().for_each(|event| self.log.push(EventCode::of(event)));
        self.active_at = self.now;
        self.note_standings(view);
        self.commit();
    }

    fn note_standings(&mut self, view: &View) {
        let mut winner = None;
        if let (Phase::Won(seat), Some(game)) = (view.phase(), &mut self.saved.game)
            && !game.is_counted
        {
            game.is_counted = true;
            self.saved.games_finished = self.saved.games_finished.saturating_add(1);
            winner = Some(seat);
        }
        for record in &mut self.saved.members.records {
            if let Some(seat) = record.member.seat.and_then(|seat| view.seats().get(seat.index())) {
                record.stand_in = seat.computer();
                record.has_left_game = seat.status() == Status::Left;
                let has_won = winner == Some(seat.seat());
                record.member.wins = record.member.wins.saturating_add(has_won.into());
            }
        }
    }
}

/// Players' names differ, so a name finds a seat.
fn seat_of(Record { member, .. }: &Record, view: &View) -> Option<Seat> {
    let is_theirs =
        |seat: &&SeatView| member.claims.is_none() && *seat.name() == member.entrant.name;
    view.seats().iter().find(is_theirs).map(SeatView::seat)
}
