//! The language that messages are put into. There is one for the whole page.

use std::{cell::RefCell, rc::Rc};

use game_logic::Unicode;
use phrasebook::Phrasebook;

pub struct Language {
    pub(super) phrasebook: Phrasebook,
    /// Gives a number's plural category, such as "one" or "few".
    pub(super) plural_category: Box<dyn Fn(usize) -> String>,
    pub(super) is_english: bool,
    /// For telling translated names from typed ones.
    pub(super) unicode: &'static dyn Unicode,
}

impl Language {
    /// Its plurals need no help from the browser, so native tests can use it.
    pub fn english(phrasebook: &[u8], unicode: &'static dyn Unicode) -> Option<Self> {
        Some(Self {
            phrasebook: Phrasebook::from_bytes(phrasebook)?,
            plural_category: Box::new(|number| {
                if number == 1 { "one" } else { "other" }.to_owned()
            }),
            is_english: true,
            unicode,
        })
    }

    /// `None` if the bytes are not a whole phrasebook.
    pub fn translated(
        phrasebook: &[u8],
        plural_category: impl Fn(usize) -> String + 'static,
        unicode: &'static dyn Unicode,
    ) -> Option<Self> {
        let phrasebook = Phrasebook::from_bytes(phrasebook)?;
        Some(Self {
            phrasebook,
            plural_category: Box::new(plural_category),
            is_english: false,
            unicode,
        })
    }

    pub fn make_current(self) {
        CURRENT.set(Some(Rc::new(self)));
    }
}

thread_local! {
    static CURRENT: RefCell<Option<Rc<Language>>> = const { RefCell::new(None) };
}

pub(super) fn current() -> Rc<Language> {
    #[cfg(test)]
    if CURRENT.with_borrow(Option::is_none) {
        let compiled = include_bytes!(concat!(env!("OUT_DIR"), "/en.bin"));
        Language::english(compiled, &game_logic::UnicodeTables)
            .expect("the build compiled it")
            .make_current();
    }
    CURRENT.with_borrow(Clone::clone).expect("the app starts only once it has a language")
}
