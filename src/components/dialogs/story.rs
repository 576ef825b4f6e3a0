use app::AnyTable;
use game_logic::{Condition, PublicView, Seat, Status};
use referee::Mode;
use yew::prelude::*;

use crate::{
    components::{
        art::portrait_of,
        controls::Share,
        text::{player_name, status},
    },
    story,
    words::{ending, names},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: AnyTable,
    pub winner: Seat,
}

/// A chart of the whole game, and a summary to send on.
#[component]
pub fn StoryChart(&Props { ref table, winner }: &Props) -> Html {
    let seats = table.finishing_order();
    let summary = AttrValue::from(ending::summary(table, winner));
    let length = story::length(table.borrowed());
    let (text, end) = match table.mode() {
        Mode::Turns(_) => (say!(chart_text), say!(chart_end, turn = length)),
        Mode::Showdown => (say!(chart_text_rounds), say!(round_number, round = length)),
    };
    html! {
        <>
            <p>{ text }</p>
            <div class="chart" role="img" aria-label={say!(chart_label)}>
                for &seat in &seats {
                    { chart_row(table, seat) }
                }
                <p class="chart-axis"><span>{ say!(chart_start) }</span>{ end }</p>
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
fn chart_row(table: &AnyTable, seat: Seat) -> Html {
    html! {
        <div class="chart-row">
            { portrait_of(&table[seat]) }
            { player_name(table, seat) }
            <div class="chart-steps">
                for period in story::timeline(table.borrowed(), seat) {
                    <i
                        data-condition={names::status_key(period.status)}
                        style={format!("flex-grow:{}", period.until - period.from)}
                    />
                }
            </div>
        </div>
    }
}
