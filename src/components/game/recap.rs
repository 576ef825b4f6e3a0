use app::Table;
use yew::prelude::*;

use crate::{
    story,
    words::{Names, commentary},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
}

/// What led up to the last blow, newest first, with what was done to the next player picked out.
#[component]
pub fn Recap(Props { table }: &Props) -> Html {
    let reader = table.chooser().or(table.next_person());
    let lines = story::recap(table, reader);
    let title =
        reader.map_or_else(|| say!(recap_round), |seat| say!(recap, player = table.player(seat)));
    html! {
        if !lines.is_empty() {
            <section class="recap" tabindex="0" aria-label={title}>
                <ol reversed=true>
                    for (index, event) in lines {
                        <li
                            key={index}
                            class={reader.is_some_and(|seat| story::is_attack_on(event, seat)).then_some("is-yours")}
                        >
                            { commentary::facts(table, index) }
                        </li>
                    }
                </ol>
            </section>
        }
    }
}
