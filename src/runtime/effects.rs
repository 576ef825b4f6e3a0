//! What each [`Effect`] does in the browser.

use std::{mem::discriminant, rc::Rc};

use gloo::timers::callback::Timeout;

use super::{Runtime, cues, store};
use crate::{
    browser::{address, files, focus, language, page},
    state::{AppAction, Effect, Place, StorageAction, Timer, UNREADABLE_FILE, Unsaved},
};

impl Runtime {
    /// Runs before the render, so a turn is stored before anyone sees it.
    pub(super) fn carry_out(self: &Rc<Self>, effect: Effect) {
        match effect {
            Effect::Save => self.save(),
            Effect::SetAside(text) => {
                if store::set_aside(&text) {
                    self.reduce(StorageAction::CopiedAside.into());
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
            Effect::Download { file_name, text } => files::download(file_name, &text),
            Effect::ChooseLanguage(tag) => {
                language::remember(&tag);
                self.load_language(tag);
            }
            Effect::StoreRoom => self.store_room(),
            Effect::ResumeRoom => self.resume_room(),
            Effect::ForgetLink => address::remove_fragment(),
            Effect::Dial(socket, url) => self.dial(socket, &url),
            Effect::Send(socket, bytes) => self.send(socket, &bytes),
            Effect::HangUp(socket) => self.hang_up(socket),
            Effect::HangUpAll => self.sockets.borrow_mut().clear(),
            Effect::StartTimer(timer, milliseconds) => self.start_timer(timer, milliseconds),
            Effect::StopTimer(timer) => self.stop_timer(timer),
            Effect::Play(cue) => cues::play(cue, &self.speaker),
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
                Effect::Announce(message) => {
                    page::announce(&self.places.get(Place::Announcer), &message.text());
                }
                Effect::Focus(place) => focus::move_to(&self.places.get(place)),
                Effect::ScrollTo(place) => focus::scroll_to(&self.places.get(place)),
                _ => {}
            }
        }
    }

    fn save(self: &Rc<Self>) {
        let text = self.state().saved().to_json();
        let result = match text {
            Some(text) if self.save_key.borrow_mut().write(&text) => Ok(()),
            Some(_) => Err(Unsaved::StorageRefused),
            None => Err(Unsaved::TooLarge),
        };
        self.reduce(StorageAction::Wrote(result).into());
    }

    fn start_timer(self: &Rc<Self>, timer: Timer, milliseconds: u32) {
        self.stop_timer(timer);
        let runtime = self.clone();
        let timeout = Timeout::new(milliseconds, move || match timer {
            Timer::RoomTick => runtime.hear(room::Input::Tick),
            Timer::LowerGuard | Timer::NextMove(_) => runtime.notify(AppAction::TimerEnded(timer)),
        });
        self.timers.borrow_mut().push((timer, timeout));
    }

    fn stop_timer(&self, timer: Timer) {
        self.timers.borrow_mut().retain(|(other, _)| discriminant(other) != discriminant(&timer));
    }
}
