//! A WebSocket to a relay.

use gloo::events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, MessageEvent, WebSocket};

pub enum SocketEvent {
    Opened,
    Received(Vec<u8>),
    Closed,
}

/// Closes when it is dropped, and reports nothing after that.
pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// `None` if the browser refuses the address outright.
    pub fn dial(url: &str, report: impl Fn(SocketEvent) + Clone + 'static) -> Option<Self> {
        let socket = WebSocket::new_with_str(url, "mqtt").ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let listeners = ["open", "message", "close"].map(|name| {
            let report = report.clone();
            EventListener::new(&socket, name, move |event| {
                report(match name {
                    "open" => SocketEvent::Opened,
                    "close" => SocketEvent::Closed,
                    _ => {
                        let data = event.unchecked_ref::<MessageEvent>().data();
                        // A text frame is not MQTT, and would be taken for the length of an array.
                        SocketEvent::Received(if data.is_object() {
                            Uint8Array::new(&data).to_vec()
                        } else {
                            Vec::new()
                        })
                    }
                });
            })
        });
        Some(Self { socket, _listeners: listeners })
    }

    pub fn send(&self, bytes: &[u8]) {
        _ = self.socket.send_with_u8_array(bytes);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        _ = self.socket.close();
    }
}
