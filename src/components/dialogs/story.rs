use game_logic::{Condition, Seat, SeatView, Status, View};
use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::share::{Shared, share},
    components::{
        art::{portrait_of, slug},
        controls::button,
        text::{name, paragraph, sentence, status},
    },
    state::Table,
    story::timeline,
    words::ending,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    pub winner: Seat,
}

/// A chart of the whole game, and a summary to send on.
#[component]
pub fn Story(Props { table, winner }: &Props) -> Html {
    let summary = use_node_ref();
    let shared = use_state(|| None);
    let on_share = {
        let (summary, shared) = (summary.clone(), shared.setter());
        Callback::from(move |_| {
            let (summary, shared) = (summary.clone(), shared.clone());
            spawn_local(async move { shared.set(share(&summary).await) });
        })
    };
    let result = match *shared {
        Some(Shared::Copied) => ending::COPIED,
        Some(Shared::Selected) => ending::COPY_BY_HAND,
        Some(Shared::Offered) | None => "",
    };
    let seats: Vec<_> = table.finishing_order().into_iter().map(|seat| &table[seat]).collect();
    html! {
        <>
            { paragraph("", ending::CHART) }
            <div class="chart" role="img" aria-label="Chart of conditions. The same follows in words.">
                { for seats.iter().map(|seat| strip(table, seat)) }
                { paragraph("chart-axis", html! { <><span>{ "Start" }</span>{ format!("Turn {}", table.turns_played()) }</> }) }
                { paragraph("chart-key", Condition::LIVING.into_iter().chain([Condition::Zombie]).map(Status::Seated).map(status).collect::<Html>()) }
            </div>
            <details>
                <summary>{ "The chart in words" }</summary>
                { for seats.iter().map(|seat| paragraph("", sentence(ending::timeline(seat, &timeline(table, seat.seat()))))) }
            </details>
            <textarea ref={summary} readonly=true rows="7" aria-label="Summary" value={ending::summary(table, &table[*winner])} />
            { button("button primary", Some("share"), "Share or copy", on_share) }
            <p role="status">{ result }</p>
        </>
    }
}

/// One player's game as steps, each as wide as its turns and as tall as its condition.
fn strip(view: &View, seat: &SeatView) -> Html {
    html! {
        <div class="chart-row">
            { portrait_of(seat) }
            { name(seat.name().as_str()) }
            <div class="chart-steps">
                for spell in timeline(view, seat.seat()) {
                    <i data-condition={slug(spell.status)} style={format!("flex-grow:{}", spell.until - spell.from)} />
                }
            </div>
        </div>
    }
}
