//! The screen that a Showdown is played on: the last round above, the board, and the three moves
//! under the thumb.

mod arrows;
mod cards;
mod facts;
mod lesson;
mod moves;
mod panel;
mod report;
mod spotlight;

use app::{RoundStage, ShowdownModel, Shown, TimeLeft};
use game_logic::{PublicView, Seat, showdown::Pick};
use referee::Scene;
use yew::prelude::*;

use arrows::Arrows;
pub use cards::RoundBoard;
pub use facts::RoundFacts;
pub use lesson::Triangle;
use panel::PickPanel;
pub use report::LastRound;
use report::Report;
use spotlight::Spotlight;

use super::game::crowd;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub model: ShowdownModel,
    pub time_left: Option<TimeLeft>,
    pub is_television: bool,
    pub is_guarded: bool,
}

#[component]
pub fn ShowdownScreen(&Props { ref model, time_left, is_television, is_guarded }: &Props) -> Html {
    let (stage, table, offers) = (&model.stage, &model.stage.table, &model.offers);
    let is_listing = stage.shown() == Some(&Shown::List);
    let class = classes!(
        "game",
        "is-showdown",
        model.sheet.as_ref().map(|_| "is-daily"),
        stage.is_lesson().then_some("is-lesson"),
        stage.is_intro().then_some("is-intro"),
        is_listing.then_some("is-listing"),
        spotlight::is_lit(stage).then_some("is-lit")
    );
    html! {
        <div
            {class}
            data-crowd={crowd(table.seats().len())}
            style={format!("--seats:{}", table.seats().len())}
        >
            <div class="stage">
                <Report stage={stage.clone()} sheet={model.sheet.clone()} offers={offers.clone()} />
            </div>
            <div class="arena">
                <RoundBoard stage={stage.clone()} offers={offers.clone()} />
                if let Some(picks) = aims(stage, is_television) {
                    <Arrows {picks} is_flying={stage.on_stage().is_some()} />
                }
            </div>
            <PickPanel model={model.clone()} {time_left} {is_guarded} />
            <Spotlight stage={stage.clone()} />
        </div>
    }
}

/// By seat: those of a flurry that is played on the cards, or on a television the last round's.
fn aims(stage: &RoundStage, is_television: bool) -> Option<Vec<Option<Pick>>> {
    let round = stage.table.rounds().next_back()?;
    let Some(on_stage) = stage.on_stage() else {
        return is_television.then(|| round.picks.clone());
    };
    let has_flown = |seat: Seat| {
        on_stage.script.round.strikes.iter().any(|&it| {
            it.attack().is_some_and(|(by, _)| by == seat)
                && on_stage.script.scene_of(it) != on_stage.at
        })
    };
    let aim = |seat: Seat| round.picks[seat.index()].filter(|_| !has_flown(seat));
    let is_on_cards = *on_stage.scene() == Scene::Flurry && !spotlight::is_lit(stage);
    is_on_cards.then(|| stage.table.seats().iter().map(|it| aim(it.seat())).collect())
}
