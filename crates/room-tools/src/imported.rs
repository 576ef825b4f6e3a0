//! The functions of `linked/`, where `assets/page/boot.js` puts them.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = roomTools)]
extern "C" {
    pub fn sha512(bytes: &[u8]) -> Vec<u8>;
    pub fn public_key(secret: &[u8]) -> Option<Vec<u8>>;
    pub fn sign(secret: &[u8], message: &[u8]) -> Option<Vec<u8>>;
    pub fn verify(key: &[u8], message: &[u8], signature: &[u8]) -> bool;
    pub fn encrypt(key: &[u8], nonce: &[u8], plain: &[u8]) -> Option<Vec<u8>>;
    pub fn decrypt(key: &[u8], nonce: &[u8], sealed: &[u8]) -> Option<Vec<u8>>;
    pub fn mqtt_connect(
        client: &str,
        keep_alive_seconds: u16,
        user: Option<String>,
        password: Option<String>,
    ) -> Vec<u8>;
    pub fn mqtt_subscribe(topic: &str) -> Vec<u8>;
    pub fn mqtt_publish(topic: &str, payload: Vec<u8>) -> Vec<u8>;
    pub fn mqtt_ping() -> Vec<u8>;
    pub fn mqtt_body_length(header: &[u8]) -> Option<u32>;
    pub fn mqtt_message(header: &[u8], body: &[u8]) -> Option<Vec<u8>>;
    pub fn qr_modules(text: &str) -> Option<Vec<u8>>;
}
