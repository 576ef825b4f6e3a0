//! Hashing, signing, encryption, MQTT packets and QR codes, as plain functions of bytes.
//!
//! Their libraries are a tenth of the download, and a game on one phone needs none of them. So in
//! the browser they are a module of their own, which the page loads before it opens or joins a room.
//! Anywhere else they are linked as usual.

#[cfg(all(target_arch = "wasm32", not(feature = "module")))]
mod imported;
#[cfg(any(not(target_arch = "wasm32"), feature = "module"))]
mod linked;

#[cfg(all(target_arch = "wasm32", not(feature = "module")))]
pub use imported::*;
#[cfg(any(not(target_arch = "wasm32"), feature = "module"))]
pub use linked::*;
