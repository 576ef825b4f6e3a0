use game_logic::{Punch, Seat};
use yew::prelude::*;

use crate::{
    components::{art::punch_picture, text::flag},
    runtime::Dispatch,
    state::{LineUp, Place, PlayAction, Table},
    words::Message,
};

/// A move that a button offers.
pub struct Offer {
    /// Whose move it is.
    pub attacker: Seat,
    pub target: Option<Seat>,
    pub lined_up: Option<LineUp>,
    /// Whether the move is for a later turn.
    pub is_line_up: bool,
    pub is_unavailable: bool,
    /// What pressing would do, or why it would do nothing.
    pub label: Message,
}

/// The button that commits a move, or in a Brawl one for each punch.
pub fn commit(table: &Table, offer: Offer, dispatch: &Dispatch) -> Html {
    let Offer { attacker, target, lined_up, is_line_up, is_unavailable, label } = offer;
    let button = |punch: Punch, content: Html| {
        let is_chosen = lined_up.is_some_and(|lined_up| lined_up.punch == punch);
        let action = if is_line_up {
            PlayAction::LineUp(punch)
        } else {
            PlayAction::Attack(table.moment(), punch)
        };
        let is_main = punch == Punch::Swing && is_line_up != table.can_act();
        // Not `disabled`, which would drop the focus.
        html! {
            <button
                ref={if is_main { dispatch.place(Place::AttackButton) } else { NodeRef::default() }}
                class={classes!("button", format!("is-{}", punch.name().to_lowercase()))}
                data-testid={hook(punch, is_line_up)}
                aria-disabled={flag(is_unavailable)}
                aria-pressed={is_line_up.then_some(if is_chosen { "true" } else { "false" })}
                onclick={dispatch.on_click(action)}
            >
                { content }
            </button>
        }
    };
    let is_open = target.is_some_and(|target| table[target].is_wide_open());
    let punch_face = |punch: Punch| {
        let risk = if is_open {
            say!(punch_risk_open, punch = punch.name())
        } else {
            say!(punch_risk, punch = punch.name())
        };
        html! { <>{ punch_picture("punch-picture", punch) }<b>{ say!(punch_name, punch = punch.name()) }</b>{ " " }<small>{ risk }</small></> }
    };
    let mood = match target {
        _ if !is_line_up && !table.can_act() => "is-idle",
        None => "is-waiting",
        Some(target) if target == attacker => "is-forfeit",
        Some(_) => "is-ready",
    };
    let shows_punches = table.has_punches(attacker) && !matches!(mood, "is-idle" | "is-forfeit");
    html! {
        <div class={classes!("commit", mood, is_line_up.then_some("is-line-up"), shows_punches.then_some("has-punches"))}>
            if shows_punches {
                <p>{ label }</p>
                for &punch in Punch::ALL {
                    { button(punch, punch_face(punch)) }
                }
            } else {
                { button(Punch::Swing, html! { <span>{ label }</span> }) }
            }
        </div>
    }
}

/// The values of `data-testid`, which are part of the page's contract.
fn hook(punch: Punch, is_line_up: bool) -> &'static str {
    match (punch, is_line_up) {
        (Punch::Jab, false) => "jab",
        (Punch::Haymaker, false) => "haymaker",
        (Punch::Swing, false) => "attack",
        (Punch::Jab, true) => "line-up-jab",
        (Punch::Haymaker, true) => "line-up-haymaker",
        (Punch::Swing, true) => "line-up",
    }
}
