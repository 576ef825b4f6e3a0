use app::{Control, Offers, Place};
use game_logic::showdown::Move;
use yew::prelude::*;

use crate::{
    components::{art::move_picture, text::flag},
    hooks::use_dispatch,
    words::showdown::move_name,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub offers: Offers,
    /// Whether a ghost is guessing.
    pub is_guess: bool,
    pub is_guarded: bool,
}

/// The three moves. They stay in the page with no offer, so that none drops the focus.
#[component]
pub fn Moves(&Props { ref offers, is_guess, is_guarded }: &Props) -> Html {
    let dispatch = use_dispatch();
    let are_offered = offers.has(Control::Throw(Move::Jab));
    let button = |named: Move| {
        html! {
            <button
                ref={if named == Move::Jab { dispatch.place(Place::AttackButton) } else { NodeRef::default() }}
                class="button"
                data-testid={format!("pick-{}", named.word())}
                data-move={named.word()}
                aria-disabled={flag(!are_offered || is_guarded)}
                tabindex={(!are_offered).then_some("-1")}
                onclick={dispatch.taking(offers.get(Control::Throw(named)).as_ref())}
            >
                { move_picture("punch-picture", named) }
                <b>{ move_name(named) }</b>
                { " " }
                if is_guess {
                    <small>{ say!(pick_guessing) }</small>
                } else {
                    <small>
                        { say!(pick_beats, beaten = move_name(named.beats())) }
                        { move_picture("", named.beats()) }
                    </small>
                }
            </button>
        }
    };
    html! {
        <div class={classes!("picks", (!are_offered).then_some("visually-hidden"))}>
            { for Move::ALL.map(button) }
        </div>
    }
}
