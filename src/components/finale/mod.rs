//! The final screen.

mod honours;

use game_logic::{Seat, SeatView};
use yew::prelude::*;

use super::{
    art::{picture, portrait_of_winner},
    controls::{button, flag},
    game::{Board, OutcomeBanner},
    text::paragraph,
};
use crate::{
    browser::random,
    hooks::Dispatch,
    state::{Action, Dialog, State, Table},
    words::ending,
};
use honours::{awards, finishing_order};

const CONFETTI: usize = 18;

pub fn finale(state: &State, table: &Table, winner: Seat, dispatch: &Dispatch) -> Html {
    html! {
        <div class={classes!("finale", state.news().map(|_| "is-fresh"))}>
            <div class="finale-top">
                { champion(table, &table[winner]) }
                <OutcomeBanner table={table.clone()} is_fresh={state.fresh_turn().is_some()} />
                <div class="finale-actions">
                    <button class="button primary" aria-disabled={flag(state.guard.new_turn)} onclick={dispatch.with(|_| Action::Rematch(random::deal()))}>
                        { "Play again" }
                    </button>
                    { button("button", Some("chart"), "The story", dispatch.on_click(Action::Open(Dialog::Story))) }
                </div>
            </div>
            <div class="finale-rest">
                { awards(table) }
                { section("Finishing order", finishing_order(table)) }
                { section("How the table ended", html! { <Board table={table.clone()} /> }) }
            </div>
        </div>
    }
}

fn champion(table: &Table, winner: &SeatView) -> Html {
    html! {
        <div class={classes!("champion", winner.multiplier().map(|_| "is-undead"))}>
            <div class="champion-art">
                { portrait_of_winner(winner) }
                { picture("crown", "crown") }
                for piece in 0..CONFETTI {
                    <i class="confetti" style={format!("--piece:{piece}")} />
                }
            </div>
            <h1 tabindex="-1" data-focus-home="">
                <bdi data-testid="winner" translate="no">{ winner.name().as_str() }</bdi>
                { ending::wins(winner) }
            </h1>
            { paragraph("", ending::verdict(table, winner)) }
        </div>
    }
}

fn section(title: &'static str, content: Html) -> Html {
    html! { <section><h2>{ title }</h2>{ content }</section> }
}
