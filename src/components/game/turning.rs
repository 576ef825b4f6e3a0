use game_logic::{Condition, SeatView};
use yew::prelude::*;

use crate::components::art::{picture, portrait_in};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub victim: SeatView,
    pub before: Condition,
}

/// The showpiece: the victim sinks and a zombie rises. It plays over the board and takes no taps.
#[component]
pub fn Turning(Props { victim, before }: &Props) -> Html {
    html! {
        <div class="turning" aria-hidden="true">
            <span class="turning-grave">
                { portrait_in(victim, *before) }
                { portrait_in(victim, Condition::Zombie) }
            </span>
            { picture("turning-hand", "fx-hand") }
            { picture("turning-hand", "fx-hand") }
            <strong>{ say!(big_word, outcome = "turned") }</strong>
        </div>
    }
}
