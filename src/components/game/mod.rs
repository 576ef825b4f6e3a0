//! The screen that a game is played on: the board above, and the dock under the thumb.

mod board;
mod outcome;
mod player_card;
mod recap;
mod turn_panel;
mod turning;
mod waiting;

use std::rc::Rc;

use game_logic::{Outcome, Seat, Turn};
use yew::prelude::*;

pub use board::Board;
pub use outcome::OutcomeBanner;
use recap::Recap;
pub use turn_panel::Choice;
use turn_panel::TurnPanel;
use turning::Turning;

use crate::state::{RoomStatus, Settings, Table};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    pub acting: Seat,
    pub choice: Choice,
    pub room: Option<Rc<RoomStatus>>,
    /// The turn to act out.
    pub animated: Option<Turn>,
    pub settings: Settings,
    pub is_guarded: bool,
}

#[component]
pub fn GameScreen(props: &Props) -> Html {
    let &Props { ref table, acting, ref choice, ref room, animated, settings, is_guarded } = props;
    let has_computers = table.seats().iter().any(|seat| seat.computer().is_some());
    html! {
        <div class={classes!("game", has_computers.then_some("has-computers"))}>
            <div class="arena">
                <Board table={table.clone()} target={choice.target} {animated} />
                if let Some(turn) = animated.filter(|turn| turn.outcome == Outcome::Turned) {
                    <Turning key={turn.number} victim={table[turn.target].clone()} before={turn.before} />
                }
            </div>
            <div class="dock">
                if has_computers {
                    <Recap table={table.clone()} {acting} />
                }
                <OutcomeBanner table={table.clone()} is_animated={animated.is_some()} />
                <TurnPanel table={table.clone()} {acting} choice={choice.clone()} room={room.clone()} {settings} {is_guarded} />
            </div>
        </div>
    }
}
