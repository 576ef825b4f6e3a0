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

use app::{ShowdownModel, Shown, TimeLeft};
use game_logic::PublicView;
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
    pub is_guarded: bool,
}

#[component]
pub fn ShowdownScreen(&Props { ref model, time_left, is_guarded }: &Props) -> Html {
    let (stage, table, offers) = (&model.stage, &model.stage.table, &model.offers);
    let scene = stage.scene().zip(table.rounds().next_back());
    let is_listing = stage.shown() == Some(&Shown::List);
    html! {
        <div
            class={classes!("game", "is-showdown", stage.is_lesson().then_some("is-lesson"), stage.is_intro().then_some("is-intro"), is_listing.then_some("is-listing"))}
            data-crowd={crowd(table.seats().len())}
            style={format!("--seats:{}", table.seats().len())}
        >
            <div class="stage"><Report stage={stage.clone()} offers={offers.clone()} /></div>
            <div class="arena">
                <RoundBoard stage={stage.clone()} offers={offers.clone()} />
                if let Some(((_, scene @ (Scene::Aims | Scene::Moves)), round)) = scene {
                    <Arrows picks={round.picks.clone()} shows_moves={*scene == Scene::Moves} />
                }
            </div>
            <PickPanel model={model.clone()} {time_left} {is_guarded} />
            if scene.is_some() {
                <Spotlight stage={stage.clone()} />
            }
        </div>
    }
}
