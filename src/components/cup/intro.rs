use app::RoundTable;
use yew::prelude::*;

use crate::{components::art::twist_picture, words::cup};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: RoundTable,
}

/// A game's twist, in one picture and one sentence.
#[component]
pub fn Intro(Props { table }: &Props) -> Html {
    html! {
        <div class="intro">
            { twist_picture("intro-picture", table.twist()) }
            <p>
                if let Some(twist) = table.twist() {
                    <strong>{ cup::twist_name(Some(twist)) }</strong>
                    { " " }
                }
                <span>
                    { cup::intro(table) }
                </span>
            </p>
        </div>
    }
}
