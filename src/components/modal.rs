use app::{InterfaceAction, Offer, Place};
use yew::prelude::*;

use super::controls::IconButton;
use crate::{
    browser::page,
    hooks::{use_back_gesture, use_dispatch},
    words::Message,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The dialog is open while it has one.
    pub title: Option<Message>,
    pub close: Option<Offer>,
    /// What cannot wait until the dialog is closed.
    pub banner: Html,
    /// Its tag. An open dialog is drawn afresh when that changes.
    pub language: AttrValue,
    pub is_guarded: bool,
    pub children: Html,
}

/// The page's one `<dialog>`.
#[component]
pub fn Modal(Props { title, close, banner, language, is_guarded, children }: &Props) -> Html {
    let (dialog, dispatch) = (use_node_ref(), use_dispatch());
    use_effect_with((dialog.clone(), title.is_some()), |(dialog, is_open)| {
        page::set_dialog_open(dialog, *is_open);
    });
    let heading = dispatch.place(Place::DialogHeading);
    let dismiss = Callback::from(move |()| dispatch.send(InterfaceAction::CloseDialog));
    use_back_gesture(title.is_some(), dismiss.clone());
    // A file picker inside the dialog sends `cancel` too, and its one bubbles.
    let oncancel = move |event: Event| {
        if !event.bubbles() {
            dismiss.emit(());
        }
    };

    html! {
        <dialog
            ref={dialog}
            aria-labelledby={title.is_some().then_some("dialog-title")}
            // A tap outside closes it, unless that is the second half of the tap that opened it.
            closedby={if *is_guarded { "closerequest" } else { "any" }}
            {oncancel}
        >
            if let Some(title) = title {
                // Keyed, so that the next dialog starts at its top, with the focus on its title.
                <div key={format!("{language} {}", title.text())} class="dialog-frame">
                    <div class="dialog-header">
                        <h2 ref={heading} id="dialog-title" tabindex="-1" autofocus=true>
                            { title.clone() }
                        </h2>
                        <IconButton offer={close.clone()} icon="close" label={say!(close)} />
                    </div>
                    <div class="dialog-banner" role="status">{ banner.clone() }</div>
                    <div
                        class="dialog-body"
                        tabindex="0"
                        role="group"
                        aria-labelledby="dialog-title"
                    >
                        { children.clone() }
                    </div>
                </div>
            }
        </dialog>
    }
}
