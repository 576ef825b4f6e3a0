//! The functions of `linked.rs`, where `assets/page/boot.js` puts them.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = roomTools)]
extern "C" {
    pub fn sha512(bytes: &[u8]) -> Vec<u8>;
    pub fn public_key(secret: &[u8]) -> Option<Vec<u8>>;
    pub fn sign(secret: &[u8], message: &[u8]) -> Option<Vec<u8>>;
    pub fn verify(key: &[u8], message: &[u8], signature: &[u8]) -> bool;
    pub fn encrypt(key: &[u8], nonce: &[u8], plain: &[u8]) -> Option<Vec<u8>>;
    pub fn decrypt(key: &[u8], nonce: &[u8], sealed: &[u8]) -> Option<Vec<u8>>;
    pub fn qr_modules(text: &str) -> Option<Vec<u8>>;
}
