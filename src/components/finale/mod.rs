//! The final screen.

mod awards;
mod podium;
mod ranking;

use std::rc::Rc;

use game_logic::Seat;
use referee::{Declined, Request};
use yew::prelude::*;

use super::{
    controls::{Button, Problem},
    game::{Board, LastBlow},
    ladder::RungResult,
    room::TakeSeat,
};
use crate::{
    runtime::use_dispatch,
    state::{Dialog, InterfaceAction, Ladder, RoomStatus, Stage},
    words::{names, problems},
};
use awards::Awards;
use podium::Podium;
use ranking::Ranking;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub winner: Seat,
    pub room: Option<Rc<RoomStatus>>,
    pub declined: Option<Declined>,
    pub ladder: Ladder,
    pub is_guarded: bool,
}

#[component]
pub fn FinaleScreen(
    &Props { ref stage, winner, ref room, declined, ladder, is_guarded }: &Props,
) -> Html {
    let dispatch = use_dispatch();
    let &Stage { ref table, animated, rung, .. } = stage;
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
        <div class={classes!("finale", animated.map(|_| "is-fresh"))}>
            <div class="finale-top">
                <Podium table={table.clone()} {winner} />
                <div class="stage">
                    <LastBlow table={table.clone()} is_animated={animated.is_some()} />
                </div>
                <div class="finale-actions">
                    if let Some(rung) = rung {
                        <RungResult {ladder} {rung} is_won={table.viewer() == Some(winner)} />
                    } else if let Some(starter) = room.as_deref().filter(|_| !runs_game).and_then(names::starter) {
                        <p class="aside">{ starter }</p>
                    } else {
                        <Button
                            class="button primary"
                            label={say!(play_again)}
                            is_unavailable={is_guarded}
                            onclick={dispatch.on_click(Request::Start { after: Some(table.id()) })}
                        />
                    }
                    <Button icon="chart" label={say!(story)} onclick={dispatch.on_click(InterfaceAction::Open(Dialog::Story))} />
                    if runs_game {
                        <Button icon="new" label={say!(new_game)} onclick={new_game} />
                    }
                    if let Some(room) = room.clone().filter(|room| room.may_take_seat() && !room.is_host()) {
                        <TakeSeat {room} />
                    }
                    if let Some(message) = problem {
                        <Problem id="finale-problem" {message} />
                    }
                </div>
            </div>
            <div class="finale-rest">
                <Awards table={table.clone()} />
                <Ranking table={table.clone()} />
                <details>
                    <summary>{ say!(final_table) }</summary>
                    <Board table={table.clone()} />
                </details>
            </div>
        </div>
    }
}
