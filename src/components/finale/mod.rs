//! The final screen.

mod awards;
mod podium;
mod ranking;

use game_logic::{Event, Seat};
use yew::prelude::*;

use super::{
    controls::Button,
    game::{Board, LastBlow},
    ladder::RungResult,
};
use crate::{
    runtime::{deal, use_dispatch},
    state::{Dialog, InterfaceAction, Ladder, SessionAction, Table},
};
use awards::Awards;
use podium::Podium;
use ranking::Ranking;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    pub winner: Seat,
    /// The event that ended the game, if that has only just happened.
    pub animated: Option<Event>,
    pub is_guarded: bool,
    /// Only the host starts the next game.
    pub is_guest: bool,
    /// The rung of the solo ladder that this was.
    pub rung: Option<usize>,
    pub ladder: Ladder,
}

#[component]
pub fn FinaleScreen(
    &Props { ref table, winner, animated, is_guarded, is_guest, rung, ladder }: &Props,
) -> Html {
    let dispatch = use_dispatch();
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
                    } else if is_guest {
                        <p class="aside">{ say!(waiting_for_rematch) }</p>
                    } else {
                        <Button
                            class="button primary"
                            label={say!(play_again)}
                            is_unavailable={is_guarded}
                            onclick={dispatch.with(|_| SessionAction::Rematch(deal()))}
                        />
                    }
                    <Button icon="chart" label={say!(story)} onclick={dispatch.on_click(InterfaceAction::Open(Dialog::Story))} />
                    if !is_guest {
                        <Button icon="new" label={say!(new_game)} onclick={dispatch.on_click(SessionAction::EndGame)} />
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
