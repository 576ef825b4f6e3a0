//! A nonce, then XChaCha20-Poly1305 over the sender's key, a signature and the body. No version of
//! the protocol may change this, or the topics.

use chacha20poly1305::{KeyInit, XChaCha20Poly1305, aead::Aead};
use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};

use crate::{Code, random::derive, wire::Key};

const NONCE_BYTES: usize = 24;

/// Who sends a message.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Host,
    Guest,
}

impl Role {
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

/// Seals one device's messages, and opens those of the other side.
pub(crate) struct Envelope {
    code: Code,
    role: Role,
    signer: SigningKey,
    cipher: XChaCha20Poly1305,
}

impl Envelope {
    /// For the host of the room that `secret` gives.
    pub(crate) fn host(secret: &[u8; 32]) -> Self {
        let signer = SigningKey::from_bytes(secret);
        Self::new(Code::of_host(signer.verifying_key().as_bytes()), Role::Host, signer)
    }

    pub(crate) fn guest(code: Code, secret: &[u8; 32]) -> Self {
        Self::new(code, Role::Guest, SigningKey::from_bytes(secret))
    }

    pub(crate) fn new(code: Code, role: Role, signer: SigningKey) -> Self {
        let cipher = XChaCha20Poly1305::new(&derive("cipher", &[&code.bytes()]).into());
        Self { code, role, signer, cipher }
    }

    pub(crate) const fn code(&self) -> Code {
        self.code
    }

    pub(crate) const fn role(&self) -> Role {
        self.role
    }

    pub(crate) fn secret(&self) -> [u8; 32] {
        self.signer.to_bytes()
    }

    /// The topic on which `sender` publishes.
    pub(crate) fn topic(&self, sender: Role) -> String {
        letters("los/", &derive("topic", &[&self.code.bytes(), &[sender as u8]]))
    }

    pub(crate) fn seal(&self, body: &[u8], random: [u8; 32]) -> Vec<u8> {
        let nonce: [u8; NONCE_BYTES] = std::array::from_fn(|index| random[index]);
        let signature = self.signer.sign(&self.signed_hash(self.role, body)).to_bytes();
        let plain = [self.signer.verifying_key().as_bytes(), &signature[..], body].concat();
        // Encryption fails only for gigabytes, and then nobody can open the result.
        let sealed = self.cipher.encrypt(&nonce.into(), &plain[..]).unwrap_or_default();
        [&nonce[..], &sealed].concat()
    }

    /// The sender's key and the body. A guest opens only what the host has signed.
    pub(crate) fn open(&self, message: &[u8]) -> Option<(Key, Vec<u8>)> {
        let (&nonce, sealed) = message.split_first_chunk::<NONCE_BYTES>()?;
        let plain = self.cipher.decrypt(&nonce.into(), sealed).ok()?;
        let (key, rest) = plain.split_first_chunk()?;
        let (signature, body) = rest.split_first_chunk()?;
        let sender = self.role.other();
        if sender == Role::Host && Code::of_host(key) != self.code {
            return None;
        }
        let (hash, signature) = (self.signed_hash(sender, body), Signature::from_bytes(signature));
        VerifyingKey::from_bytes(key).ok()?.verify_strict(&hash, &signature).ok()?;
        Some((*key, body.to_vec()))
    }

    /// It covers the room and the direction, so a signature is good nowhere else.
    fn signed_hash(&self, sender: Role, body: &[u8]) -> [u8; 32] {
        derive("message", &[&self.code.bytes(), &[sender as u8], body])
    }
}

/// The prefix and 20 letters. MQTT promises client ids only up to 23 letters and digits.
pub(super) fn letters(prefix: &str, bytes: &[u8; 32]) -> String {
    let mut text = prefix.to_owned();
    bytes[..20].iter().for_each(|byte| text.push(char::from(b'a' + byte % 26)));
    text
}
