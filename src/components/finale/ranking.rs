use app::AnyTable;
use game_logic::PublicView;
use yew::prelude::*;

use crate::{
    components::{art::portrait_of, text::player_name},
    words::ending,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: AnyTable,
}

#[component]
pub fn Ranking(Props { table }: &Props) -> Html {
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
