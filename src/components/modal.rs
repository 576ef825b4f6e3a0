use yew::prelude::*;

use super::controls::icon_button;
use crate::{
    browser::page,
    hooks::use_back_gesture,
    runtime::Dispatch,
    state::{InterfaceAction, Place},
    words::Message,
};

#[derive(Clone, PartialEq)]
pub struct DialogContent {
    pub title: Message,
    pub body: Html,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The dialog is open while it has some.
    pub content: Option<DialogContent>,
    /// What cannot wait until the dialog is closed.
    pub banner: Html,
    /// Its tag. An open dialog is drawn afresh when that changes.
    pub language: AttrValue,
    pub is_guarded: bool,
    pub dispatch: Dispatch,
}

/// The page's one `<dialog>`.
#[component]
pub fn Modal(Props { content, banner, language, is_guarded, dispatch }: &Props) -> Html {
    let dialog = use_node_ref();
    use_effect_with((dialog.clone(), content.is_some()), |(dialog, is_open)| {
        page::set_dialog_open(dialog, *is_open);
    });
    let close = dispatch.with(|()| InterfaceAction::CloseDialog);
    use_back_gesture(content.is_some(), close.clone());
    // A file picker inside the dialog sends `cancel` too, and its one bubbles.
    let oncancel = move |event: Event| {
        if !event.bubbles() {
            close.emit(());
        }
    };

    html! {
        <dialog
            ref={dialog}
            aria-labelledby={content.is_some().then_some("dialog-title")}
            // A tap outside closes it, unless that is the second half of the tap that opened it.
            closedby={if *is_guarded { "closerequest" } else { "any" }}
            {oncancel}
        >
            if let Some(DialogContent { title, body }) = content {
                // Keyed, so that the next dialog starts at its top, with the focus on its title.
                <div key={format!("{language} {}", title.text())} class="dialog-frame">
                    <div class="dialog-header">
                        <h2 ref={dispatch.place(Place::DialogHeading)} id="dialog-title" tabindex="-1" autofocus=true>{ title.clone() }</h2>
                        { icon_button("close", &say!(close), Some(dispatch.on_click(InterfaceAction::CloseDialog))) }
                    </div>
                    <div class="dialog-banner" role="status">{ banner.clone() }</div>
                    <div class="dialog-body" tabindex="0" role="group" aria-labelledby="dialog-title">{ body.clone() }</div>
                </div>
            }
        </dialog>
    }
}
