use game_logic::{Condition, Outcome, Turn, View};
use yew::prelude::*;

use crate::components::art::{picture, portrait_in};

/// The showpiece: the victim sinks and a zombie rises. It plays over the board and takes no taps.
pub fn turning(view: &View, turn: &Turn) -> Html {
    let victim = &view[turn.target];
    html! {
        if turn.outcome == Outcome::Turned {
            <div key={turn.number} class="turning" aria-hidden="true">
                <div class="turning-grave">
                    { portrait_in(victim, turn.before) }
                    { portrait_in(victim, Condition::Zombie) }
                </div>
                { picture("turning-hand", "fx-hand") }
                { picture("turning-hand", "fx-hand") }
                <strong>{ "Zombie!" }</strong>
            </div>
        }
    }
}
