//! The browser's events that become actions.

use std::rc::Rc;

use app::{Driver, InterfaceAction, JoinAction};
use gloo::events::EventListener;
use room::Input;
use yew::Callback;

use super::Runtime;
use super::device::Browser;
use crate::browser::{address, form, history, language, page, speech};

impl Runtime {
    /// Follows the browser, and calls `render` after each change, until the result is dropped.
    pub fn listen(self: &Rc<Self>, render: Callback<()>) -> Vec<EventListener> {
        self.render.replace(render);
        let wake_speaker = self.listener(|runtime| {
            let page = runtime.page();
            if !page.settings.muted {
                runtime.speaker.wake();
            }
            if page.is_announced() {
                speech::wake(&page.language);
            }
        });
        let follow_storage = self.input(Driver::follow_storage);
        let follow_visibility = self.input(|driver| {
            driver.follow_storage();
            driver.notify(InterfaceAction::SetHidden(page::is_hidden()));
            if !page::is_hidden() {
                driver.hear(Input::Wake);
            }
        });
        // iOS kills a socket without closing it, so each return to the page is a reason to check.
        let wake = self.input(|driver| driver.hear(Input::Wake));
        let touch = self.input(|driver| driver.hear(Input::Touch));
        let follow_stillness =
            self.input(|driver| driver.notify(InterfaceAction::SetStill(page::STILL.holds())));
        let follow_size =
            self.input(|driver| driver.notify(InterfaceAction::SetLarge(page::LARGE.holds())));
        let follow_link = self.input(|driver| {
            address::fragment()
                .into_iter()
                .for_each(|text| driver.notify(JoinAction::OpenLink(text)));
        });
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
            page::on("hashchange", follow_link),
            page::on("popstate", history::update_entry),
        ]
        .into_iter()
        .chain(page::STILL.on_change(follow_stillness))
        .chain(page::LARGE.on_change(follow_size))
        .collect()
    }

    fn input(self: &Rc<Self>, input: fn(&mut Driver<Browser>)) -> impl Fn() + Clone + 'static {
        let runtime = self.clone();
        move || runtime.drive(input)
    }

    fn listener(self: &Rc<Self>, listener: fn(&Rc<Self>)) -> impl Fn() + Clone + 'static {
        let runtime = self.clone();
        move || listener(&runtime)
    }
}
