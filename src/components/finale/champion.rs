use game_logic::Seat;
use yew::prelude::*;

use crate::{
    components::art::{picture, portrait_of_winner},
    runtime::use_dispatch,
    state::{Place, Table},
    words::ending,
};

const CONFETTI: usize = 18;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    pub winner: Seat,
}

#[component]
pub fn Champion(&Props { ref table, winner }: &Props) -> Html {
    let heading = use_dispatch().place(Place::ScreenHeading);
    html! {
        <div class={classes!("champion", table[winner].multiplier().map(|_| "is-undead"))}>
            <div class="champion-art">
                { portrait_of_winner(&table[winner]) }
                { picture("crown", "crown") }
                for piece in 0..CONFETTI {
                    <i class="confetti" style={format!("--piece:{piece}")} />
                }
            </div>
            <bdi class="name-plate" data-testid="winner" translate="no">{ table[winner].name().as_str() }</bdi>
            <h1 ref={heading} tabindex="-1">{ ending::victory(table, winner) }</h1>
            <p>{ ending::verdict(table, winner) }</p>
        </div>
    }
}
