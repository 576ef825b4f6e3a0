//! The screen that a game is played on: the last blow above, the board, and the turn panel under
//! the thumb.

mod board;
mod commit;
mod outcome;
mod player_card;
mod recap;
mod target_field;
mod turn_panel;
mod turning;
mod waiting;

use std::rc::Rc;

use game_logic::{Outcome, Seat};
use yew::prelude::*;

pub use board::Board;
pub use outcome::LastBlow;
use recap::Recap;
use turn_panel::TurnPanel;
use turning::Turning;

use crate::state::{RoomStatus, Settings, Stage, TimeLeft};

/// The most lines that the recap is given room for from the start.
const RECAP_LINES: usize = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub acting: Seat,
    pub room: Option<Rc<RoomStatus>>,
    pub time_left: Option<TimeLeft>,
    pub settings: Settings,
    pub is_guarded: bool,
}

#[component]
pub fn GameScreen(props: &Props) -> Html {
    let &Props { ref stage, acting, ref room, time_left, settings, is_guarded } = props;
    let (table, rung, animated) = (&stage.table, stage.rung, stage.animated_turn());
    let computers = table.seats().iter().filter(|seat| seat.computer().is_some()).count();
    let crowd = match table.seats().len() {
        ..=4 => "few",
        5..=9 => "some",
        _ => "many",
    };
    html! {
        <div
            class={classes!("game", table.rules().brawl().then_some("is-brawl"))}
            data-crowd={crowd}
            style={format!("--recap-lines:{}", computers.min(RECAP_LINES))}
        >
            <div class="stage">
                <LastBlow table={table.clone()} is_animated={animated.is_some()} {rung} />
                <Recap table={table.clone()} />
            </div>
            <div class="arena">
                <Board table={table.clone()} target={stage.target()} {animated} />
                if let Some(turn) = animated.filter(|turn| turn.outcome == Outcome::Turned) {
                    <Turning key={turn.number} victim={table[turn.target].clone()} before={turn.before} />
                }
            </div>
            <TurnPanel stage={stage.clone()} {acting} room={room.clone()} {time_left} {settings} {is_guarded} />
        </div>
    }
}
