use game_logic::{Condition, Punch};
use referee::{Mode, NextGame};
use yew::prelude::*;

use crate::{
    components::art::{figure, picture, punch_picture},
    words::{cup, names},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub next_game: NextGame,
}

/// The next game's name, and its rules in three pictures, so that the wait teaches it.
#[component]
pub fn Primer(&Props { next_game }: &Props) -> Html {
    let mode = next_game.mode();
    let game =
        next_game.cup_length().map_or_else(|| names::game(mode.kind()), |it| cup::length(Some(it)));
    let attack = if mode.rules().is_some_and(|rules| rules.brawl()) {
        (Punch::ALL.iter().map(|&punch| punch_picture("", punch)).collect(), say!(primer_brawl))
    } else {
        (
            html! { <>{ picture("", "fx-glove") }{ figure(1, Condition::Good) }</> },
            say!(primer_classic),
        )
    };
    let pictures = |ids: &[&str]| ids.iter().map(|id| picture("", id)).collect::<Html>();
    let steps = if mode == Mode::Showdown {
        [
            (
                html! { <>{ figure(1, Condition::Good) }{ picture("", "fx-versus") }</> },
                say!(primer_showdown_pick),
            ),
            (pictures(&["fx-smash", "fx-counter", "fx-jab"]), say!(primer_showdown_triangle)),
            match next_game.cup_length() {
                Some(_) => (pictures(&["cup"]), say!(intro_plain)),
                None => (pictures(&["fx-spook", "fx-rise"]), say!(primer_showdown_ghosts)),
            },
        ]
    } else {
        [
            attack,
            (
                html! { <>{ figure(2, Condition::VeryGood) }{ figure(2, Condition::Critical) }</> },
                say!(primer_health),
            ),
            (
                html! { <>{ picture("", "fx-hit") }{ figure(6, Condition::Zombie) }</> },
                say!(primer_zombies),
            ),
        ]
    };
    html! {
        <section class="panel primer">
            <h2>{ say!(primer_title, game = game) }</h2>
            <ol>
                for (pictures, text) in steps {
                    <li><span class="primer-pictures">{ pictures }</span><p>{ text }</p></li>
                }
            </ol>
        </section>
    }
}
