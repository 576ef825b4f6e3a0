use game_logic::{Seat, Turn};
use yew::prelude::*;

use super::player_card::PlayerCard;
use crate::state::Table;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    #[prop_or_default]
    pub target: Option<Seat>,
    /// The turn to act out.
    #[prop_or_default]
    pub animated: Option<Turn>,
}

#[component]
pub fn Board(&Props { ref table, target, animated }: &Props) -> Html {
    let [tall, wide] = columns(table.seats().len());
    html! {
        <ol class="board" aria-label={say!(players)} style={format!("--columns-tall:{tall};--columns-wide:{wide}")}>
            for seat in table.seats() {
                <PlayerCard
                    seat={seat.clone()}
                    is_acting={table.acting() == Some(seat.seat())}
                    is_target={target == Some(seat.seat())}
                    is_viewer={table.is_in_room() && table.viewer() == Some(seat.seat())}
                    is_away={table.is_away(seat.seat())}
                    is_button={table.acting().is_some()}
                    animated={animated.filter(|turn| [turn.attacker, turn.target].contains(&seat.seat()))}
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
