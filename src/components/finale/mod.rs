//! The final screen.

mod awards;
mod champion;
mod ranking;

use game_logic::{Event, Seat};
use yew::prelude::*;

use super::{
    controls::Button,
    game::{Board, OutcomeBanner},
};
use crate::{
    runtime::{deal, use_dispatch},
    state::{Dialog, InterfaceAction, SessionAction, Table},
};
use awards::Awards;
use champion::Champion;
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
}

#[component]
pub fn FinaleScreen(&Props { ref table, winner, animated, is_guarded, is_guest }: &Props) -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class={classes!("finale", animated.map(|_| "is-fresh"))}>
            <div class="finale-top">
                <Champion table={table.clone()} {winner} />
                <OutcomeBanner table={table.clone()} is_animated={animated.is_some()} />
                <div class="finale-actions">
                    if is_guest {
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
                </div>
            </div>
            <div class="finale-rest">
                <Awards table={table.clone()} />
                <Ranking table={table.clone()} />
                <section>
                    <h2>{ say!(final_table) }</h2>
                    <Board table={table.clone()} />
                </section>
            </div>
        </div>
    }
}
