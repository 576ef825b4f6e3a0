//! The few MQTT 3.1.1 packets that a room uses. A packet that cannot be encoded comes out empty.

use mqtt_proto::{
    Pid, QoS, QosPid,
    v3::{Connect, Header, Packet, PacketType, Publish, Subscribe},
};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

fn encode(packet: Option<Packet>) -> Vec<u8> {
    let bytes = packet.and_then(|packet| packet.encode().ok());
    bytes.map(|bytes| bytes.as_ref().to_vec()).unwrap_or_default()
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn mqtt_connect(
    client: &str,
    keep_alive_seconds: u16,
    user: Option<String>,
    password: Option<String>,
) -> Vec<u8> {
    let mut connect = Connect::new(client.into(), keep_alive_seconds);
    connect.username = user.map(Into::into);
    connect.password = password.map(Into::into);
    encode(Some(connect.into()))
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn mqtt_subscribe(topic: &str) -> Vec<u8> {
    let packet = |filter| Subscribe::new(Pid::default(), vec![(filter, QoS::Level0)]).into();
    encode(topic.try_into().ok().map(packet))
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn mqtt_publish(topic: &str, payload: Vec<u8>) -> Vec<u8> {
    let packet = |name| Publish::new(QosPid::Level0, name, payload.into()).into();
    encode(topic.try_into().ok().map(packet))
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn mqtt_ping() -> Vec<u8> {
    encode(Some(Packet::Pingreq))
}

/// The length of the body that follows a header, or `None` if it is not a valid header.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn mqtt_body_length(header: &[u8]) -> Option<u32> {
    Some(Header::decode(header).ok()?.remaining_len)
}

/// The message in a packet, if it is a valid PUBLISH.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn mqtt_message(header: &[u8], body: &[u8]) -> Option<Vec<u8>> {
    let header = Header::decode(header).ok().filter(|header| header.typ == PacketType::Publish)?;
    Some(Publish::decode(body, &mut 0, header).ok()?.payload.to_vec())
}
