//! The final screen.

mod actions;
mod awards;
mod podium;
mod ranking;
mod scoreboard;

use app::{FinaleModel, Offers};
use referee::{ByKind, Declined};
use yew::prelude::*;

use super::{
    cup::CupResult,
    game::{LastBlow, TurnBoard},
    showdown::{LastRound, RoundBoard},
};
use actions::FinaleActions;
use awards::Awards;
use podium::Podium;
use ranking::Ranking;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub model: FinaleModel,
    pub declined: Option<Declined>,
    pub is_guarded: bool,
}

#[component]
pub fn Finale(&Props { ref model, declined, is_guarded }: &Props) -> Html {
    let (table, offers) = (&model.table, Offers::default());
    let (is_fresh, last_blow, board) = match model.stage.clone() {
        ByKind::Turns(stage) => (
            stage.animated.is_some(),
            html! { <LastBlow table={stage.table.clone()} is_animated={stage.animated.is_some()} /> },
            html! { <TurnBoard {stage} {offers} /> },
        ),
        ByKind::Showdown(stage) => (
            true,
            html! { <LastRound table={stage.table.clone()} /> },
            html! { <RoundBoard {stage} {offers} /> },
        ),
    };
    let actions = html! { <FinaleActions model={model.clone()} {declined} {is_guarded} /> };
    let final_table = html! {
        <details class="final-table"><summary>{ say!(final_table) }</summary>{ board }</details>
    };
    if let Some(standings) = model.standings.clone() {
        return html! {
            <CupResult table={table.clone()} winner={model.winner} {standings} {actions}>
                <div class="stage">{ last_blow }</div>
                { final_table }
            </CupResult>
        };
    }
    html! {
        <div class={classes!("finale", is_fresh.then_some("is-fresh"))}>
            <div class="finale-top">
                <Podium table={table.clone()} winner={model.winner} />
                <div class="stage">{ last_blow }</div>
                { actions }
            </div>
            <div class="finale-rest">
                <Awards table={table.clone()} />
                <Ranking table={table.clone()} />
                { final_table }
            </div>
        </div>
    }
}
