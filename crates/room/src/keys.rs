//! Hashing, key agreement and encryption, each one call to a library.

use chacha20poly1305::{KeyInit, XChaCha20Poly1305, aead::Aead};
use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng};
pub(crate) use referee::line::digest;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sha2::{Digest, Sha512};
use x25519_dalek::{PublicKey, StaticSecret};

use crate::message::{decode, encode};

const NONCE_BYTES: usize = 24;

/// An Ed25519 public key, which is what a device is known by.
pub(crate) type Identity = [u8; 32];
/// An X25519 public key.
pub(crate) type ExchangeKey = [u8; 32];
pub(crate) type Random = ChaCha20Rng;

/// A hash for the one purpose that `label` names.
pub(crate) fn derive(label: &str, parts: &[&[u8]]) -> [u8; 32] {
    let hash =
        Sha512::digest([b"last-one-standing/", label.as_bytes(), b"\0", &parts.concat()].concat());
    std::array::from_fn(|index| hash[index])
}

/// The time keeps two rooms apart even if they are given one seed.
pub(crate) fn random(seed: [u8; 32], now: u64) -> Random {
    Random::from_seed(derive("seed", &[&seed, &now.to_le_bytes()]))
}

/// A key for XChaCha20-Poly1305.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CipherKey(pub(crate) [u8; 32]);

impl CipherKey {
    /// A random nonce, then the ciphertext.
    pub(crate) fn encrypt(&self, plain: &[u8], random: &mut Random) -> Vec<u8> {
        self.encrypt_with(plain, random.random())
    }

    pub(crate) fn encrypt_with(&self, plain: &[u8], nonce: [u8; NONCE_BYTES]) -> Vec<u8> {
        let sealed = XChaCha20Poly1305::new(&self.0.into()).encrypt(&nonce.into(), plain);
        // Encryption fails only for gigabytes, and then nobody can open the result.
        [&nonce[..], &sealed.unwrap_or_default()].concat()
    }

    pub(crate) fn decrypt(&self, message: &[u8]) -> Option<Vec<u8>> {
        let (nonce, sealed) = message.split_first_chunk::<NONCE_BYTES>()?;
        XChaCha20Poly1305::new(&self.0.into()).decrypt(&(*nonce).into(), sealed).ok()
    }

    pub(crate) fn seal(&self, value: &impl Serialize, random: &mut Random) -> Vec<u8> {
        self.encrypt(&encode(value), random)
    }

    pub(crate) fn open<T: DeserializeOwned>(&self, message: &[u8]) -> Option<T> {
        decode(&self.decrypt(message)?)
    }
}

/// A device's half of a key agreement.
pub(crate) struct Exchange {
    secret: StaticSecret,
    pub(crate) public: ExchangeKey,
}

impl Exchange {
    pub(crate) fn new(device_secret: &[u8; 32]) -> Self {
        let secret = StaticSecret::from(derive("exchange", &[device_secret]));
        Self { public: PublicKey::from(&secret).to_bytes(), secret }
    }

    /// The key that only the host and one guest have. It covers the guest's identity, so that
    /// nobody can pass off another's call as their own.
    pub(crate) fn pair_key(&self, other: &ExchangeKey, guest: &Identity) -> CipherKey {
        let shared = self.secret.diffie_hellman(&PublicKey::from(*other));
        CipherKey(derive("pair", &[shared.as_bytes(), guest]))
    }
}
