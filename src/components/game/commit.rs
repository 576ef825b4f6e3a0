use app::{Control, Offer, Offers, Place, Stage};
use game_logic::{Punch, Seat};
use yew::prelude::*;

use crate::{
    components::{art::punch_picture, text::flag},
    hooks::use_dispatch,
    words::Message,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    /// Whose move it is.
    pub attacker: Seat,
    /// What pressing would do, or why it would do nothing.
    pub label: Message,
    /// Whether the move is for a later turn.
    #[prop_or_default]
    pub is_line_up: bool,
    pub is_guarded: bool,
    pub offers: Offers,
}

/// The button that commits a move, or in a Brawl one for each punch. The plain one keeps its place
/// with no offer, and says whose turn it is.
#[component]
pub fn Commit(
    &Props { ref stage, attacker, ref label, is_line_up, is_guarded, ref offers }: &Props,
) -> Html {
    let (dispatch, table, target) = (use_dispatch(), &stage.table, stage.target());
    let offer = |punch| {
        offers.get(if is_line_up { Control::LineUp(punch) } else { Control::Attack(punch) })
    };
    let button = |punch: Punch, content: Html| {
        let (offer, is_chosen) = (offer(punch), stage.lined_up.is_some_and(|it| it.punch == punch));
        let is_main = punch == Punch::Swing && is_line_up != table.can_act();
        // Not `disabled`, which would drop the focus.
        html! {
            <button
                ref={if is_main { dispatch.place(Place::AttackButton) } else { NodeRef::default() }}
                class={classes!("button", format!("is-{}", punch.name().to_lowercase()))}
                data-testid={hook(punch, is_line_up)}
                aria-disabled={flag(is_guarded || !offer.as_ref().is_some_and(Offer::is_ready))}
                aria-pressed={is_line_up.then(|| is_chosen.to_string())}
                onclick={dispatch.taking(offer.as_ref())}
            >
                { content }
            </button>
        }
    };
    let mood = match target {
        _ if !is_line_up && !table.can_act() => "is-idle",
        None => "is-waiting",
        Some(target) if target == attacker => "is-forfeit",
        Some(_) => "is-ready",
    };
    let has_punches = offer(Punch::Jab).is_some();
    let is_open = target.is_some_and(|target| table[target].is_wide_open());
    let class = classes!(
        "commit",
        mood,
        is_line_up.then_some("is-line-up"),
        has_punches.then_some("has-punches")
    );
    html! {
        <div {class}>
            if has_punches {
                <p>{ label.clone() }</p>
                for &punch in Punch::ALL {
                    { button(punch, punch_face(punch, is_open)) }
                }
            } else {
                { button(Punch::Swing, html! { <span>{ label.clone() }</span> }) }
            }
        </div>
    }
}

/// `is_open` says whether the target is wide open.
fn punch_face(punch: Punch, is_open: bool) -> Html {
    let name = punch.name();
    let risk =
        if is_open { say!(punch_risk_open, punch = name) } else { say!(punch_risk, punch = name) };
    html! {
        <>
            { punch_picture("punch-picture", punch) }
            <b>{ say!(punch_name, punch = name) }</b>
            { " " }
            <small>{ risk }</small>
        </>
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
