//! The screen that a game is played on: the last blow above, the board, and the turn panel under
//! the thumb.

mod board;
mod commit;
mod moments;
mod outcome;
mod player_card;
mod recap;
mod target_field;
mod turn_panel;
mod waiting;
mod wind_up;

use std::rc::Rc;

use game_logic::{Seat, SeatView, Turn};
use yew::prelude::*;

pub use board::Board;
pub use outcome::last_blow;
pub use player_card::{Act, Card, Tap};
use recap::recap;
use turn_panel::turn_panel;

use crate::{
    runtime::Dispatch,
    state::{RoomStatus, Settings, Stage, TimeLeft},
};

/// The most lines of the recap that the stage is made taller for.
const RECAP_LINES: usize = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub acting: Seat,
    pub room: Option<Rc<RoomStatus>>,
    pub time_left: Option<TimeLeft>,
    pub settings: Settings,
    pub is_guarded: bool,
    pub dispatch: Dispatch,
}

#[component]
pub fn GameScreen(props: &Props) -> Html {
    let Props { stage, room, dispatch, .. } = props;
    let (table, rung, animated) = (&stage.table, stage.rung, stage.animated_turn());
    let computers = table.seats().iter().filter(|seat| seat.computer().is_some()).count();
    let is_seatless = room.as_ref().is_some_and(|room| room.may_take_seat());
    html! {
        <div
            class={classes!("game", table.rules().brawl().then_some("is-brawl"), is_seatless.then_some("is-shared"))}
            data-crowd={crowd(table.seats().len())}
            style={format!("--seats:{};--recap-lines:{}", table.seats().len(), computers.min(RECAP_LINES))}
        >
            <div class="stage">
                { last_blow(table, animated.is_some(), rung) }
                { recap(table) }
                if let Some(blow) = stage.wind_up {
                    { wind_up::wind_up(table, blow) }
                }
            </div>
            <div class="arena">
                { board(stage, dispatch) }
                { moments::moments(stage) }
            </div>
            { turn_panel(props) }
        </div>
    }
}

pub fn board(stage: &Stage, dispatch: &Dispatch) -> Html {
    let (table, any) = (&stage.table, stage.table.any());
    let animated = stage.animated_turn().filter(|_| table.acting().is_some());
    let target = stage.target().or(stage.wind_up.map(|it| it.target));
    let card = |seat: &SeatView| Card {
        is_current: table.acting() == Some(seat.seat()),
        is_target: target == Some(seat.seat()),
        on_tap: table.acting().map(|_| Tap::AimAttack),
        act: animated.and_then(|turn| act(&turn, seat.seat())),
        ..Card::new(&any, seat)
    };
    let cards: Vec<_> = table.seats().iter().map(card).collect();
    html! { <Board {cards} is_duel={table.duellists().is_some()} is_acting={animated.is_some() && !table.is_computers_turn()} dispatch={dispatch.clone()} /> }
}

fn act(turn: &Turn, seat: Seat) -> Option<Act> {
    let number = turn.number;
    if seat == turn.target {
        let picture = Some(outcome::outcome_picture(turn.outcome));
        Some(Act { number, motion: outcome::outcome_key(turn.outcome), picture })
    } else {
        (seat == turn.attacker).then_some(Act { number, motion: "attack", picture: None })
    }
}

/// The value of `data-crowd`, which the styles share the screen out by.
pub const fn crowd(players: usize) -> &'static str {
    match players {
        ..=4 => "few",
        5..=9 => "some",
        _ => "many",
    }
}
