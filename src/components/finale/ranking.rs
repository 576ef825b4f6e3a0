use game_logic::PublicView;
use yew::prelude::*;

use crate::{
    components::{art::portrait_of, text::player_name},
    state::AnyTable,
    words::ending,
};

pub fn ranking(table: &AnyTable) -> Html {
    html! {
        <section>
            <h2>{ say!(finishing_order) }</h2>
            <ol class="ranking">
                for seat in table.finishing_order() {
                    <li>
                        <span class="ranked-portrait">{ portrait_of(&table[seat]) }</span>
                        { player_name(table, seat) }
                        <p>{ ending::fate(table, seat) }</p>
                        <p>{ say!(count_kills, count = table[seat].kills()) }</p>
                    </li>
                }
            </ol>
        </section>
    }
}
