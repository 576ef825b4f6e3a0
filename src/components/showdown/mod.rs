//! The screen that a Showdown is played on: the last round above, the board, and the three moves
//! under the thumb.

mod arrows;
mod cards;
mod facts;
mod lesson;
mod panel;
mod spotlight;
mod telling;

use std::rc::Rc;

use game_logic::PublicView;
use referee::Scene;
use yew::prelude::*;

use arrows::Arrows;
pub use cards::board;
pub use lesson::triangle;
use panel::pick_panel;
pub use telling::{last_round, round_list};

use super::game::crowd;
use crate::{
    browser::focus,
    runtime::Dispatch,
    state::{RoomStatus, RoundStage, Telling, TimeLeft},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: RoundStage,
    pub room: Option<Rc<RoomStatus>>,
    pub time_left: Option<TimeLeft>,
    pub is_guarded: bool,
    pub dispatch: Dispatch,
}

#[component]
pub fn ShowdownScreen(props: &Props) -> Html {
    let dispatch = &props.dispatch;
    let (stage, table) = (&props.stage, &props.stage.table);
    // A new round's facts start from the top, wherever the last were scrolled to.
    let top = use_node_ref();
    use_effect_with((top.clone(), table.rounds_played()), |(top, _)| focus::scroll_to(top));
    let scene = match (&stage.telling, table.rounds().next_back()) {
        (Some(Telling::Scene { number, scene, .. }), Some(round)) => Some((*number, scene, round)),
        _ => None,
    };
    html! {
        <div
            class={classes!("game", "is-showdown", stage.is_teaching.then_some("is-teaching"), (stage.telling == Some(Telling::List)).then_some("is-listing"))}
            data-crowd={crowd(table.seats().len())}
            style={format!("--seats:{}", table.seats().len())}
        >
            <div class="stage">{ telling::stage(stage, &top, dispatch) }</div>
            <div class="arena">
                { board(stage, dispatch) }
                if let Some((_, scene @ (Scene::Aims | Scene::Moves), round)) = scene {
                    <Arrows picks={round.picks.clone()} shows_moves={*scene == Scene::Moves} />
                }
            </div>
            { pick_panel(props) }
            if let Some((number, scene, round)) = scene {
                { spotlight::spotlight(stage, round, scene, number) }
            }
        </div>
    }
}
