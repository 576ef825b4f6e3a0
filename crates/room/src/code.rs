//! The short code that names a room and proves who hosts it.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use crate::{
    random::{derive, first_u64},
    wire::{Key, Wire},
};

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 12;
const BITS: usize = LENGTH * 5;

/// 60 bits of a hash of the host's key, written like `ABCD-EFGH-JKMN`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(u64);

/// Why typed text is not a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// It does not have twelve letters and digits.
    Length,
    /// No code has this character.
    Character(char),
}

impl Code {
    pub(crate) fn of_host(key: &Key) -> Self {
        Self(first_u64(&derive("code", &[key])) >> (64 - BITS))
    }

    pub(crate) const fn bytes(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for place in (0..LENGTH).rev() {
            f.write_char(ALPHABET[(self.0 >> (place * 5)) as usize % 32].into())?;
            if place % 4 == 0 && place > 0 {
                f.write_char('-')?;
            }
        }
        Ok(())
    }
}

impl FromStr for Code {
    type Err = CodeError;

    /// Takes any case, spacing and dashes, and reads O as 0, and I and L as 1.
    fn from_str(typed: &str) -> Result<Self, CodeError> {
        let is_gap =
            |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−');
        let (mut bits, mut length) = (0, 0);
        for c in typed.chars().filter(|&c| !is_gap(c)) {
            let meant = match c.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            let digit = ALPHABET.iter().position(|&letter| char::from(letter) == meant);
            bits = bits << 5 | digit.ok_or(CodeError::Character(c))? as u64;
            length += 1;
        }
        if length == LENGTH { Ok(Self(bits)) } else { Err(CodeError::Length) }
    }
}

impl Wire for Code {
    fn write(&self, out: &mut Vec<u8>) {
        self.0.write(out);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        u64::read(input).filter(|bits| bits >> BITS == 0).map(Self)
    }
}
