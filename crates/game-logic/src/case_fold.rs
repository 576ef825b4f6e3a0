//! Makes a text and its capitals equal, in every script.

use crate::Unicode;

/// The text in NFKC, with one spelling for all the letters that share a capital.
pub(crate) fn fold_case(text: &str, unicode: &dyn Unicode) -> String {
    let capitals = unicode.upper_case(&unicode.normalise(text));
    // Twice, because some accents combine with a small letter but not with its capital.
    let lower = unicode.normalise(&unicode.normalise(&capitals));
    // Unicode's mapping is the same for every language, so it leaves a dot over from Turkish `İ`.
    let folded: String = lower.replace("i\u{307}", "i").chars().map(without_greek_stress).collect();
    // A replaced letter may now combine with the accent after it.
    unicode.normalise(&folded)
}

/// Greek in capitals drops the stress mark, and may add a diaeresis in its place. Unicode's mapping
/// does neither.
const fn without_greek_stress(c: char) -> char {
    match c {
        'ά' => 'α',
        'έ' => 'ε',
        'ή' => 'η',
        'ί' | 'ϊ' | 'ΐ' => 'ι',
        'ό' => 'ο',
        'ύ' | 'ϋ' | 'ΰ' => 'υ',
        'ώ' => 'ω',
        _ => c,
    }
}
