//! The final screen.

mod awards;
mod podium;
mod ranking;
mod scoreboard;

use game_logic::{PublicView, Seat};
use referee::{ByKind, Declined, Request};
use yew::prelude::*;

use super::{
    controls::{button_if, pictured_button, refusal},
    game::{self, last_blow},
    ladder::rung_result,
    room::TakeSeat,
    showdown,
};
use crate::{
    runtime::Dispatch,
    state::{AnyStage, Dialog, Guard, InterfaceAction, Page},
    words::{names, problems},
};
use awards::awards;
use podium::podium;
use ranking::ranking;

pub fn finale_screen(page: &Page, stage: &AnyStage, winner: Seat, dispatch: &Dispatch) -> Html {
    let &Page { ref room, declined, ladder, guard, .. } = page;
    let (table, is_fresh, rung, last_blow, board) = match stage {
        ByKind::Turns(stage) => {
            let is_animated = stage.animated.is_some();
            let last_blow = last_blow(&stage.table, is_animated, None);
            (stage.table.any(), is_animated, stage.rung, last_blow, game::board(stage, dispatch))
        }
        ByKind::Showdown(stage) => (
            stage.table.any(),
            true,
            None,
            showdown::last_round(&stage.table),
            showdown::board(stage, dispatch),
        ),
    };
    let runs_game = room.as_ref().is_none_or(|room| room.runs_room());
    // A room keeps its score in its lobby. One phone has nowhere to.
    let new_game = if room.is_none() && table.game_number() > 1 {
        dispatch.on_click(InterfaceAction::Open(Dialog::EndEvening))
    } else {
        dispatch.on_click(Request::EndGame(table.id()))
    };
    let problem = declined.map(|cause| match cause {
        Declined::TooFewPlayers if room.is_none() => say!(rematch_too_few),
        _ => problems::room(cause.into()),
    });
    html! {
        <div class={classes!("finale", is_fresh.then_some("is-fresh"))}>
            <div class="finale-top">
                { podium(&table, winner, dispatch) }
                <div class="stage">
                    { last_blow }
                </div>
                <div class="finale-actions">
                    if let Some(rung) = rung {
                        { rung_result(&ladder, rung, table.viewer() == Some(winner), dispatch) }
                    } else if let Some(starter) = room.as_deref().filter(|_| !runs_game).and_then(names::starter) {
                        <p class="aside">{ starter }</p>
                    } else {
                        { button_if(
                            "button primary",
                            say!(play_again),
                            (guard == Guard::Down).then(|| dispatch.on_click(Request::Start { after: Some(table.id()) })),
                        ) }
                    }
                    { pictured_button("button", "chart", say!(story), dispatch.on_click(InterfaceAction::Open(Dialog::Story))) }
                    if runs_game {
                        { pictured_button("button", "new", say!(new_game), new_game) }
                    }
                    if let Some(room) = room.clone().filter(|room| room.may_take_seat() && !room.is_host()) {
                        <TakeSeat {room} dispatch={dispatch.clone()} />
                    }
                    if let Some(message) = problem {
                        { refusal("finale-problem", message, dispatch) }
                    }
                </div>
            </div>
            <div class="finale-rest">
                { awards(&table) }
                { ranking(&table) }
                <details>
                    <summary>{ say!(final_table) }</summary>
                    { board }
                </details>
            </div>
        </div>
    }
}
