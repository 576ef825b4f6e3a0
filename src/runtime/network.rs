//! Connects the state's room to sockets, storage and the page's address.

use std::rc::Rc;

use gloo::events::EventListener;
use room::{Input, SocketId};
use yew::platform::spawn_local;

use super::Runtime;
use crate::{
    browser::{
        address, page, random,
        socket::{Socket, SocketEvent},
        storage,
    },
    state::{AppAction, JoinAction, RoomAction, Session},
};

pub(super) const ROOM_KEY: &str = "room";

/// Before the first screen, so that a phone which is in a room opens straight into it.
pub async fn prepare_stored_room() {
    if storage::read(ROOM_KEY).is_some_and(|stored| Session::is_stored_in_room(&stored)) {
        address::load_room_tools().await;
    }
}

impl Runtime {
    pub(super) fn act_with_room_tools(self: &Rc<Self>, action: AppAction) {
        let runtime = self.clone();
        spawn_local(async move {
            let is_loaded = address::load_room_tools().await;
            runtime.act(if is_loaded { action } else { RoomAction::ToolsMissing.into() });
        });
    }

    /// Goes back to the room that this browser was in, and follows the link that opened the page.
    pub(super) fn open_room(self: &Rc<Self>) {
        self.resume_room();
        self.follow_link();
        let runtime = self.clone();
        spawn_local(async move {
            let json = address::relay_list().await;
            runtime.notify(RoomAction::FoundRelays { json, address: address::shareable() }.into());
        });
    }

    pub(super) fn listen_for_room(self: &Rc<Self>) -> [EventListener; 6] {
        // iOS kills a socket without closing it, so each return to the page is a reason to check.
        let wake = self.listener(|runtime| runtime.hear(Input::Wake));
        [
            page::on("pageshow", wake.clone()),
            page::on("online", wake),
            page::on_visibility_change(self.listener(|runtime| {
                if !page::is_hidden() {
                    runtime.hear(Input::Wake);
                }
            })),
            page::on("pointerdown", self.listener(|runtime| runtime.hear(Input::Touch))),
            page::on("keydown", self.listener(|runtime| runtime.hear(Input::Touch))),
            page::on(
                "hashchange",
                self.listener(|runtime| {
                    runtime.follow_link();
                    runtime.request_render();
                }),
            ),
        ]
    }

    pub(super) fn resume_room(self: &Rc<Self>) {
        let stored = self.room_key.borrow_mut().read();
        if let Some(text) = stored {
            self.act(RoomAction::Resume(text.to_string(), random::bytes()).into());
        }
    }

    /// Whether another tab has taken the room since this one last looked.
    pub(super) fn yield_room(self: &Rc<Self>) -> bool {
        let changed = self.room_key.borrow_mut().read_if_changed();
        changed.map(|text| self.reduce(RoomAction::Yield(text.to_string()).into())).is_some()
    }

    pub(super) fn store_room(self: &Rc<Self>) {
        if !self.yield_room() {
            let text = self.state().session.stored_room(page::now());
            self.room_key.borrow_mut().write(&text);
        }
    }

    pub(super) fn dial(self: &Rc<Self>, id: SocketId, url: &str) {
        let runtime = self.clone();
        let socket = Socket::dial(url, move |event| {
            runtime.hear(match event {
                SocketEvent::Opened => Input::Opened(id),
                SocketEvent::Received(bytes) => Input::Received(id, bytes),
                SocketEvent::Closed => {
                    runtime.hang_up(id);
                    Input::Closed(id)
                }
            });
        });
        match socket {
            Some(socket) => self.sockets.borrow_mut().push((id, socket)),
            None => self.reduce(RoomAction::Network(Input::Closed(id)).into()),
        }
    }

    pub(super) fn send(&self, id: SocketId, bytes: &[u8]) {
        if let Some((_, socket)) = self.sockets.borrow().iter().find(|(other, _)| *other == id) {
            socket.send(bytes);
        }
    }

    pub(super) fn hang_up(&self, id: SocketId) {
        self.sockets.borrow_mut().retain(|(other, _)| *other != id);
    }

    /// Most of what a room hears changes nothing on the screen, and draws nothing.
    pub(super) fn hear(self: &Rc<Self>, input: Input) {
        if !self.state().session.room.is_active() {
            return;
        }
        let shown = || {
            let state = self.state();
            let table = state.session.play().map(|play| play.table.moment());
            (state.session.room.status().cloned(), state.session.room.is_asking(), table)
        };
        let before = shown();
        self.reduce(RoomAction::Network(input).into());
        if shown() != before {
            self.request_render();
        }
    }

    fn follow_link(self: &Rc<Self>) {
        if let Some(text) = address::fragment() {
            self.reduce(JoinAction::OpenLink(text).into());
        }
    }
}
