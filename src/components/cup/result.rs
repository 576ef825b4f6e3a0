use std::rc::Rc;

use app::{AnyTable, Place};
use game_logic::Seat;
use referee::{Character, Standings};
use yew::prelude::*;

use super::{StandingsList, champion::Champions};
use crate::{
    components::art::smiling_portrait,
    hooks::use_dispatch,
    words::{Names, cup, ending},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: AnyTable,
    pub winner: Seat,
    pub standings: Rc<Standings>,
    /// The ways on.
    pub actions: Html,
    /// More about the last game, which goes below.
    pub children: Html,
}

/// After a game of a Cup: who won it and the standings, and after the last game the champion.
#[component]
pub fn CupResult(
    &Props { ref table, winner, ref standings, ref actions, ref children }: &Props,
) -> Html {
    let heading = use_dispatch().place(Place::ScreenHeading);
    let title = if standings.is_final {
        cup::verdict(table, standings)
    } else {
        ending::victory(table, winner)
    };
    html! {
        <div class={classes!("cup-result", standings.is_final.then_some("is-final"))}>
            <header>
                <h1 ref={heading} tabindex="-1">{ title }</h1>
                if standings.is_final {
                    <Champions table={table.clone()} standings={standings.clone()} />
                }
                <div class="game-winners">
                    <p>{ cup::game(standings) }</p>
                    for seat in table.winners() {
                        <figure>
                            { smiling_portrait(Character::of(table[seat].entrant())) }
                            <figcaption>
                                <bdi
                                    data-testid={(seat == winner).then_some("winner")}
                                    translate="no"
                                >
                                    { table.shown_name(seat) }
                                </bdi>
                            </figcaption>
                        </figure>
                    }
                </div>
                if let Some(own) = cup::own_standing(table, standings) {
                    <p class="own-standing">{ own }</p>
                }
            </header>
            <div class="cup-table">
                <StandingsList
                    standings={standings.clone()}
                    evening={table.evening().clone()}
                    is_result=true
                />
            </div>
            <div class="cup-rest">{ children.clone() }</div>
            <div class="start-bar">{ actions.clone() }</div>
        </div>
    }
}
