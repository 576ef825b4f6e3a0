use yew::prelude::*;

use crate::{components::controls::Button, hooks::use_pages, state::Table, words::commentary};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
}

/// Everything that has happened, newest first.
#[component]
pub fn Log(Props { table }: &Props) -> Html {
    let (shown, show_more) = use_pages(table.history().len());
    html! {
        <>
            if shown.is_empty() {
                <p class="empty">{ say!(log_empty) }</p>
            }
            <ul class="log">
                // Keyed, so that more rows go below the ones being read and move none of them.
                for (index, event) in table.history().iter().enumerate().rev().take(shown.len()) {
                    <li key={index}>
                        <small>{ event.turn().map(|turn| turn.number.to_string()) }</small>
                        <p>{ commentary::facts(table, event) }</p>
                    </li>
                }
            </ul>
            if let Some(onclick) = show_more {
                <Button label={say!(log_more)} {onclick} />
            }
        </>
    }
}
