use app::{Control, Offers};
use yew::prelude::*;

use crate::{components::controls::Button, words::questions::Question};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub question: Question,
    pub offers: Offers,
    /// What is at stake, if that can be shown.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Confirm(Props { question, offers, children }: &Props) -> Html {
    let Question { text, no, yes, .. } = question.clone();
    html! {
        <>
            for paragraph in text {
                <p>{ paragraph }</p>
            }
            { children.clone() }
            <div class="button-row">
                <Button offer={offers.get(Control::Cancel)} label={no} />
                <Button offer={offers.get(Control::Confirm)} class="button danger" label={yes} />
            </div>
        </>
    }
}
