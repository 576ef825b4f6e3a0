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
        <section class="finishing-order">
            <h2>{ say!(finishing_order) }</h2>
            <ol class="ranking">
                for seat in table.finishing_order() {
                    <li
                        value={table.place(seat).to_string()}
                        data-place={table.place(seat).to_string()}
                    >
                        <span class="ranked-portrait">{ portrait_of(&table[seat]) }</span>
                        <div>{ player_name(table, seat) }<p>{ ending::fate(table, seat) }</p></div>
                        <p>{ say!(count_kills, count = table[seat].kills()) }</p>
                    </li>
                }
            </ol>
        </section>
    }
}
