use yew::{platform::spawn_local, prelude::*};

use super::plain_button;
use crate::{
    browser::share::{Delivery, share},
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
    let delivery = use_state(|| None);
    let onclick = {
        let (text, delivery) = (text.clone(), delivery.setter());
        move |event: MouseEvent| {
            let (text, delivery) = (text.clone(), delivery.clone());
            spawn_local(async move {
                delivery.set(Some(share(&text, is_link, &event.target_unchecked_into()).await));
            });
        }
    };
    let result = match *delivery {
        Some(Delivery::Copied) => Some(say!(copied)),
        Some(Delivery::Refused) => Some(say!(copy_by_hand)),
        Some(Delivery::Offered) | None => None,
    };
    html! {
        <>
            { plain_button(class, Some("share"), label.clone(), onclick.into()) }
            <p class="share-result" role="status">{ result.map(Html::from) }</p>
        </>
    }
}
