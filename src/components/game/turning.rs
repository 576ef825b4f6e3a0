use game_logic::{Condition, Outcome, Turn, View};
use yew::prelude::*;

use crate::components::{
    art::{picture, portrait_in},
    artwork::Artwork,
};

/// The showpiece: the victim sinks and a zombie rises. It plays over the board and takes no taps.
pub fn turning(view: &View, turn: &Turn) -> Html {
    let victim = &view[turn.target];
    html! {
        if turn.outcome == Outcome::Turned {
            <Artwork key={turn.number} class="turning">
                <span class="turning-grave">
                    { portrait_in(victim, turn.before) }
                    { portrait_in(victim, Condition::Zombie) }
                </span>
                { picture("turning-hand", "fx-hand") }
                { picture("turning-hand", "fx-hand") }
                <strong aria-hidden="true">{ "Zombie!" }</strong>
            </Artwork>
        }
    }
}
