//! The browser's events that become actions.

use std::rc::Rc;

use gloo::events::EventListener;
use room::Input;
use yew::Callback;

use super::Runtime;
use crate::{
    browser::{form, history, language, page},
    state::InterfaceAction,
};

impl Runtime {
    /// Follows the browser, and calls `render` after each change, until the result is dropped.
    pub fn listen(self: &Rc<Self>, render: Callback<()>) -> Vec<EventListener> {
        self.render.replace(render);
        let wake_speaker = self.listener(|runtime| {
            if !runtime.page().settings.muted {
                runtime.speaker.wake();
            }
        });
        let follow_storage = self.listener(|runtime| {
            runtime.yield_room();
            runtime.catch_up();
            runtime.list_set_aside();
        });
        let follow_visibility = self.listener(|runtime| {
            runtime.yield_room();
            runtime.notify(InterfaceAction::SetHidden(page::is_hidden()));
            if !page::is_hidden() {
                runtime.look_at_date();
                runtime.hear(Input::Wake);
            }
        });
        // iOS kills a socket without closing it, so each return to the page is a reason to check.
        let wake = self.listener(|runtime| runtime.hear(Input::Wake));
        let touch = self.listener(|runtime| runtime.hear(Input::Touch));
        let follow_stillness =
            self.listener(|it| it.send(InterfaceAction::SetStill(page::is_still())));
        [
            form::ignore_stray_enter(),
            page::on("click", wake_speaker.clone()),
            page::on("keydown", wake_speaker),
            page::on("storage", follow_storage),
            page::on("languagechange", self.listener(|it| it.load_language(language::preferred()))),
            page::on_visibility_change(follow_visibility),
            page::on("pageshow", wake.clone()),
            page::on("online", wake),
            page::on("pointerdown", touch.clone()),
            page::on("keydown", touch),
            page::on("hashchange", self.listener(Self::follow_link)),
            page::on("popstate", history::update_entry),
        ]
        .into_iter()
        .chain(page::on_stillness_change(follow_stillness))
        .collect()
    }

    fn listener(self: &Rc<Self>, listener: fn(&Rc<Self>)) -> impl Fn() + Clone + 'static {
        let runtime = self.clone();
        move || listener(&runtime)
    }
}
