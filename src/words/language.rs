//! The language that messages are put into.

use std::rc::Rc;

use phrasebook::Phrasebook;

pub struct Language {
    pub(super) phrasebook: Phrasebook,
}

impl Language {
    fn english() -> Self {
        let compiled = include_bytes!(concat!(env!("OUT_DIR"), "/en.bin"));
        Self { phrasebook: Phrasebook::from_bytes(compiled).expect("the build compiled it") }
    }

    pub(super) fn plural_category(&self, number: usize) -> &'static str {
        if number == 1 { "one" } else { "other" }
    }
}

thread_local! {
    static CURRENT: Rc<Language> = Rc::new(Language::english());
}

pub(super) fn current() -> Rc<Language> {
    CURRENT.with(Rc::clone)
}
