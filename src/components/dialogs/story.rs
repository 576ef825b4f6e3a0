use game_logic::{Condition, Seat, Status};
use yew::prelude::*;

use crate::{
    components::{
        art::portrait_of,
        controls::Share,
        text::{player_name, status},
    },
    state::Table,
    story,
    words::{ending, names},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    pub winner: Seat,
}

/// A chart of the whole game, and a summary to send on.
#[component]
pub fn Story(&Props { ref table, winner }: &Props) -> Html {
    let seats = table.finishing_order();
    let summary = AttrValue::from(ending::summary(table, winner));
    html! {
        <>
            <p>{ say!(chart_text) }</p>
            <div class="chart" role="img" aria-label={say!(chart_label)}>
                for &seat in &seats {
                    { chart_row(table, seat) }
                }
                <p class="chart-axis"><span>{ say!(chart_start) }</span>{ say!(chart_end, turn = table.turns_played()) }</p>
                <p class="chart-key">
                    for condition in Condition::LIVING.into_iter().chain([Condition::Zombie]) {
                        { status(Status::Seated(condition)) }
                    }
                </p>
            </div>
            <details>
                <summary>{ say!(chart_in_words) }</summary>
                for &seat in &seats {
                    <p>{ ending::timeline(table, seat) }</p>
                }
            </details>
            <details>
                <summary>{ say!(summary_folded) }</summary>
                <textarea readonly=true rows="7" aria-label={say!(summary)} value={&summary} />
            </details>
            <Share class="button primary" label={say!(share_summary)} text={summary} />
        </>
    }
}

/// One player's game as steps, each as wide as its turns and as tall as its condition.
fn chart_row(table: &Table, seat: Seat) -> Html {
    html! {
        <div class="chart-row">
            { portrait_of(&table[seat]) }
            { player_name(table[seat].entrant()) }
            <div class="chart-steps">
                for period in story::timeline(table, seat) {
                    <i data-condition={names::status_key(period.status)} style={format!("flex-grow:{}", period.until - period.from)} />
                }
            </div>
        </div>
    }
}
