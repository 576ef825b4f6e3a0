//! The root component. It takes the [`Page`] from the runtime, and hands out its parts.

mod dialog;
mod screen;

use room::Connection;
use yew::prelude::*;

use crate::{
    browser::page,
    components::{
        Modal, notices,
        room::{Hindrance, claims, floating_reactions, room_notices},
        toolbar,
    },
    hooks::{use_first_tap, use_focus_rescue, use_voice, use_wake_lock},
    runtime::Runtime,
    state::{Dialog, Guard, JoinProgress, Page, Place, Screen, Unsaved},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The tag of the language that has been loaded.
    pub language: String,
}

#[component]
pub fn App(Props { language }: &Props) -> Html {
    let runtime = (*use_memo((), |()| Runtime::new(language))).clone();
    let force_update = use_force_update();
    use_effect_with((), {
        let runtime = runtime.clone();
        move |()| {
            let listeners = runtime.listen(Callback::from(move |()| force_update.force_update()));
            move || drop(listeners)
        }
    });
    use_effect({
        let runtime = runtime.clone();
        move || runtime.finish_render()
    });

    let (page, dispatch) = (runtime.page(), runtime.dispatch());
    let Page { screen, room, language, .. } = &*page;
    let is_game = screen.is_game();
    let may_lock = use_wake_lock(is_game || room.is_some());
    let needs_tap = (!use_first_tap()).then_some(Hindrance::NeedsTap);
    // Only a room's lobby has the height for this one.
    let is_warned = may_lock && matches!(screen, Screen::Room(_));
    let hindrance = needs_tap.or(is_warned.then_some(Hindrance::NoWakeLock));
    let is_seatless = room.as_ref().is_some_and(|room| room.may_take_seat());
    let offers_announcer = is_seatless || matches!(page.dialog, Some(Dialog::Settings(_)));
    let has_voice = use_voice((offers_announcer && page.is_shared()).then(|| language.clone()));
    use_shell(&page);
    use_focus_rescue(
        [Place::DialogHeading, Place::ScreenHeading].map(|place| dispatch.place(place)),
    );

    let is_guarded = page.guard == Guard::Page;
    let dialog =
        page.dialog.as_ref().and_then(|open| dialog::content(open, &page, has_voice, &dispatch));
    // An open dialog makes the rest of the page inert, so a claim goes wherever the player is.
    let claims = room.as_deref().map(|room| claims(room, &dispatch)).unwrap_or_default();
    let (claims, claims_in_dialog) =
        if dialog.is_some() { (Html::default(), claims) } else { (claims, Html::default()) };
    let other_notices = html! {
        <>
            if page.is_language_coming {
                <p class="notice">{ say!(notice_language_loading) }</p>
            }
            if let Some(room) = room {
                { room_notices(room, is_game, hindrance, &dispatch) }
            }
            { claims }
        </>
    };
    html! {
        <div class={classes!("app", is_guarded.then_some("is-guarded"))}>
            // Keyed, since a new language changes every word and no prop.
            <div key={&**language} class="screen" lang={language.clone()}>
                { toolbar(screen.table().as_ref(), room.as_deref(), page.settings, has_voice && is_seatless, &dispatch) }
                { notices(page.notice.as_ref(), page.unsaved, page.obstacle.as_ref(), other_notices, &dispatch) }
                // Keyed, so that no screen inherits the focus or the open panels of the last.
                <main key={screen.name()}>{ screen::content(&page, &dispatch) }</main>
                { floating_reactions(&page.reactions) }
            </div>
            <div ref={dispatch.place(Place::Announcer)} class="visually-hidden" aria-live="polite" />
            <Modal content={dialog} banner={claims_in_dialog} language={language.clone()} {is_guarded} dispatch={dispatch.clone()} />
        </div>
    }
}

/// Sets the title. Tells the shell whether a reload would lose anything, in which case the browser
/// asks first, and whether a room needs a newer version.
#[hook]
fn use_shell(page: &Page) {
    let is_called = page.room.is_some() && page.screen.is_called();
    let has_own_game =
        page.screen.table().is_some() && page.room.as_ref().is_none_or(|it| it.is_host());
    let is_unsaved = page.unsaved.is_some_and(|unsaved| unsaved != Unsaved::InRoom);
    let is_outdated = match &page.screen {
        Screen::Join(form) => form.progress == Some(JoinProgress::HostIsNewer),
        _ => page.room.as_ref().is_some_and(|room| room.connection == Connection::HostIsNewer),
    };
    let facts = (page.language.clone(), is_called, is_unsaved, has_own_game, is_outdated);
    use_effect_with(facts, move |_| {
        page::set_title(&if is_called { say!(title_your_turn) } else { say!(title) }.text());
        let saved = if has_own_game { "game-saved" } else { "saved" };
        page::mark("data-storage", if is_unsaved { "unsaved" } else { saved });
        page::mark("data-version", if is_outdated { "outdated" } else { "usable" });
        let question = (is_unsaved && has_own_game).then(page::confirm_leaving);
        move || drop(question)
    });
}
