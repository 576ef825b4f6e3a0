use game_logic::Seat;
use yew::prelude::*;

use crate::{state::Table, story, words::commentary};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    pub acting: Seat,
}

/// The next person's own last turn, and all that has happened since.
#[component]
pub fn Recap(&Props { ref table, acting }: &Props) -> Html {
    let person = table.chooser().or(table.next_person());
    let start = story::last_turn_index(table, person.unwrap_or(acting));
    let title =
        person.map_or_else(|| say!(recap_round), |seat| say!(recap, player = table.player(seat)));
    html! {
        <section class="recap" aria-labelledby="recap-title">
            <p id="recap-title">{ title }</p>
            <div class="recap-scroller" tabindex="0" role="group" aria-labelledby="recap-title">
                <ol>
                    for (index, event) in table.history().iter().enumerate().skip(start) {
                        <li key={index}>{ commentary::facts(table, event) }</li>
                    }
                </ol>
            </div>
        </section>
    }
}
