//! Each function that takes a key or a nonce gives `None` or false for one of the wrong length.

use chacha20poly1305::{KeyInit, XChaCha20Poly1305, aead::Aead};
use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use sha2::{Digest, Sha512};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn sha512(bytes: &[u8]) -> Vec<u8> {
    Sha512::digest(bytes).to_vec()
}

/// The Ed25519 key that checks this secret's signatures.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn public_key(secret: &[u8]) -> Option<Vec<u8>> {
    Some(SigningKey::try_from(secret).ok()?.verifying_key().to_bytes().into())
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn sign(secret: &[u8], message: &[u8]) -> Option<Vec<u8>> {
    Some(SigningKey::try_from(secret).ok()?.sign(message).to_bytes().into())
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn verify(key: &[u8], message: &[u8], signature: &[u8]) -> bool {
    let check = |key: VerifyingKey| key.verify_strict(message, &Signature::from_slice(signature)?);
    VerifyingKey::try_from(key).and_then(check).is_ok()
}

/// With XChaCha20-Poly1305.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn encrypt(key: &[u8], nonce: &[u8], plain: &[u8]) -> Option<Vec<u8>> {
    XChaCha20Poly1305::new_from_slice(key).ok()?.encrypt(nonce.try_into().ok()?, plain).ok()
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn decrypt(key: &[u8], nonce: &[u8], sealed: &[u8]) -> Option<Vec<u8>> {
    XChaCha20Poly1305::new_from_slice(key).ok()?.decrypt(nonce.try_into().ok()?, sealed).ok()
}
