//! As much of an MQTT broker as the tests need, which also checks how it is spoken to.

use mqtt_proto::{
    QosPid,
    v3::{Connack, ConnectReturnCode, Packet, Suback, SubscribeReturnCode},
};

use crate::SocketId;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Health {
    #[default]
    Up,
    /// It refuses sockets.
    Down,
    /// It says nothing, and closes nothing.
    Silent,
}

#[derive(Default)]
pub struct Broker {
    pub health: Health,
    pub login: Option<(String, String)>,
    /// Each socket, and its topic once it has subscribed.
    pub clients: Vec<(SocketId, Option<String>)>,
    pub dials: usize,
    /// Every frame that it was sent.
    pub frames: Vec<Vec<u8>>,
    client_ids: Vec<String>,
}

impl Broker {
    /// The bytes that go out in reply, and to whom.
    pub fn receive(&mut self, from: SocketId, frame: &[u8]) -> Vec<(SocketId, Vec<u8>)> {
        let Some(client) = self.clients.iter_mut().find(|(id, _)| *id == from) else {
            return Vec::new();
        };
        self.frames.push(frame.to_vec());
        let reply: Packet = match Packet::decode(frame).unwrap().unwrap() {
            Packet::Connect(connect) => {
                assert!(connect.clean_session && connect.last_will.is_none());
                assert!(!self.client_ids.contains(&connect.client_id.to_string()));
                self.client_ids.push(connect.client_id.to_string());
                let login = connect.username.zip(connect.password).map(|(user, password)| {
                    (user.to_string(), String::from_utf8(password.to_vec()).unwrap())
                });
                let code = if login == self.login {
                    ConnectReturnCode::Accepted
                } else {
                    ConnectReturnCode::NotAuthorized
                };
                Connack::new(false, code).into()
            }
            Packet::Subscribe(subscribe) => {
                client.1 = Some(subscribe.topics[0].0.to_string());
                Suback::new(subscribe.pid, vec![SubscribeReturnCode::MaxLevel0]).into()
            }
            Packet::Publish(publish) => {
                assert!(client.1.is_some(), "it published before it subscribed");
                assert!(!publish.retain && publish.qos_pid == QosPid::Level0);
                return self.forward(frame);
            }
            Packet::Pingreq => Packet::Pingresp,
            other => panic!("a room has no use for {other:?}"),
        };
        vec![(from, reply.encode().unwrap().as_ref().to_vec())]
    }

    /// A copy of a published frame for each subscriber.
    pub fn forward(&self, frame: &[u8]) -> Vec<(SocketId, Vec<u8>)> {
        let Ok(Some(Packet::Publish(publish))) = Packet::decode(frame) else { return Vec::new() };
        let topic = Some(publish.topic_name.to_string());
        let subscribers = self.clients.iter().filter(|(_, subscribed)| *subscribed == topic);
        subscribers.map(|&(id, _)| (id, frame.to_vec())).collect()
    }
}
