//! The short code that names a room and proves who hosts it.

use std::fmt::{self, Write};

use game_logic::Unicode;
use serde::{Deserialize, Serialize};

use crate::keys::{Identity, derive};

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 12;
const GROUP: usize = 4;
const BITS: usize = LENGTH * 5;

/// 60 bits of a hash of the host's key, written like `ABCD-EFGH-JKMN`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    pub(crate) fn of_host(host: &Identity) -> Self {
        let hash = derive("code", &[host]);
        Self(u64::from_le_bytes(std::array::from_fn(|index| hash[index])) >> (64 - BITS))
    }

    pub(crate) const fn bytes(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }

    /// The code in typed or pasted text: by itself in any case, spacing and keyboard, in a link, or
    /// in a sentence. It reads O as 0, and I and L as 1.
    pub fn find(text: &str, unicode: &dyn Unicode) -> Result<Self, CodeError> {
        let plain: String = unicode.normalise(text).chars().filter_map(usual_character).collect();
        let plain = plain.replace("%23", "#").replace("%20", " ");
        // A link's address may have something of a code's shape, and says nothing of a mistake.
        let own_part = plain.split_once('#').map_or(&*plain, |(_, fragment)| fragment);
        if let Some(code) = Self::find_dashed(own_part).or_else(|| Self::find_dashed(&plain)) {
            return Ok(code);
        }
        Self::read(own_part).or_else(|cause| Self::find_undashed(own_part).ok_or(cause))
    }

    fn find_dashed(text: &str) -> Option<Self> {
        let is_dashed = |word: &&str| word.split('-').all(|group| group.len() == GROUP);
        words(text).filter(is_dashed).find_map(|word| Self::read(word).ok())
    }

    /// Among other words, it takes a digit to tell a code from twelve letters.
    fn find_undashed(text: &str) -> Option<Self> {
        let words: Vec<_> = words(text).collect();
        let whole = words.iter().map(|&word| word.to_owned());
        let spaced = words.split(|word| word.len() != GROUP).map(<[_]>::concat);
        let is_sure =
            |text: &String| words.len() == 1 || text.contains(|c: char| c.is_ascii_digit());
        whole.chain(spaced).filter(is_sure).find_map(|text| Self::read(&text).ok())
    }

    fn read(text: &str) -> Result<Self, CodeError> {
        let (mut bits, mut length) = (0, 0);
        for c in text.chars().filter(|&c| !c.is_whitespace() && c != '-') {
            let meant = match c.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            let digit = ALPHABET.iter().position(|&letter| char::from(letter) == meant);
            bits = bits << 5 | digit.ok_or(CodeError::Character(meant))? as u64;
            length += 1;
        }
        if length == LENGTH { Ok(Self(bits)) } else { Err(CodeError::Length) }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    words.map(|word| word.trim_matches('-')).filter(|word| !word.is_empty())
}

/// Undoes what other keyboards type for a dash or a digit, and drops what chat apps slip in.
fn usual_character(c: char) -> Option<char> {
    let digit = |zero: char| char::from_digit(c as u32 - zero as u32, 10);
    match c {
        '\u{2010}'..='\u{2015}' | '−' | 'ー' | 'ـ' | '_' => Some('-'),
        '\u{AD}' | '\u{61C}' | '\u{FEFF}' => None,
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => None,
        '٠'..='٩' => digit('٠'),
        '۰'..='۹' => digit('۰'),
        _ => Some(c),
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for place in (0..LENGTH).rev() {
            f.write_char(ALPHABET[(self.0 >> (place * 5)) as usize % 32].into())?;
            if place % GROUP == 0 && place > 0 {
                f.write_char('-')?;
            }
        }
        Ok(())
    }
}
