//! What each [`Effect`] does in the browser.

use std::rc::Rc;

use app::{Download, Effect, Place};
use room::{Input, SocketId};
use yew::platform::spawn_local;

use super::{Runtime, cues};
use crate::{
    browser::{
        files, focus, history, language, page,
        socket::{Socket, SocketEvent},
        speech,
    },
    words::{self, announcements},
};

impl Runtime {
    pub(super) fn carry_out(self: &Rc<Self>, effect: Effect) {
        match effect {
            Effect::Download(Download::Export, text) => {
                files::download("last-one-standing.json", &text);
            }
            Effect::Download(Download::UnreadableSave, text) => {
                files::download("last-one-standing-set-aside.json", &text);
            }
            Effect::ChooseLanguage(tag) => {
                language::remember(&tag);
                self.load_language(tag);
            }
            Effect::ForgetLink => history::remove_fragment(),
            Effect::Dial(socket, url) => self.dial(socket, &url),
            Effect::Send(socket, bytes) => self.transmit(socket, &bytes),
            Effect::HangUp(socket) => self.hang_up(socket),
            Effect::HangUpAll => self.sockets.borrow_mut().clear(),
            Effect::Play(cues) => cues::play(&cues, &self.speaker),
            Effect::Speak(it) => _ = speech::say(&words::speech::text(&it), &self.page().language),
            Effect::Hush => speech::hush(),
            Effect::ChooseVoice(name) => speech::choose(&name),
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

    fn dial(self: &Rc<Self>, id: SocketId, url: &str) {
        let runtime = self.clone();
        let report = move |event| {
            let input = match event {
                SocketEvent::Opened => Input::Opened(id),
                SocketEvent::Received(bytes) => Input::Received(id, bytes),
                SocketEvent::Closed => {
                    runtime.hang_up(id);
                    Input::Closed(id)
                }
            };
            runtime.drive(|driver| driver.hear(input));
        };
        match Socket::dial(url, report.clone()) {
            Some(socket) => self.sockets.borrow_mut().push((id, socket)),
            // After the effects that are still to be carried out, as any other event would be.
            None => spawn_local(async move { report(SocketEvent::Closed) }),
        }
    }

    fn transmit(&self, id: SocketId, bytes: &[u8]) {
        if let Some((_, socket)) = self.sockets.borrow().iter().find(|(other, _)| *other == id) {
            socket.send(bytes);
        }
    }

    fn hang_up(&self, id: SocketId) {
        self.sockets.borrow_mut().retain(|(other, _)| *other != id);
    }
}
