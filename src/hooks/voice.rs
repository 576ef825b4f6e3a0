use std::rc::Rc;

use app::InterfaceAction;
use yew::prelude::*;

use super::use_dispatch;
use crate::browser::speech;

/// Tells the state whether this device has a voice of its own for the language. With `None`, the
/// device is not asked.
#[hook]
pub fn use_voice(language: Option<Rc<str>>) {
    let dispatch = use_dispatch();
    use_effect_with(language, move |language| {
        let listener = language.clone().and_then(|tag| {
            let look =
                move || dispatch.notify(InterfaceAction::SetHasVoice(speech::has_voice(&tag)));
            look();
            speech::on_voices_change(look)
        });
        move || drop(listener)
    });
}
