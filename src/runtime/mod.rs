//! Joins the `app` crate's driver to the browser: events go in, and effects and pages come out.

mod cues;
mod device;
mod dispatch;
mod effects;
mod language;
mod listening;
mod places;

use std::{
    cell::{Cell, RefCell},
    ptr,
    rc::Rc,
};

use app::{Driver, Effect, InterfaceAction, Page, Place, RoomAction, WAKE_MILLISECONDS};
use gloo::timers::callback::Interval;
use room::SocketId;
use yew::{Callback, platform::spawn_local};

use device::Browser;
pub use dispatch::Dispatch;
pub use language::prepare_language;
use places::Places;

use crate::browser::{address, page, socket::Socket, sound::Speaker, unicode::BrowserUnicode};

pub struct Runtime {
    driver: RefCell<Driver<Browser>>,
    /// The driver's, as the last input left it.
    page: RefCell<Rc<Page>>,
    render: RefCell<Callback<()>>,
    /// Effects that need the elements of the new page.
    after_render: RefCell<Vec<Effect>>,
    sockets: RefCell<Vec<(SocketId, Socket)>>,
    languages_asked: Cell<u32>,
    speaker: Speaker,
    places: Places,
}

impl Runtime {
    /// Opens what is stored, and follows the link that opened the page.
    pub fn open(language: String) -> Rc<Self> {
        let facts = [
            InterfaceAction::SetHidden(page::is_hidden()),
            InterfaceAction::SetStill(page::STILL.holds()),
            InterfaceAction::SetLarge(page::LARGE.holds()),
            InterfaceAction::LanguageLoaded(Some(language)),
        ];
        let driver = Driver::open(Browser::new(), &BrowserUnicode, facts, address::fragment());
        page::mark("data-screen", driver.page().screen.name());
        let runtime = Rc::new(Self {
            page: RefCell::new(driver.page().clone()),
            driver: RefCell::new(driver),
            render: RefCell::default(),
            after_render: RefCell::default(),
            sockets: RefCell::default(),
            languages_asked: Cell::new(0),
            speaker: Speaker::default(),
            places: Places::default(),
        });
        runtime.drive(Driver::wake);
        Interval::new(WAKE_MILLISECONDS, {
            let runtime = runtime.clone();
            move || runtime.drive(Driver::wake)
        })
        .forget();
        spawn_local({
            let runtime = runtime.clone();
            async move {
                let (json, address) = (address::relay_list().await, address::shareable());
                runtime.drive(|driver| driver.notify(RoomAction::FoundRelays { json, address }));
            }
        });
        runtime
    }

    pub fn page(&self) -> Rc<Page> {
        self.page.borrow().clone()
    }

    /// Gives the driver one input. It is not borrowed while its effects are carried out or its page
    /// is drawn, since either can raise another event.
    fn drive(self: &Rc<Self>, input: impl FnOnce(&mut Driver<Browser>)) {
        // A panic leaves it borrowed for good, and the shell has then taken over.
        let Ok(mut driver) = self.driver.try_borrow_mut() else { return };
        input(&mut driver);
        let before = self.page.replace(driver.page().clone());
        drop(driver);
        self.follow(&before);
    }

    fn follow(self: &Rc<Self>, before: &Rc<Page>) {
        let effects = self.driver.borrow_mut().take_effects();
        effects.into_iter().for_each(|effect| self.carry_out(effect));
        for alarm in self.driver.borrow_mut().take_alarms() {
            let runtime = self.clone();
            page::later(alarm.milliseconds, move || runtime.drive(|driver| driver.ring(alarm)));
        }
        if !Rc::ptr_eq(before, &self.page()) {
            let render = self.render.borrow().clone();
            render.emit(());
        } else if self.places.get(Place::Announcer).get().is_some() {
            // There is no render to wait for, once the first has been.
            self.finish_render();
        }
    }
}

/// A page has one.
impl PartialEq for Runtime {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}
