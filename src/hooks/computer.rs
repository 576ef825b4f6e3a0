use game_logic::Outcome;
use yew::prelude::*;

use super::Dispatch;
use crate::{
    browser::page,
    state::{Action, Pace, State},
};

/// Gives each computer player its turn after a pause, while the page is in view. Every turn has
/// a timer of its own, so even a rush leaves the browser free between turns.
#[hook]
pub fn use_computer_turns(state: &State, dispatch: &Dispatch) {
    let render = use_force_update();
    use_effect_with((), move |()| {
        let listener = page::on_visibility_change(move || render.force_update());
        move || drop(listener)
    });

    let due = state
        .awaiting_computer()
        .filter(|_| page::is_visible())
        .map(|table| (table.clone(), pause(state)));
    let dispatch = dispatch.clone();
    use_effect_with(due, move |due| {
        let timer = due.as_ref().map(|(table, pause)| {
            let action = Action::ComputerTurn(table.moment());
            page::after(*pause, move || dispatch.send(action))
        });
        move || drop(timer)
    });
}

/// Long enough to read the last outcome, and to let a death or a turning play out.
fn pause(state: &State) -> u32 {
    let is_dramatic = state
        .fresh_turn()
        .is_some_and(|turn| turn.outcome.is_kill() || turn.outcome == Outcome::Turned);
    let milliseconds = match state.saved.settings.pace {
        _ if state.is_rushing() => 0,
        Pace::Normal => 1_300,
        Pace::Fast | Pace::Skip => 450,
    };
    if is_dramatic { milliseconds * 7 / 4 } else { milliseconds }
}
