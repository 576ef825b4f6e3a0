use app::{Control, Offers};
use yew::prelude::*;

use crate::{components::controls::Button, words::questions::Question};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub question: Question,
    pub offers: Offers,
}

#[component]
pub fn Confirm(Props { question, offers }: &Props) -> Html {
    let Question { text, no, yes, .. } = question.clone();
    html! {
        <>
            for paragraph in text {
                <p>{ paragraph }</p>
            }
            <div class="button-row">
                <Button offer={offers.get(Control::Cancel)} label={no} />
                <Button offer={offers.get(Control::Confirm)} class="button danger" label={yes} />
            </div>
        </>
    }
}
