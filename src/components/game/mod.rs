//! The screen that a game is played on: the board above, and the dock under the thumb.

mod board;
mod outcome;
mod player_card;
mod recap;
mod turn_panel;
mod turning;

use game_logic::Seat;
use yew::prelude::*;

pub use board::Board;
pub use outcome::OutcomeBanner;
use recap::recap;
use turn_panel::turn_panel;
use turning::turning;

use crate::{
    hooks::Dispatch,
    state::{State, Table},
};

pub fn game(state: &State, table: &Table, acting: Seat, dispatch: &Dispatch) -> Html {
    let has_computers = table.seats().iter().any(|seat| seat.computer().is_some());
    let fresh_turn = state.fresh_turn();
    let target = state.aimed_at().filter(|_| !table.is_computers_turn());
    html! {
        <div class={classes!("game", has_computers.then_some("has-computers"))}>
            <div class="arena">
                <Board table={table.clone()} {target} {fresh_turn} dispatch={dispatch.clone()} />
                // Not a bare `Option`: when it is `None` its siblings shift, and Yew rebuilds them.
                if let Some(turn) = fresh_turn {
                    { turning(table, &turn) }
                }
            </div>
            <div class="dock">
                if has_computers {
                    { recap(table, acting) }
                }
                <OutcomeBanner table={table.clone()} is_fresh={fresh_turn.is_some()} />
                { turn_panel(state, table, acting, target, dispatch) }
            </div>
        </div>
    }
}
