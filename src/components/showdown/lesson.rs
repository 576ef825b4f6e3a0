use game_logic::showdown::Move;
use yew::prelude::*;

use crate::{components::art::move_picture, words::showdown::move_name};

/// Which move beats which, and why.
#[component]
pub fn Triangle() -> Html {
    html! {
        <ol class="triangle">
            for named in [Move::Smash, Move::Counter, Move::Jab] {
                <li data-move={named.word()}>
                    <span class="triangle-pictures">
                        { move_picture("", named) }
                        { move_picture("", named.beats()) }
                    </span>
                    <p>
                        <b>
                            { say!(triangle_beats, throw = move_name(named), beaten = move_name(named.beats())) }
                        </b>
                        { " " }
                        <small>{ say!(triangle_why, throw = named.word()) }</small>
                    </p>
                </li>
            }
        </ol>
    }
}
