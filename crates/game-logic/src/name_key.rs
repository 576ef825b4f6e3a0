use crate::{Unicode, case_fold::fold_case};

const JOINER: char = '\u{200D}';

/// A name as people compare it: without regard to case, spacing, invisible characters, the style
/// of an apostrophe or dash, or how an accent was typed.
///
/// Keys depend on the Unicode version at hand, so compare them and do not store them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameKey(String);

impl NameKey {
    /// The key of any text, valid as a name or not.
    pub fn new(text: &str, unicode: &dyn Unicode) -> Self {
        let mut key = String::new();
        for c in fold_case(&unify_lookalikes(text), unicode).chars() {
            let is_extra_space = c == ' ' && (key.is_empty() || key.ends_with(' '));
            if !is_extra_space {
                key.push(c);
            }
        }
        while key.ends_with([' ', JOINER]) {
            key.pop();
        }
        Self(key)
    }

    /// Whether the text had nothing to see.
    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }
}

/// Runs before normalising, which would split `´` into a space and an accent.
fn unify_lookalikes(text: &str) -> String {
    let mut unified = String::new();
    for c in text.chars() {
        match c {
            '‘' | '’' | '‛' | 'ʼ' | 'ʻ' | '`' | '´' | '′' => unified.push('\''),
            'ŉ' => unified.push_str("'n"),
            '“' | '”' | '„' => unified.push('"'),
            '\u{2010}'..='\u{2015}' | '−' => unified.push('-'),
            // Inside an emoji these change the picture: a family, or the flag of Wales.
            JOINER | '\u{E0020}'..='\u{E007F}' if unified.ends_with(is_emoji_part) => {
                unified.push(c);
            }
            _ if c.is_whitespace() || is_blank_glyph(c) => unified.push(' '),
            _ if is_invisible(c) => {}
            _ => unified.push(c),
        }
    }
    unified
}

fn is_emoji_part(c: char) -> bool {
    matches!(c, '\u{2600}'..='\u{27BF}' | '\u{1F300}'..='\u{1FAFF}' | '\u{E0020}'..='\u{E007E}')
}

/// Letters and symbols that are drawn as a gap: Hangul fillers, blank Braille, the null notehead.
fn is_blank_glyph(c: char) -> bool {
    matches!(c, '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' | '\u{2800}' | '\u{1D159}')
}

/// Unicode's default-ignorable code points.
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{17B4}' | '\u{17B5}' | '\u{FEFF}'
        | '\u{180B}'..='\u{180F}'
        | '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{206F}'
        | '\u{FE00}'..='\u{FE0F}'
        | '\u{FFF0}'..='\u{FFFB}'
        | '\u{1BCA0}'..='\u{1BCA3}'
        | '\u{1D173}'..='\u{1D17A}'
        | '\u{E0000}'..='\u{E0FFF}'
    )
}
