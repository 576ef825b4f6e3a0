use std::rc::Rc;

use yew::prelude::*;

use crate::browser::speech;

/// Whether this device has a voice of its own for the language. With `None`, it is not asked,
/// since listing the voices starts a service on some systems.
#[hook]
pub fn use_voice(language: Option<Rc<str>>) -> bool {
    let has_voice = use_state_eq(|| false);
    use_effect_with((language, has_voice.setter()), |(language, has_voice)| {
        let (tag, has_voice) = (language.clone(), has_voice.clone());
        let look = move || has_voice.set(tag.as_deref().is_some_and(speech::has_voice));
        look();
        let listener = language.as_ref().and_then(|_| speech::on_voices_change(look));
        move || drop(listener)
    });
    *has_voice
}
