//! A nonce, then XChaCha20-Poly1305 over the sender's key, a signature and the body. No version of
//! the protocol may change this, or the topics.

use room_tools::{decrypt, encrypt, public_key, sign, verify};

use crate::{Code, random::derive, wire::Key};

const NONCE_BYTES: usize = 24;
const SIGNATURE_BYTES: usize = 64;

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
    secret: [u8; 32],
    key: Key,
    cipher_key: [u8; 32],
}

impl Envelope {
    /// For the host of the room that `secret` gives.
    pub(crate) fn host(secret: &[u8; 32]) -> Self {
        Self::new(Code::of_host(&key_of(secret)), Role::Host, secret)
    }

    pub(crate) fn guest(code: Code, secret: &[u8; 32]) -> Self {
        Self::new(code, Role::Guest, secret)
    }

    pub(crate) fn new(code: Code, role: Role, secret: &[u8; 32]) -> Self {
        Self {
            code,
            role,
            secret: *secret,
            key: key_of(secret),
            cipher_key: derive("cipher", &[&code.bytes()]),
        }
    }

    pub(crate) const fn code(&self) -> Code {
        self.code
    }

    pub(crate) const fn role(&self) -> Role {
        self.role
    }

    pub(crate) const fn secret(&self) -> [u8; 32] {
        self.secret
    }

    /// The topic on which `sender` publishes.
    pub(crate) fn topic(&self, sender: Role) -> String {
        letters("los/", &derive("topic", &[&self.code.bytes(), &[sender as u8]]))
    }

    pub(crate) fn seal(&self, body: &[u8], random: [u8; 32]) -> Vec<u8> {
        let nonce = &random[..NONCE_BYTES];
        let signature = sign(&self.secret, &self.signed_hash(self.role, body)).unwrap_or_default();
        let plain = [&self.key[..], &signature, body].concat();
        // Encryption fails only for gigabytes, and then nobody can open the result.
        [nonce, &encrypt(&self.cipher_key, nonce, &plain).unwrap_or_default()].concat()
    }

    /// The sender's key and the body. A guest opens only what the host has signed.
    pub(crate) fn open(&self, message: &[u8]) -> Option<(Key, Vec<u8>)> {
        let (nonce, sealed) = message.split_at_checked(NONCE_BYTES)?;
        let plain = decrypt(&self.cipher_key, nonce, sealed)?;
        let (key, rest) = plain.split_first_chunk()?;
        let (signature, body) = rest.split_at_checked(SIGNATURE_BYTES)?;
        let sender = self.role.other();
        if sender == Role::Host && Code::of_host(key) != self.code {
            return None;
        }
        verify(key, &self.signed_hash(sender, body), signature).then(|| (*key, body.to_vec()))
    }

    /// It covers the room and the direction, so a signature is good nowhere else.
    fn signed_hash(&self, sender: Role, body: &[u8]) -> [u8; 32] {
        derive("message", &[&self.code.bytes(), &[sender as u8], body])
    }
}

fn key_of(secret: &[u8; 32]) -> Key {
    public_key(secret).and_then(|key| key.try_into().ok()).expect("any 32 bytes are a secret")
}

/// The prefix and 20 letters. MQTT promises client ids only up to 23 letters and digits.
pub(super) fn letters(prefix: &str, bytes: &[u8; 32]) -> String {
    let mut text = prefix.to_owned();
    bytes[..20].iter().for_each(|byte| text.push(char::from(b'a' + byte % 26)));
    text
}
