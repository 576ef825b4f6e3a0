use yew::prelude::*;

use crate::{
    components::controls::Button, runtime::use_dispatch, state::AppAction, words::Message,
};

/// An answer, and what it does.
#[derive(Clone)]
pub struct Answer {
    label: Message,
    action: AppAction,
}

impl Answer {
    pub fn new(label: Message, action: impl Into<AppAction>) -> Self {
        Self { label, action: action.into() }
    }
}

/// A question never changes while it is open, and the next one is a new component.
impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        self.label == other.label
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// What would be lost.
    pub text: Message,
    pub no: Answer,
    pub yes: Answer,
}

/// The question that comes before anything is thrown away.
#[component]
pub fn Confirm(Props { text, no, yes }: &Props) -> Html {
    let dispatch = use_dispatch();
    html! {
        <>
            <p>{ text.clone() }</p>
            <div class="button-row">
                <Button label={no.label.clone()} onclick={dispatch.on_click(no.action.clone())} />
                <Button class="button danger" label={yes.label.clone()} onclick={dispatch.on_click(yes.action.clone())} />
            </div>
        </>
    }
}
