//! A nonce, then XChaCha20-Poly1305 over the sender's key, a signature and the body. No version of
//! the protocol may change this, or the topics.

use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};

use crate::{
    Code,
    keys::{CipherKey, Identity, derive},
};

/// Who sends a message.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Host,
    Guest,
}

impl Side {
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
    side: Side,
    signer: SigningKey,
    cipher_key: CipherKey,
}

impl Envelope {
    /// For the host of the room that `secret` gives.
    pub(crate) fn host(secret: &[u8; 32]) -> Self {
        Self::new(Code::of_host(&identity_of(secret)), Side::Host, secret)
    }

    pub(crate) fn new(code: Code, side: Side, secret: &[u8; 32]) -> Self {
        let cipher_key = CipherKey(derive("cipher", &[&code.bytes()]));
        Self { code, side, signer: SigningKey::from_bytes(secret), cipher_key }
    }

    pub(crate) const fn code(&self) -> Code {
        self.code
    }

    pub(crate) const fn side(&self) -> Side {
        self.side
    }

    /// The topic on which `sender` publishes.
    pub(crate) fn topic(&self, sender: Side) -> String {
        letters("los/", &derive("topic", &[&self.code.bytes(), &[sender as u8]]))
    }

    pub(crate) fn seal(&self, sender: Side, body: &[u8], nonce: [u8; 24]) -> Vec<u8> {
        let signature = self.signer.sign(&self.signed_hash(sender, body)).to_bytes();
        let plain = [&self.signer.verifying_key().to_bytes()[..], &signature, body].concat();
        self.cipher_key.encrypt_with(&plain, nonce)
    }

    /// The sender and the body. Whether that sender is the host is for a guest to judge.
    pub(crate) fn open(&self, message: &[u8]) -> Option<(Identity, Vec<u8>)> {
        let plain = self.cipher_key.decrypt(message)?;
        let (identity, rest) = plain.split_first_chunk()?;
        let (signature, body) = rest.split_first_chunk()?;
        let sender = self.side.other();
        let (key, signature) =
            (VerifyingKey::from_bytes(identity).ok()?, Signature::from(signature));
        key.verify_strict(&self.signed_hash(sender, body), &signature).ok()?;
        Some((*identity, body.to_vec()))
    }

    /// It covers the room and the direction, so a signature is good nowhere else.
    fn signed_hash(&self, sender: Side, body: &[u8]) -> [u8; 32] {
        derive("message", &[&self.code.bytes(), &[sender as u8], body])
    }
}

pub(crate) fn identity_of(secret: &[u8; 32]) -> Identity {
    SigningKey::from_bytes(secret).verifying_key().to_bytes()
}

/// The prefix and 20 letters. MQTT promises client ids only up to 23 letters and digits.
pub(super) fn letters(prefix: &str, bytes: &[u8; 32]) -> String {
    let mut text = prefix.to_owned();
    bytes[..20].iter().for_each(|byte| text.push(char::from(b'a' + byte % 26)));
    text
}
