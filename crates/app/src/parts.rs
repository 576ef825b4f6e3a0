//! The parts of the state, and which of them each action goes to.

use std::{mem, rc::Rc};

use referee::Referee;
use room::Input;

use crate::{
    AppAction, Chore, Context, Effect, Page, Records, RoomAction, RoomStatus, Settings, Snapshot,
    Speech, StorageAction,
    interface::Interface,
    lobby::Lobby,
    play::Play,
    rooms::Rooms,
    schedule::Timer,
    source::Source,
    storage::{Spare, Storage},
    view,
};

/// Each part has a type of its own, and is lent the others that an action needs.
#[derive(Default)]
pub(crate) struct Parts {
    pub source: Source,
    pub rooms: Rooms,
    pub play: Play,
    pub lobby: Lobby,
    pub interface: Interface,
    pub storage: Storage,
    pub records: Records,
    pub settings: Settings,
}

impl Parts {
    /// Hands the action to its part, brings the others up to date, and has the result stored.
    pub fn reduce(&mut self, action: AppAction, context: &mut Context) {
        let held = self.play.held_move();
        self.interface.answer(&action);
        self.apply(action, context);
        self.source.bring_back_waiting(context);
        self.play.follow(&mut self.source, context);
        self.rooms.take_outputs(&mut self.source, context);

        self.settings = context.settings;
        for finish in mem::take(&mut context.finishes) {
            self.records.count(finish, context.outside.unicode);
        }
        if let Some(hosted) = self.source.own().filter(|_| self.source.is_host()) {
            self.lobby.remember(hosted.evening().next_game, context);
        }
        context.must_store_room |= self.source.is_in_room() && self.play.held_move() != held;
        self.store(context);
    }

    fn apply(&mut self, action: AppAction, context: &mut Context) {
        let Self { source, rooms, play, lobby, interface, .. } = self;
        match action {
            AppAction::Lobby(action) => lobby.reduce(action, context),
            AppAction::Play(action) => play.reduce_turn(action, source, context),
            AppAction::Round(action) => play.reduce_round(action, source, context),
            AppAction::Ask(request) => play.ask(&request, source, context),
            AppAction::Room(action) => {
                if matches!(action, RoomAction::Resume(_, Some(_))) {
                    self.storage.note_spare();
                }
                rooms.reduce(action, source, context);
            }
            AppAction::Join(action) => rooms.reduce_join(action, source, context),
            AppAction::Daily(action) => {
                source.reduce_daily(action, &self.records.calendar, context);
            }
            AppAction::Interface(action) => interface.reduce(action, context),
            AppAction::Storage(action) => self.reduce_storage(action, context),
            AppAction::Start | AppAction::OpenRoom if !source.is_free() => {}
            AppAction::Start => {
                if let Some(table) = lobby.check(context)
                    && let Ok(referee) = Referee::starting_with(
                        &table,
                        lobby.roster.next_game,
                        context.outside.random,
                    )
                {
                    source.start(referee, context);
                    self.leave_lobby();
                }
            }
            AppAction::OpenRoom => {
                if let Some(own) = lobby.check_for_room(context) {
                    rooms.open(&own, lobby.room_game(), source, context);
                    self.leave_lobby();
                }
            }
            AppAction::PlayRung(rung) => {
                if source.may_start_rung()
                    && self.records.ladder.is_reached(rung)
                    && let Some(referee) = Referee::for_rung(rung, context.outside.random)
                {
                    self.records.ladder.count_try(rung);
                    source.start(referee, context);
                    self.leave_lobby();
                }
            }
            AppAction::ChangeSettings(settings) => {
                // iOS speaks only after it has been asked to in a tap.
                let is_turned_on = settings.announcer && !context.settings.announcer;
                context.effects.extend(is_turned_on.then_some(Effect::Speak(Speech::Greeting)));
                context.change_settings(settings);
            }
            AppAction::ClearHallOfFame => {
                (self.records.hall_of_fame, context.must_save) = (Rc::default(), true);
            }
            AppAction::TimerEnded(Timer::Pause(_)) => play.end_pause(source, context),
            AppAction::TimerEnded(Timer::RoomTick) => {
                // A room that is on the screen is never idle.
                let tick = if interface.is_hidden { Input::Tick } else { Input::Touch };
                rooms.reduce(RoomAction::Network(tick), source, context);
            }
            AppAction::TimerEnded(Timer::LowerGuard) => {}
        }
    }

    fn leave_lobby(&mut self) {
        self.lobby = Lobby::new(self.lobby.roster.clone());
        (self.interface.notice, self.interface.dialog) = (None, None);
    }

    fn reduce_storage(&mut self, action: StorageAction, context: &mut Context) {
        match action {
            StorageAction::Export => context.chores.push(Chore::Export(Rc::new(self.snapshot()))),
            StorageAction::Import(_) if self.source.is_host() => {
                self.rooms.depart(&mut self.source, context);
            }
            _ => {}
        }
        if let Some(snapshot) = self.storage.reduce(action, context) {
            self.load(snapshot, context);
        }
    }

    /// Another evening ends a hosted room.
    fn load(&mut self, snapshot: Snapshot, context: &mut Context) {
        let Snapshot { referee, waiting, daily_tries, records, roster, settings } = snapshot;
        self.source.waiting = waiting;
        if let Err(other) = self.source.load(referee, context) {
            self.rooms.depart(&mut self.source, context);
            _ = self.source.load(other.map(|it| *it), context);
        }
        (self.source.daily_tries, self.records, context.settings) =
            (daily_tries, records, settings);
        self.lobby = Lobby::new(roster);
        self.interface.close_questions();
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            referee: self.source.own().cloned(),
            waiting: self.source.waiting.clone(),
            daily_tries: self.source.daily_tries.clone(),
            records: self.records.clone(),
            roster: self.lobby.roster.clone(),
            settings: self.settings,
        }
    }

    fn store(&mut self, context: &mut Context) {
        if context.must_save {
            // Or a room that was closed while storage was full would open again at the next load.
            context.must_store_room |= self.storage.is_room_unsaved;
            self.storage.save(self.snapshot(), &mut context.chores);
        }
        let (source, now) = (&self.source, context.now);
        let record = || self.rooms.record(source, self.play.held_move(), now);
        if context.must_store_room {
            context.chores.push(Chore::StoreRoom(Rc::new(record())));
        }
        let spare = || Spare {
            room: record(),
            referee: source.own().filter(|_| source.is_host()).cloned(),
        };
        self.storage.keep_spare(
            source.is_host(),
            self.rooms.is_involved(source).then_some(spare),
            context,
        );
    }

    /// Whether this is a large screen in a room, with nobody playing on it.
    pub fn is_television(&self, room: Option<&RoomStatus>) -> bool {
        self.interface.is_large && room.is_some_and(RoomStatus::is_seatless)
    }

    /// The screen comes first, since it decides what may still lie over it.
    pub fn draw(&mut self, before: &Page, context: &mut Context) -> Page {
        let room = self.rooms.status(&self.source).map(Rc::new);
        let screen = view::screen(self, room.as_ref());
        self.interface.follow(before, &screen, room.as_deref(), context.now);
        for report in mem::take(&mut context.reports) {
            self.interface.tell(report, context);
        }
        let page = view::page(self, screen, room);
        self.interface.dialog.clone_from(&page.dialog);
        page
    }
}
