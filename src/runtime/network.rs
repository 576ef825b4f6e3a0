//! Connects the state's room to sockets, storage and the page's address.

use std::rc::Rc;

use room::{Input, SocketId};
use yew::platform::spawn_local;

use super::Runtime;
use crate::{
    browser::{
        address, history,
        socket::{Socket, SocketEvent},
    },
    save,
    state::{JoinAction, RoomAction, RoomRecord, StorageAction},
};

impl Runtime {
    /// Goes back to the room that this browser was in, and follows the link that opened the page.
    pub(super) fn open_room(self: &Rc<Self>) {
        self.resume_room();
        self.follow_link();
        let runtime = self.clone();
        spawn_local(async move {
            let json = address::relay_list().await;
            runtime.notify(RoomAction::FoundRelays { json, address: address::shareable() });
        });
    }

    pub(super) fn resume_room(self: &Rc<Self>) {
        let stored = self.room_key.borrow_mut().read().and_then(|text| save::room::read(&text));
        let spare = history::spare().and_then(|text| save::room::read_spare(&text));
        self.notify(RoomAction::Resume(stored.map(Rc::new), spare.map(Rc::new)));
    }

    /// Whether another tab has taken the room since this one last looked.
    pub(super) fn yield_room(self: &Rc<Self>) -> bool {
        let Some(text) = self.room_key.borrow_mut().read_if_changed() else { return false };
        self.send(RoomAction::Yield(Rc::new(save::room::read(&text).unwrap_or_default())));
        true
    }

    pub(super) fn store_room(self: &Rc<Self>, record: &RoomRecord) {
        if !self.yield_room() {
            let worked = self.room_key.borrow_mut().write(&save::room::write(record));
            self.send(StorageAction::WroteRoom(worked));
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
            None => self.hear(Input::Closed(id)),
        }
    }

    pub(super) fn transmit(&self, id: SocketId, bytes: &[u8]) {
        if let Some((_, socket)) = self.sockets.borrow().iter().find(|(other, _)| *other == id) {
            socket.send(bytes);
        }
    }

    pub(super) fn hang_up(&self, id: SocketId) {
        self.sockets.borrow_mut().retain(|(other, _)| *other != id);
    }

    pub(super) fn hear(self: &Rc<Self>, input: Input) {
        self.send(RoomAction::Network(input));
    }

    pub(super) fn follow_link(self: &Rc<Self>) {
        if let Some(text) = address::fragment() {
            self.send(JoinAction::OpenLink(text));
        }
    }
}
