//! What a room says to a relay, and how it reads the replies.

use mqtt_proto::{
    Pid, QoS, QosPid,
    v3::{Connect, Header, Packet, PacketType, Publish, Subscribe},
};

/// A longer packet is dropped unread.
pub(crate) const MAX_PACKET_BYTES: usize = 96 * 1024;
const MAX_HEADER_BYTES: usize = 5;
/// Longer than the minute that may pass between a hidden tab's ticks.
const KEEP_ALIVE_SECONDS: u16 = 120;

/// A packet that cannot be encoded comes out empty.
fn encode(packet: Option<Packet>) -> Vec<u8> {
    let bytes = packet.and_then(|packet| packet.encode().ok());
    bytes.map(|bytes| bytes.as_ref().to_vec()).unwrap_or_default()
}

pub(super) fn connect(client: &str, login: Option<&(String, String)>) -> Vec<u8> {
    let mut connect = Connect::new(client.into(), KEEP_ALIVE_SECONDS);
    if let Some((user, password)) = login.cloned() {
        (connect.username, connect.password) = (Some(user.into()), Some(password.into()));
    }
    encode(Some(connect.into()))
}

pub(super) fn subscribe(topic: &str) -> Vec<u8> {
    let packet = |filter| Subscribe::new(Pid::default(), vec![(filter, QoS::Level0)]).into();
    encode(topic.try_into().ok().map(packet))
}

pub(crate) fn publish(topic: &str, payload: Vec<u8>) -> Vec<u8> {
    let packet = |name| Publish::new(QosPid::Level0, name, payload.into()).into();
    encode(topic.try_into().ok().map(packet))
}

pub(super) fn ping() -> Vec<u8> {
    encode(Some(Packet::Pingreq))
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
            let Ok(decoded) = Header::decode(header) else {
                packets.push(Incoming::Failure);
                break;
            };
            self.to_skip = header.len() + decoded.remaining_len as usize;
            if self.to_skip <= MAX_PACKET_BYTES {
                let Some(body) = rest.get(header.len()..self.to_skip) else {
                    self.to_skip = 0;
                    break;
                };
                packets.push(interpret(decoded, body));
            }
        }
        self.buffer = rest.to_vec();
        packets
    }
}

fn interpret(header: Header, body: &[u8]) -> Incoming {
    match (header.typ, body) {
        // The last byte of each is its return code, and 0 is success.
        (PacketType::Connack, [_, 0]) => Incoming::Connected,
        (PacketType::Suback, [_, _, 0]) => Incoming::Subscribed,
        (PacketType::Connack | PacketType::Suback, _) => Incoming::Failure,
        (PacketType::Publish, _) => Publish::decode(body, &mut 0, header)
            .map_or(Incoming::Other, |publish| Incoming::Message(publish.payload.to_vec())),
        _ => Incoming::Other,
    }
}
