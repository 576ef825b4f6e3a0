use std::rc::Rc;

use yew::platform::spawn_local;

use super::Runtime;
use crate::{browser::language, state::InterfaceAction, words::Language};

const ENGLISH: &str = "en";

/// Before the first screen, so that none is drawn in English first. Returns the language's tag.
pub async fn prepare_language() -> String {
    let wanted = language::preferred();
    if switch_to(&wanted).await {
        return wanted;
    }
    language::show(ENGLISH);
    ENGLISH.to_owned()
}

/// Whether its phrasebook could be had.
async fn switch_to(tag: &str) -> bool {
    let loaded = match tag {
        ENGLISH => Some(Language::english()),
        _ => language::phrasebook(tag)
            .await
            .and_then(|bytes| Language::translated(&bytes, language::plural_rules(tag))),
    };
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
