use app::RoundTable;
use daily::PLAYER;
use game_logic::{PublicView, Seat, showdown::Round};
use yew::prelude::*;

use crate::{
    components::{
        art::{move_picture, picture, showdown_portrait},
        text::{flag, player_name},
    },
    words::showdown,
};

/// As many as fit the smallest phone, so that the columns do not move as they fill.
const LEAST_COLUMNS: u32 = 9;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: RoundTable,
    /// The opponent whose row stands out.
    #[prop_or_default]
    pub chosen: Option<Seat>,
}

/// Every round: what each player threw, who was hit, and whom the player aimed at.
#[component]
pub fn Grid(&Props { ref table, chosen }: &Props) -> Html {
    let to_come = table.rounds_played()..LEAST_COLUMNS;
    let cell = |seat: Seat, round: &Round| {
        let is_aimed_at = round.picks[PLAYER.index()]
            .is_some_and(|it| !it.is_ghosts() && it.target() == Some(seat));
        let is_hit = round.fate(seat).is_some();
        let thrown = round.picks[seat.index()].filter(|it| !it.is_ghosts());
        let label = thrown.map_or_else(|| say!(grid_ghost), |it| showdown::pick(table, it));
        html! {
            <td
                data-move={round.thrown(seat).map(|it| it.word())}
                data-hit={flag(is_hit)}
                data-aimed={flag(is_aimed_at)}
            >
                <span
                    role="img"
                    aria-label={if is_hit { say!(grid_hit, pick = label) } else { label }}
                >
                    { round.thrown(seat).map_or_else(|| picture("", "fx-ghost"), |it| move_picture("", it)) }
                </span>
            </td>
        }
    };
    html! {
        <table class="grid" aria-label={say!(grid_label)}>
            <tr>
                <td />
                for number in 1..=table.rounds_played().max(LEAST_COLUMNS) {
                    <th scope="col">{ number }</th>
                }
            </tr>
            for seat in table.seats().iter().map(|it| it.seat()) {
                <tr class={(chosen == Some(seat)).then_some("is-chosen")}>
                    <th scope="row">
                        { showdown_portrait(table, seat) }
                        <span class="visually-hidden">{ player_name(table, seat) }</span>
                    </th>
                    { for table.rounds().map(|round| cell(seat, round)) }
                    { for to_come.clone().map(|_| html! { <td class="is-to-come" /> }) }
                </tr>
            }
        </table>
    }
}
