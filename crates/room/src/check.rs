//! Sends a message through each relay and back, to find out which work from here.

use rand::{RngExt, SeedableRng};

use crate::{
    Input, Output, Relay,
    keys::{self, Random},
    time::SteadyTime,
    transport::{Envelope, Relays, envelope::Side},
};

/// As long as a dial is given, and then a little for the message.
const PATIENCE: u64 = 15_000;

pub struct RelayCheck {
    probes: Vec<Probe>,
    time: SteadyTime,
    started_at: u64,
}

/// What has been learnt of one relay. Times are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Trying,
    Works {
        connecting: u32,
        round_trip: u32,
    },
    /// It could not be connected to, or refused the login.
    Unreachable,
    /// It took the connection, and the message never came back.
    Silent,
}

struct Probe {
    url: String,
    relays: Relays,
    sent_at: Option<u64>,
    finding: Finding,
}

impl RelayCheck {
    pub fn new(relays: &[Relay], seed: [u8; 32], now: u64) -> Self {
        let mut random = keys::random(seed, now);
        let probe = |relay: &Relay| {
            // A room of its own, which nobody else has the code for.
            let mut relays =
                Relays::new(Envelope::host(&random.random()), Random::from_rng(&mut random), now);
            relays.handle(Input::Relays(vec![relay.clone()]), now);
            Probe { url: relay.url.clone(), relays, sent_at: None, finding: Finding::Trying }
        };
        Self {
            probes: relays.iter().map(probe).collect(),
            time: SteadyTime::new(now),
            started_at: now,
        }
    }

    pub fn handle(&mut self, input: &Input, now: u64) {
        let now = self.time.advance(now);
        let is_for_probes = !matches!(input, Input::Relays(_));
        for probe in
            self.probes.iter_mut().filter(|it| it.finding == Finding::Trying && is_for_probes)
        {
            let has_returned = !probe.relays.handle(input.clone(), now).messages.is_empty();
            probe.finding = match probe.sent_at {
                Some(sent_at) if has_returned => Finding::Works {
                    connecting: (sent_at - self.started_at) as u32,
                    round_trip: (now - sent_at) as u32,
                },
                _ if now < self.started_at + PATIENCE => Finding::Trying,
                Some(_) => Finding::Silent,
                None => Finding::Unreachable,
            };
            if probe.sent_at.is_none() && probe.relays.is_ready() {
                probe.relays.publish_as(Side::Guest, &[]);
                probe.sent_at = Some(now);
            }
        }
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        let outputs = |probe: &mut Probe| {
            if probe.finding == Finding::Trying {
                probe.relays.maintain();
            } else {
                probe.relays.hang_up();
            }
            probe.relays.take_outputs(false)
        };
        self.probes.iter_mut().flat_map(outputs).collect()
    }

    /// Each relay's address, with what is known of it.
    pub fn findings(&self) -> Vec<(String, Finding)> {
        self.probes.iter().map(|it| (it.url.clone(), it.finding)).collect()
    }

    pub fn is_finished(&self) -> bool {
        self.probes.iter().all(|it| it.finding != Finding::Trying)
    }
}
