//! Holds the state, feeds it actions, and carries out the effects that they return.

mod cues;
mod dispatch;
mod effects;
mod language;
mod network;
mod places;
mod store;

use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};

use gloo::{events::EventListener, timers::callback::Timeout};
use room::SocketId;
use yew::Callback;

pub use dispatch::{Dispatch, deal, use_dispatch};
pub use language::prepare_language;
pub use network::prepare_stored_room;
use places::Places;
use store::SharedKey;

use crate::{
    browser::{address, form, page, socket::Socket, sound::Speaker, unicode::BrowserUnicode},
    state::{AppAction, Effect, InterfaceAction, State, StorageAction, Timer},
};

pub struct Runtime {
    state: RefCell<State>,
    save_key: RefCell<SharedKey>,
    room_key: RefCell<SharedKey>,
    sockets: RefCell<Vec<(SocketId, Socket)>>,
    speaker: Speaker,
    places: Places,
    timers: RefCell<Vec<(Timer, Timeout)>>,
    /// Effects that need the elements of the new state.
    after_render: RefCell<Vec<Effect>>,
    render: RefCell<Callback<()>>,
}

impl Runtime {
    /// Opens the stored save.
    pub fn new(language: &str) -> Rc<Self> {
        let runtime = Rc::new(Self {
            state: RefCell::new(State::new(&BrowserUnicode)),
            save_key: RefCell::new(SharedKey::new("save")),
            room_key: RefCell::new(SharedKey::new(network::ROOM_KEY)),
            sockets: RefCell::default(),
            speaker: Speaker::default(),
            places: Places::default(),
            timers: RefCell::default(),
            after_render: RefCell::default(),
            render: RefCell::default(),
        });
        runtime.reduce(InterfaceAction::SetHidden(page::is_hidden()).into());
        runtime.reduce(InterfaceAction::LanguageLoaded(Some(language.to_owned())).into());
        runtime.catch_up();
        runtime.list_set_aside();
        runtime.open_room();
        // Nothing has been tapped yet.
        runtime.reduce(AppAction::TimerEnded(Timer::LowerGuard));
        page::mark("data-screen", runtime.state().screen().name());
        runtime
    }

    /// Follows the browser, and calls `render` after each change, until the result is dropped.
    pub fn listen(self: &Rc<Self>, render: Callback<()>) -> Vec<EventListener> {
        self.render.replace(render);
        let wake_speaker = self.listener(|runtime| {
            if !runtime.state().settings.muted {
                runtime.speaker.wake();
            }
        });
        let follow_storage = self.listener(|runtime| {
            runtime.yield_room();
            runtime.notify(StorageAction::ListedSetAside(store::set_aside_numbers()).into());
        });
        let follow_visibility = self.listener(|runtime| {
            runtime.yield_room();
            runtime.notify(InterfaceAction::SetHidden(page::is_hidden()).into());
        });
        let listeners = [
            form::ignore_stray_enter(),
            page::on("click", wake_speaker.clone()),
            page::on("keydown", wake_speaker),
            page::on("storage", follow_storage),
            page::on(
                "languagechange",
                self.listener(|runtime| {
                    runtime.load_language(crate::browser::language::preferred());
                }),
            ),
            page::on_visibility_change(follow_visibility),
        ];
        listeners.into_iter().chain(self.listen_for_room()).collect()
    }

    fn listener(self: &Rc<Self>, listener: fn(&Rc<Self>)) -> impl Fn() + Clone + 'static {
        let runtime = self.clone();
        move || listener(&runtime)
    }

    pub fn state(&self) -> Ref<'_, State> {
        self.state.borrow()
    }

    pub fn dispatch(self: &Rc<Self>) -> Dispatch {
        Dispatch(self.clone())
    }

    /// Something that a player chose. If the page was stale, it is dropped for what another tab
    /// stored.
    fn act(self: &Rc<Self>, action: AppAction) {
        if action.enters_a_room() && !address::has_room_tools() {
            return self.act_with_room_tools(action);
        }
        if !self.catch_up() {
            self.reduce(action);
        }
        self.request_render();
    }

    /// Something that happened by itself, which a stale page does not cancel.
    fn notify(self: &Rc<Self>, action: AppAction) {
        self.catch_up();
        self.reduce(action);
        self.request_render();
    }

    /// Whether another tab had stored something newer.
    fn catch_up(self: &Rc<Self>) -> bool {
        let changed = self.save_key.borrow_mut().read_if_changed();
        changed.map(|text| self.reduce(StorageAction::Found(text).into())).is_some()
    }

    fn reduce(self: &Rc<Self>, action: AppAction) {
        let effects = self.state.borrow_mut().reduce(action, page::now());
        for effect in effects {
            self.carry_out(effect);
        }
    }

    fn list_set_aside(self: &Rc<Self>) {
        self.reduce(StorageAction::ListedSetAside(store::set_aside_numbers()).into());
    }

    fn request_render(&self) {
        let render = self.render.borrow().clone();
        render.emit(());
    }
}
