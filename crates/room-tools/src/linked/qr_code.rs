use qrcodegen::{QrCode, QrCodeEcc};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

/// The square of a QR code, row by row, with 1 for a dark module. `None` if the text is too long.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn qr_modules(text: &str) -> Option<Vec<u8>> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Medium).ok()?;
    let side = code.size();
    Some((0..side * side).map(|index| code.get_module(index % side, index / side).into()).collect())
}
