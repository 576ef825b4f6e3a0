use app::AnyTable;
use game_logic::showdown::ShowdownEvent;
use referee::ByKind;
use yew::prelude::*;

use crate::{
    components::{controls::plain_button, showdown::RoundFacts},
    hooks::use_pages,
    words::{commentary, showdown},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: AnyTable,
}

/// Everything that has happened, newest first.
#[component]
pub fn Log(Props { table }: &Props) -> Html {
    let table = table.split();
    let events: Vec<_> = match &table {
        ByKind::Turns(table) => (0..table.history().len()).collect(),
        ByKind::Showdown(table) => {
            let has_row = |&at: &usize| !matches!(table.history()[at], ShowdownEvent::Picked(_));
            (0..table.history().len()).filter(has_row).collect()
        }
    };
    let (shown, show_more) = use_pages(events.len());
    // Keyed, so that more rows go below the ones being read and move none of them.
    let row = |index: usize| {
        let (number, words) = match &table {
            ByKind::Turns(table) => {
                let event = &table.history()[index];
                (
                    event.turn().map(|turn| turn.number),
                    html! { <p>{ commentary::facts(table, index) }</p> },
                )
            }
            ByKind::Showdown(table) => match table.history()[index].round() {
                Some(round) => (
                    Some(round.number),
                    html! {
                        <RoundFacts
                            table={table.clone()}
                            round={round.clone()}
                            has_all_points=true
                        />
                    },
                ),
                None => (None, html! { <p>{ showdown::event(table, index)? }</p> }),
            },
        };
        Some(html! { <li key={index}><small>{ number }</small>{ words }</li> })
    };
    let rows: Vec<_> = events.into_iter().rev().take(shown.len()).filter_map(row).collect();
    html! {
        <>
            if rows.is_empty() {
                <p class="empty">{ say!(log_empty) }</p>
            }
            <ul class="log">{ for rows }</ul>
            if let Some(onclick) = show_more {
                { plain_button("button", None, say!(log_more), onclick) }
            }
        </>
    }
}
