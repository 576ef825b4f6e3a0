use std::rc::Rc;

use yew::platform::spawn_local;

use super::Runtime;
use crate::{browser::language, state::InterfaceAction, words::Language};

const ENGLISH: &str = "en";

/// Before the first screen, which needs its words. Returns the language's tag, or `None` if not even
/// English could be had.
pub async fn prepare_language() -> Option<String> {
    for tag in [language::preferred(), ENGLISH.to_owned()] {
        if switch_to(&tag).await {
            return Some(tag);
        }
    }
    None
}

/// Whether its phrasebook could be had.
async fn switch_to(tag: &str) -> bool {
    let loaded = language::phrasebook(tag).await.and_then(|bytes| match tag {
        ENGLISH => Language::english(&bytes),
        _ => Language::translated(&bytes, language::plural_rules(tag)),
    });
    loaded.map(Language::make_current).inspect(|()| language::show(tag)).is_some()
}

impl Runtime {
    pub(super) fn load_language(self: &Rc<Self>, tag: String) {
        let runtime = self.clone();
        spawn_local(async move {
            let loaded = switch_to(&tag).await.then_some(tag);
            runtime.notify(InterfaceAction::LanguageLoaded(loaded));
        });
    }
}
