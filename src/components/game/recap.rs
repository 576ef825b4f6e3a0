use game_logic::{Seat, SeatView};
use yew::prelude::*;

use crate::{
    components::text::sentence,
    state::Table,
    story::since_last_turn,
    words::{commentary::facts, turn},
};

/// What the next person to play has missed while the computers were busy.
pub fn recap(table: &Table, acting: Seat) -> Html {
    let person = table.next_person();
    let start = since_last_turn(table, person.map_or(acting, SeatView::seat));
    html! {
        <section class="recap" aria-labelledby="recap-title">
            <p id="recap-title">{ sentence(turn::recap(person)) }</p>
            <div class="recap-scroller" tabindex="0" role="group" aria-labelledby="recap-title">
                <ol>
                    for (index, event) in table.history().iter().enumerate().skip(start) {
                        <li key={index}>{ sentence(facts(table, event)) }</li>
                    }
                </ol>
            </div>
        </section>
    }
}
