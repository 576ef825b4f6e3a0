use game_logic::{Condition, Punch};
use referee::{Character, Mode};
use yew::prelude::*;

use crate::{
    components::art::{picture, portrait, punch_picture},
    words::names,
};

/// The next game's name, and its rules in three pictures, so that the wait teaches it.
pub fn primer(mode: Mode) -> Html {
    let face = |figure, condition| portrait(Character(figure), condition);
    let attack = if mode.rules().is_some_and(|rules| rules.brawl()) {
        (Punch::ALL.iter().map(|&punch| punch_picture("", punch)).collect(), say!(primer_brawl))
    } else {
        (
            html! { <>{ picture("", "fx-glove") }{ face(1, Condition::Good) }</> },
            say!(primer_classic),
        )
    };
    let pictures = |ids: &[&str]| ids.iter().map(|id| picture("", id)).collect::<Html>();
    let steps = if mode == Mode::Showdown {
        [
            (
                html! { <>{ face(1, Condition::Good) }{ picture("", "fx-versus") }</> },
                say!(primer_showdown_pick),
            ),
            (pictures(&["fx-smash", "fx-counter", "fx-jab"]), say!(primer_showdown_triangle)),
            (pictures(&["fx-spook", "fx-rise"]), say!(primer_showdown_ghosts)),
        ]
    } else {
        [
            attack,
            (
                html! { <>{ face(2, Condition::VeryGood) }{ face(2, Condition::Critical) }</> },
                say!(primer_health),
            ),
            (
                html! { <>{ picture("", "fx-hit") }{ face(6, Condition::Zombie) }</> },
                say!(primer_zombies),
            ),
        ]
    };
    html! {
        <section class="panel primer">
            <h2>{ say!(primer_title, game = names::mode(mode)) }</h2>
            <ol>
                for (pictures, text) in steps {
                    <li><span class="primer-pictures">{ pictures }</span><p>{ text }</p></li>
                }
            </ol>
        </section>
    }
}
