use game_logic::Phase;
use yew::prelude::*;

use crate::{
    state::{State, Table},
    words::{commentary, ending, turn},
};

/// Tells a screen reader what happened and whose turn it is. The region itself is never replaced,
/// or nothing would be heard; its content always is, so that equal news is heard again.
pub fn announcer(state: &State) -> Html {
    html! {
        <div class="visually-hidden" aria-live="polite">
            if let Some(table) = state.news() {
                <p key={table.history().len()}>{ announcement(table) }</p>
            }
        </div>
    }
}

fn announcement(table: &Table) -> String {
    let happened = table.history().last().map_or_else(
        || commentary::OPENING.to_owned(),
        |event| commentary::facts(table, event).to_string(),
    );
    match table.phase() {
        Phase::Turn(seat) => format!(
            "{happened} Turn {}: {}.",
            table.turns_played() + 1,
            turn::heading(&table[seat])
        ),
        Phase::Won(seat) => format!("{happened} {}", ending::victory(&table[seat])),
    }
}
