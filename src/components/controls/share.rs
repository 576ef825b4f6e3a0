use yew::{platform::spawn_local, prelude::*};

use super::pictured_button;
use crate::{
    browser::share::{Shared, share},
    words::Message,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: Message,
    pub text: AttrValue,
    #[prop_or_default]
    pub is_link: bool,
    #[prop_or("button")]
    pub class: &'static str,
}

/// A button that sends text on, and says what became of it.
#[component]
pub fn Share(&Props { ref label, ref text, is_link, class }: &Props) -> Html {
    let shared = use_state(|| None);
    let onclick = {
        let (text, shared) = (text.clone(), shared.setter());
        move |event: MouseEvent| {
            let (text, shared) = (text.clone(), shared.clone());
            spawn_local(async move {
                shared.set(Some(share(&text, is_link, &event.target_unchecked_into()).await));
            });
        }
    };
    let result = match *shared {
        Some(Shared::Copied) => Some(say!(copied)),
        Some(Shared::Refused) => Some(say!(copy_by_hand)),
        Some(Shared::Offered) | None => None,
    };
    html! {
        <>
            { pictured_button(class, "share", label.clone(), onclick.into()) }
            <p class="share-result" role="status">{ result.map(Html::from) }</p>
        </>
    }
}
