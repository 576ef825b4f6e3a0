use app::{AnyTable, Place};
use game_logic::{Condition, PublicView, Seat};
use yew::prelude::*;

use super::scoreboard::Scoreboard;
use crate::{
    components::{
        art::{confetti, picture, portrait_in, portrait_of_winner},
        text::width_style,
    },
    hooks::use_dispatch,
    words::{Names, ending},
};

const CONFETTI: usize = 18;
/// With places that are shared, more would not fit.
const MOST_STEPS: usize = 5;

/// The face that goes with second and third place.
const RUNNERS_UP: [Condition; 2] = [Condition::Poor, Condition::Terrible];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: AnyTable,
    pub winner: Seat,
}

#[component]
pub fn Podium(&Props { ref table, winner }: &Props) -> Html {
    let heading = use_dispatch().place(Place::ScreenHeading);
    let placed =
        table.finishing_order().into_iter().take(MOST_STEPS).map(|seat| (seat, table.place(seat)));
    let placed: Vec<_> = placed.filter(|&(_, place)| place <= 1 + RUNNERS_UP.len()).collect();
    let step = |&(seat, place): &(Seat, usize)| {
        let name = table.shown_name(seat);
        html! {
            <li data-place={place.to_string()}>
                <span class="podium-art">
                    if seat == winner {
                        { portrait_of_winner(&table[seat]) }
                        { picture("crown", "crown") }
                        { confetti(CONFETTI) }
                    } else {
                        { portrait_in(&table[seat], RUNNERS_UP[place.saturating_sub(2)]) }
                    }
                </span>
                <span class="podium-step">
                    <bdi
                        data-testid={(seat == winner).then_some("winner")}
                        translate="no"
                        style={width_style(&name)}
                    >
                        { name.as_str() }
                    </bdi>
                </span>
            </li>
        }
    };
    html! {
        <div class={classes!("victory", table[winner].multiplier().map(|_| "is-undead"))}>
            <h1 ref={heading} tabindex="-1">{ ending::victory(table, winner) }</h1>
            <p>{ ending::verdict(table, winner) }</p>
            <ol class="podium" style={format!("--steps:{}", placed.len().max(3))}>
                { for placed.iter().map(step) }
            </ol>
            <Scoreboard table={table.clone()} />
        </div>
    }
}
