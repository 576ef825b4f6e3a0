//! What each [`Effect`] does in the browser.

use std::{mem::discriminant, rc::Rc};

use gloo::timers::callback::Timeout;

use super::{Runtime, cues, store};
use crate::{
    browser::{files, focus, history, language, page, speech},
    save,
    state::{AppAction, Effect, Place, Snapshot, StorageAction, Timer, Unsaved},
    words::{self, announcements},
};

const EXPORT_FILE: &str = "last-one-standing.json";
const UNREADABLE_FILE: &str = "last-one-standing-set-aside.json";

impl Runtime {
    /// Runs before the render, so a turn is stored before anyone sees it.
    pub(super) fn carry_out(self: &Rc<Self>, effect: Effect) {
        match effect {
            Effect::Save(snapshot) => self.save(&snapshot),
            Effect::Export(snapshot) => match save::write(&snapshot) {
                Some(text) => files::download(EXPORT_FILE, &text),
                None => self.send(StorageAction::Wrote(Err(Unsaved::TooLarge))),
            },
            Effect::SetAside(text) => {
                if store::set_aside(&text) {
                    self.send(StorageAction::CopiedAside);
                    self.list_set_aside();
                }
            }
            Effect::DownloadSetAside(number) => {
                if let Some(text) = store::read_set_aside(number) {
                    files::download(UNREADABLE_FILE, &text);
                }
            }
            Effect::DiscardSetAside(number) => {
                store::discard_set_aside(number);
                self.list_set_aside();
            }
            Effect::DownloadUnreadable(text) => files::download(UNREADABLE_FILE, &text),
            Effect::ChooseLanguage(tag) => {
                language::remember(&tag);
                self.load_language(tag);
            }
            Effect::StoreRoom(record) => self.store_room(&record),
            Effect::KeepSpare(spare) => {
                history::keep_spare(spare.as_deref().map(save::room::write_spare));
            }
            Effect::ResumeRoom => self.resume_room(),
            Effect::ForgetLink => history::remove_fragment(),
            Effect::Dial(socket, url) => self.dial(socket, &url),
            Effect::Send(socket, bytes) => self.transmit(socket, &bytes),
            Effect::HangUp(socket) => self.hang_up(socket),
            Effect::HangUpAll => self.sockets.borrow_mut().clear(),
            Effect::StartTimer(timer, milliseconds) => self.start_timer(timer, milliseconds),
            Effect::StopTimer(timer) => self.stop_timer(timer),
            Effect::Play(cue) => cues::play(&cue, &self.speaker),
            Effect::Speak(it) => _ = speech::say(&words::speech::text(&it), &self.page().language),
            Effect::Hush => speech::hush(),
            Effect::ShowScreen(name) => {
                page::mark("data-screen", name);
                page::scroll_to_top();
            }
            Effect::Announce(_) | Effect::Focus(_) | Effect::ScrollTo(_) => {
                self.after_render.borrow_mut().push(effect);
            }
        }
    }

    /// Carries out the effects that were waiting for their elements.
    pub fn finish_render(&self) {
        for effect in self.after_render.take() {
            match effect {
                Effect::Announce(announcement) => {
                    let text = announcements::text(&announcement);
                    page::announce(&self.places.get(Place::Announcer), &text);
                }
                Effect::Focus(place) => focus::move_to(&self.places.get(place)),
                Effect::ScrollTo(place) => focus::scroll_to(&self.places.get(place)),
                _ => {}
            }
        }
    }

    fn save(self: &Rc<Self>, snapshot: &Snapshot) {
        let result = match save::write(snapshot) {
            Some(text) if self.save_key.borrow_mut().write(&text) => Ok(()),
            Some(_) => Err(Unsaved::StorageRefused),
            None => Err(Unsaved::TooLarge),
        };
        self.send(StorageAction::Wrote(result));
    }

    fn start_timer(self: &Rc<Self>, timer: Timer, milliseconds: u32) {
        self.stop_timer(timer);
        let runtime = self.clone();
        let timeout = Timeout::new(milliseconds, move || match timer {
            Timer::RoomTick => runtime.hear(room::Input::Tick),
            Timer::LowerGuard | Timer::NextBeat(_) => runtime.notify(AppAction::TimerEnded(timer)),
        });
        self.timers.borrow_mut().push((timer, timeout));
    }

    fn stop_timer(&self, timer: Timer) {
        self.timers.borrow_mut().retain(|(other, _)| discriminant(other) != discriminant(&timer));
    }
}
