//! Makes a text and its capitals equal, in every script.

use crate::Unicode;

/// The text in NFKC, with one spelling for all the letters that share a capital.
///
/// `str::to_uppercase` would do most of this, but it would add its table to the page's download.
pub(crate) fn fold_case(text: &str, unicode: &dyn Unicode) -> String {
    // Twice, because some accents combine with a small letter but not with its capital.
    let lower = unicode.normalise(&unicode.normalise(text));
    let mut folded = String::new();
    for c in lower.chars() {
        match c {
            'ß' => folded.push_str("ss"),
            // The dot that is left over from the lower case of `İ`.
            '\u{307}' if folded.ends_with('i') => {}
            _ => match without_iota_subscript(c) {
                Some(vowel) => folded.extend([usual_letter(vowel), 'ι']),
                None => folded.push(usual_letter(c)),
            },
        }
    }
    // A replaced letter may now combine with the accent after it.
    unicode.normalise(&folded)
}

/// The usual small letter for the capital that `c` is written with.
const fn usual_letter(c: char) -> char {
    match c {
        // Turkish `ı` and everyone else's `i` are both `I`.
        'ı' => 'i',
        'ς' => 'σ',
        // Greek in capitals drops the stress mark, and may add a diaeresis in its place.
        'ά' => 'α',
        'έ' => 'ε',
        'ή' => 'η',
        'ί' | 'ϊ' | 'ΐ' | '\u{345}' => 'ι',
        'ό' => 'ο',
        'ύ' | 'ϋ' | 'ΰ' => 'υ',
        'ώ' => 'ω',
        // Church Slavonic forms of Cyrillic letters.
        '\u{1C80}'..='\u{1C88}' => {
            ['в', 'д', 'о', 'с', 'т', 'т', 'ъ', 'ѣ', 'ꙋ'][c as usize - 0x1C80]
        }
        _ => c,
    }
}

/// The vowel of a Greek letter such as `ᾳ`, whose capitals are two letters: `ΑΙ`.
fn without_iota_subscript(c: char) -> Option<char> {
    match c {
        'ᾀ'..='ᾇ' => char::from_u32(c as u32 - 'ᾀ' as u32 + 'ἀ' as u32),
        'ᾐ'..='ᾗ' => char::from_u32(c as u32 - 'ᾐ' as u32 + 'ἠ' as u32),
        'ᾠ'..='ᾧ' => char::from_u32(c as u32 - 'ᾠ' as u32 + 'ὠ' as u32),
        'ᾲ' => Some('ὰ'),
        'ᾳ' | 'ᾴ' => Some('α'),
        'ᾷ' => Some('ᾶ'),
        'ῂ' => Some('ὴ'),
        'ῃ' | 'ῄ' => Some('η'),
        'ῇ' => Some('ῆ'),
        'ῲ' => Some('ὼ'),
        'ῳ' | 'ῴ' => Some('ω'),
        'ῷ' => Some('ῶ'),
        _ => None,
    }
}
