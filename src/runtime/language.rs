use std::rc::Rc;

use app::InterfaceAction;
use yew::platform::spawn_local;

use super::Runtime;
use crate::{
    browser::{language, unicode::BrowserUnicode},
    words::Language,
};

const ENGLISH: &str = "en";

/// Before the first screen, which needs its words. Returns the language's tag, or `None` if not even
/// English could be had.
pub async fn prepare_language() -> Option<String> {
    for tag in [language::preferred(), ENGLISH.to_owned()] {
        if switch_to(&tag, fetch(&tag).await) {
            return Some(tag);
        }
    }
    None
}

async fn fetch(tag: &str) -> Option<Language> {
    let bytes = language::phrasebook(tag).await?;
    match tag {
        ENGLISH => Language::english(&bytes, &BrowserUnicode),
        _ => Language::translated(&bytes, language::plural_rules(tag), &BrowserUnicode),
    }
}

/// Whether there was a language to switch to.
fn switch_to(tag: &str, loaded: Option<Language>) -> bool {
    loaded.map(Language::make_current).inspect(|()| language::show(tag)).is_some()
}

impl Runtime {
    /// Of several downloads, only the last to be asked for counts.
    pub(super) fn load_language(self: &Rc<Self>, tag: String) {
        let (runtime, ticket) = (self.clone(), self.languages_asked.get() + 1);
        self.languages_asked.set(ticket);
        spawn_local(async move {
            let fetched = fetch(&tag).await;
            if runtime.languages_asked.get() == ticket {
                let loaded = switch_to(&tag, fetched).then_some(tag);
                runtime.drive(|driver| driver.notify(InterfaceAction::LanguageLoaded(loaded)));
            }
        });
    }
}
