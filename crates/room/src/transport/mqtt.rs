//! What a room says to a relay, and how it reads the replies.

use room_tools::{mqtt_body_length, mqtt_connect, mqtt_message};
pub(crate) use room_tools::{
    mqtt_ping as ping, mqtt_publish as publish, mqtt_subscribe as subscribe,
};

/// A longer packet is dropped unread.
pub(crate) const MAX_PACKET_BYTES: usize = 64 * 1024;
const MAX_HEADER_BYTES: usize = 5;
/// Longer than the minute that may pass between a hidden tab's ticks.
const KEEP_ALIVE_SECONDS: u16 = 120;

/// The first bytes of the two acknowledgements.
const CONNACK: u8 = 0x20;
const SUBACK: u8 = 0x90;

pub(super) fn connect(client: &str, login: Option<&(String, String)>) -> Vec<u8> {
    let (user, password) = login.cloned().unzip();
    mqtt_connect(client, KEEP_ALIVE_SECONDS, user, password)
}

/// What a relay says.
#[cfg_attr(test, derive(Debug, PartialEq))]
pub(crate) enum Incoming {
    Connected,
    Subscribed,
    Message(Vec<u8>),
    /// A reply to a ping, or a packet that is of no use.
    Other,
    /// A refusal, or bytes that are not MQTT.
    Failure,
}

/// Cuts a socket's bytes into packets, since relays split and join them across frames.
#[derive(Default)]
pub(crate) struct Reader {
    buffer: Vec<u8>,
    /// What is still to come of an oversized packet.
    to_skip: usize,
}

impl Reader {
    /// The packets that this frame completes. Nothing follows a failure: hang up.
    pub(crate) fn read(&mut self, frame: &[u8]) -> Vec<Incoming> {
        self.buffer.extend_from_slice(frame);
        let mut rest = &self.buffer[..];
        let mut packets = Vec::new();
        while !matches!(packets.last(), Some(Incoming::Failure)) {
            let skipped = self.to_skip.min(rest.len());
            self.to_skip -= skipped;
            rest = &rest[skipped..];
            // The last byte of the length is the first after the type with its top bit clear.
            let last = rest.iter().take(MAX_HEADER_BYTES).skip(1).position(|&byte| byte < 0x80);
            if last.is_none() && rest.len() < MAX_HEADER_BYTES {
                break;
            }
            let header = &rest[..last.map_or(0, |last| last + 2)];
            let Some(body_length) = mqtt_body_length(header) else {
                packets.push(Incoming::Failure);
                break;
            };
            self.to_skip = header.len() + body_length as usize;
            if self.to_skip <= MAX_PACKET_BYTES {
                let Some(body) = rest.get(header.len()..self.to_skip) else {
                    self.to_skip = 0;
                    break;
                };
                packets.push(interpret(header, body));
            }
        }
        self.buffer = rest.to_vec();
        packets
    }
}

fn interpret(header: &[u8], body: &[u8]) -> Incoming {
    match (header, body) {
        // The last byte of each is its return code, and 0 is success.
        ([CONNACK, ..], [_, 0]) => Incoming::Connected,
        ([SUBACK, ..], [_, _, 0]) => Incoming::Subscribed,
        ([CONNACK | SUBACK, ..], _) => Incoming::Failure,
        _ => mqtt_message(header, body).map_or(Incoming::Other, Incoming::Message),
    }
}
