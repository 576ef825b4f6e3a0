//! A room that this device has closed or left, until it has said so and hung up.

use crate::{
    Code, Guest, Input, Output, SocketId,
    allowance::Allowance,
    message::{Broadcast, Stamp, VERSION, encode},
    time::SteadyTime,
    title::Title,
    transport::Relays,
};

/// How long a closed room goes on saying so.
const LINGER: u64 = 600_000;
const ANSWER_COST: u64 = 1_250;

pub struct Farewell(Parting);

enum Parting {
    Host(Box<ClosedRoom>),
    Guest(Box<Guest>),
}

struct ClosedRoom {
    relays: Relays,
    time: SteadyTime,
    stamp: Stamp,
    title: Option<Title>,
    until: u64,
    answers: Allowance,
    is_owed: bool,
}

impl Farewell {
    pub(crate) fn of_host(relays: Relays, time: SteadyTime, stamp: Stamp, title: Title) -> Self {
        let title = Some(title).filter(Title::is_inherited);
        let (until, answers) = (time.now() + LINGER, Allowance::default());
        let room = ClosedRoom { relays, time, stamp, title, until, answers, is_owed: true };
        Self(Parting::Host(Box::new(room)))
    }

    pub(crate) fn of_guest(guest: Guest) -> Self {
        Self(Parting::Guest(Box::new(guest)))
    }

    /// The room that this device is leaving as a guest.
    pub fn left_room(&self) -> Option<Code> {
        match &self.0 {
            Parting::Host(_) => None,
            Parting::Guest(guest) => Some(guest.code()),
        }
    }

    pub fn handle(&mut self, input: Input, now: u64) {
        match &mut self.0 {
            Parting::Host(room) => {
                let arrivals = room.relays.handle(input, room.time.advance(now));
                room.is_owed |= arrivals.is_fresh_start || !arrivals.messages.is_empty();
            }
            Parting::Guest(guest) => guest.handle(input, now),
        }
    }

    /// It never asks to be stored.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        match &mut self.0 {
            Parting::Host(room) => room.take_outputs(),
            Parting::Guest(guest) => guest.take_outputs(),
        }
    }

    /// Stops at once, with whatever is left unsaid. Returns the sockets to close.
    pub fn cut_short(self) -> Vec<SocketId> {
        let outputs = match self.0 {
            Parting::Host(mut room) => {
                room.relays.hang_up();
                room.relays.take_outputs(false)
            }
            Parting::Guest(guest) => guest.hang_up(),
        };
        outputs
            .into_iter()
            .filter_map(|it| if let Output::HangUp(id) = it { Some(id) } else { None })
            .collect()
    }

    pub fn is_finished(&self) -> bool {
        match &self.0 {
            Parting::Host(room) => room.time.now() >= room.until && room.relays.is_hung_up(),
            Parting::Guest(guest) => guest.is_finished(),
        }
    }
}

impl ClosedRoom {
    fn take_outputs(&mut self) -> Vec<Output> {
        let now = self.time.now();
        if now >= self.until {
            self.relays.hang_up();
        } else {
            self.relays.maintain();
        }
        if self.is_owed && self.relays.is_ready() && self.answers.spend(ANSWER_COST, now) {
            (self.is_owed, self.stamp.count) = (false, self.stamp.count + 1);
            self.relays.publish(&encode(&(
                VERSION,
                self.stamp,
                Broadcast::Closed { title: self.title.clone() },
            )));
        }
        self.relays.take_outputs(false)
    }
}
