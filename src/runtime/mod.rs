//! Holds the state, feeds it actions one at a time, and carries out the effects that they return.
//! It never looks inside the state: all that it knows is the effects and the [`Page`].

mod cues;
mod dispatch;
mod effects;
mod language;
mod listening;
mod network;
mod places;
mod store;

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use daily::Day;
use gloo::timers::callback::Timeout;
use room::SocketId;
use yew::Callback;

pub use dispatch::Dispatch;
pub use language::prepare_language;
use places::Places;
use store::SharedKey;

use crate::{
    browser::{date, page, random, socket::Socket, sound::Speaker, unicode::BrowserUnicode},
    save,
    state::{AppAction, Effect, InterfaceAction, Page, Place, State, StorageAction, Timer},
};

pub struct Runtime {
    state: RefCell<State>,
    /// Actions wait here while another is being reduced, or its effects carried out.
    queue: RefCell<VecDeque<AppAction>>,
    is_busy: Cell<bool>,
    languages_asked: Cell<u32>,
    page: RefCell<Rc<Page>>,
    render: RefCell<Callback<()>>,
    /// Effects that need the elements of the new page.
    after_render: RefCell<Vec<Effect>>,
    save_key: RefCell<SharedKey>,
    room_key: RefCell<SharedKey>,
    sockets: RefCell<Vec<(SocketId, Socket)>>,
    speaker: Speaker,
    places: Places,
    timers: RefCell<Vec<(Timer, Timeout)>>,
}

impl Runtime {
    /// Opens the stored save.
    pub fn new(language: &str) -> Rc<Self> {
        let state = State::new(&BrowserUnicode);
        let runtime = Rc::new(Self {
            page: RefCell::new(Rc::new(state.page())),
            state: RefCell::new(state),
            queue: RefCell::default(),
            is_busy: Cell::new(false),
            languages_asked: Cell::new(0),
            render: RefCell::default(),
            after_render: RefCell::default(),
            save_key: RefCell::new(SharedKey::new("save")),
            room_key: RefCell::new(SharedKey::new("room")),
            sockets: RefCell::default(),
            speaker: Speaker::default(),
            places: Places::default(),
            timers: RefCell::default(),
        });
        runtime.send(InterfaceAction::SetHidden(page::is_hidden()));
        runtime.send(InterfaceAction::SetStill(page::is_still()));
        runtime.look_at_date();
        runtime.notify(InterfaceAction::LanguageLoaded(Some(language.to_owned())));
        runtime.list_set_aside();
        runtime.open_room();
        // Nothing has been tapped yet.
        runtime.send(AppAction::TimerEnded(Timer::LowerGuard));
        page::mark("data-screen", runtime.page().screen.name());
        runtime
    }

    pub fn page(&self) -> Rc<Page> {
        self.page.borrow().clone()
    }

    pub fn dispatch(self: &Rc<Self>) -> Dispatch {
        Dispatch(self.clone())
    }

    /// Something that a player chose. If the page was stale, it is dropped for what another tab
    /// stored.
    fn act(self: &Rc<Self>, action: AppAction) {
        if matches!(action, AppAction::Daily(_)) {
            self.look_at_date();
        }
        if !self.catch_up() {
            self.send(action);
        }
    }

    /// Something that happened by itself, which a stale page does not cancel.
    fn notify(self: &Rc<Self>, action: impl Into<AppAction>) {
        self.catch_up();
        self.send(action);
    }

    /// Whether another tab had stored something newer.
    fn catch_up(self: &Rc<Self>) -> bool {
        let Some(text) = self.save_key.borrow_mut().read_if_changed() else { return false };
        let read = save::read(&text);
        self.send(StorageAction::Found(Rc::new((text, read))));
        true
    }

    fn send(self: &Rc<Self>, action: impl Into<AppAction>) {
        self.queue.borrow_mut().push_back(action.into());
        if !self.is_busy.replace(true) {
            self.drain();
        }
    }

    fn drain(self: &Rc<Self>) {
        let next = || self.queue.borrow_mut().pop_front();
        while let Some(action) = next() {
            let effects =
                self.state.borrow_mut().reduce(action, page::now(), &mut random::source());
            effects.into_iter().for_each(|effect| self.carry_out(effect));
        }
        self.is_busy.set(false);
        let page = self.state.borrow().page();
        if page == *self.page() {
            // There is no render to wait for, once the first has been.
            if self.places.get(Place::Announcer).get().is_some() {
                self.finish_render();
            }
            return;
        }
        self.page.replace(Rc::new(page));
        let render = self.render.borrow().clone();
        render.emit(());
    }

    fn look_at_date(self: &Rc<Self>) {
        self.send(InterfaceAction::SetToday(Day(date::today())));
    }

    fn list_set_aside(self: &Rc<Self>) {
        self.send(StorageAction::ListedSetAside(store::set_aside_numbers()));
    }
}
