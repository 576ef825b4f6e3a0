//! Just enough of an MQTT relay to put phones in a room.

use mqtt_proto::v3::{Connack, ConnectReturnCode, Packet, Suback, SubscribeReturnCode};
use room::SocketId;

#[derive(Default)]
pub(super) struct Relay {
    /// Each with its phone and its topic.
    subscriptions: Vec<(usize, SocketId, String)>,
}

pub(super) enum Answer {
    None,
    Reply(Vec<u8>),
    /// The message goes on to these phones' sockets.
    Forward(Vec<(usize, SocketId)>),
}

impl Relay {
    pub fn receive(&mut self, phone: usize, socket: SocketId, bytes: &[u8]) -> Answer {
        let reply = match Packet::decode(bytes).unwrap().expect("a whole packet") {
            Packet::Connect(_) => Packet::Connack(Connack::new(false, ConnectReturnCode::Accepted)),
            Packet::Subscribe(subscribe) => {
                let topics = subscribe.topics.iter().map(|(it, _)| (phone, socket, it.to_string()));
                self.subscriptions.extend(topics);
                let granted = vec![SubscribeReturnCode::MaxLevel0; subscribe.topics.len()];
                Packet::Suback(Suback::new(subscribe.pid, granted))
            }
            Packet::Pingreq => Packet::Pingresp,
            Packet::Publish(publish) => {
                let readers = self.subscriptions.iter().filter(|it| it.2 == *publish.topic_name);
                return Answer::Forward(readers.map(|it| (it.0, it.1)).collect());
            }
            _ => return Answer::None,
        };
        Answer::Reply(reply.encode().unwrap().as_ref().to_vec())
    }

    /// With `None`, all of the phone's sockets.
    pub fn hang_up(&mut self, phone: usize, socket: Option<SocketId>) {
        self.subscriptions.retain(|it| it.0 != phone || socket.is_some_and(|own| own != it.1));
    }
}
