mod ciphers;
mod mqtt;
mod qr_code;

pub use ciphers::*;
pub use mqtt::*;
pub use qr_code::*;
