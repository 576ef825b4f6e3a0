use yew::prelude::*;

use crate::{
    components::{
        controls::button,
        text::{paragraph, sentence},
    },
    state::Table,
    words::commentary::{EMPTY_LOG, facts},
};

/// A game can have 100,000 turns, so the log grows by this many at a time.
const PAGE: usize = 200;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
}

/// Everything that has happened, newest first.
#[component]
pub fn Log(Props { table }: &Props) -> Html {
    let shown = use_state(|| PAGE);
    let history = table.history();
    html! {
        <>
            if history.is_empty() {
                { paragraph("empty", EMPTY_LOG) }
            }
            <ul class="log">
                for event in history.iter().rev().take(*shown) {
                    <li>
                        <small>{ event.turn().map(|turn| turn.number.to_string()) }</small>
                        { paragraph("", sentence(facts(table, event))) }
                    </li>
                }
            </ul>
            if history.len() > *shown {
                { button("button", None, "Show earlier turns", Callback::from(move |_| shown.set(*shown + PAGE))) }
            }
        </>
    }
}
