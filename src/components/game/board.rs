use game_logic::{Seat, SeatView, Turn};
use yew::prelude::*;

use super::player_card::{PlayerCard, Role};
use crate::{hooks::Dispatch, state::Table};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    #[prop_or_default]
    pub target: Option<Seat>,
    #[prop_or_default]
    pub fresh_turn: Option<Turn>,
    /// Without one, the cards are only for show.
    #[prop_or_default]
    pub dispatch: Option<Dispatch>,
}

#[component]
pub fn Board(Props { table, target, fresh_turn, dispatch }: &Props) -> Html {
    let acting = table.acting().map(SeatView::seat);
    let turn_before = table.turns().nth_back(1);
    let [tall, wide] = columns(table.seats().len());
    html! {
        <ol class="board" aria-label="Players" style={format!("--columns-tall:{tall};--columns-wide:{wide}")}>
            for seat in table.seats() {
                <PlayerCard
                    seat={seat.clone()}
                    is_acting={acting == Some(seat.seat())}
                    is_target={*target == Some(seat.seat())}
                    role={fresh_turn.and_then(|turn| Role::of(seat.seat(), &turn, turn_before))}
                    dispatch={dispatch.clone()}
                />
            }
        </ol>
    }
}

/// The columns that fill a tall space and a wide one best. The styles use fewer if they must.
fn columns(players: usize) -> [usize; 2] {
    match players {
        ..=2 => [1, 2],
        3 => [2, 3],
        4 => [2, 2],
        5..=6 => [2, 3],
        7..=12 => [3, 4],
        13..=20 => [4, 5],
        _ => [5, 6],
    }
}
