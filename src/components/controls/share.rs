use yew::{platform::spawn_local, prelude::*};

use super::plain_button;
use crate::{
    browser::share::{Delivery, copy, share},
    words::Message,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: Message,
    pub text: AttrValue,
    #[prop_or_default]
    pub is_link: bool,
    /// Whether a button that only copies stands beside it, since a share sheet may have none.
    #[prop_or_default]
    pub has_copy: bool,
    #[prop_or("button")]
    pub class: &'static str,
}

/// A button that sends text on, and says what became of it.
#[component]
pub fn Share(&Props { ref label, ref text, is_link, has_copy, class }: &Props) -> Html {
    let delivery = use_state(|| None);
    let onclick = |only_copies: bool| {
        let (text, delivery) = (text.clone(), delivery.setter());
        Callback::from(move |event: MouseEvent| {
            let (text, delivery, button) =
                (text.clone(), delivery.clone(), event.target_unchecked_into());
            spawn_local(async move {
                delivery.set(Some(if only_copies {
                    copy(&text, &button).await
                } else {
                    share(&text, is_link, &button).await
                }));
            });
        })
    };
    let result = match *delivery {
        Some(Delivery::Copied) => Some(say!(copied)),
        Some(Delivery::Refused) => Some(say!(copy_by_hand)),
        Some(Delivery::Offered) | None => None,
    };
    html! {
        <>
            { plain_button(class, Some("share"), label.clone(), onclick(false)) }
            { has_copy.then(|| plain_button("button", None, say!(copy), onclick(true))) }
            <p class="share-result" role="status">{ result.map(Html::from) }</p>
        </>
    }
}
