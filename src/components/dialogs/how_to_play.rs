use game_logic::{Condition, Rules, Status};
use yew::prelude::*;

use crate::{
    cast::Character,
    components::{art::portrait, text::status},
    words::Message,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub rules: Rules,
    pub stalemate_broken: bool,
}

#[component]
pub fn HowToPlay(&Props { rules, stalemate_broken }: &Props) -> Html {
    let zombies = match (rules.literal_zombies(), stalemate_broken) {
        (false, _) => say!(help_zombies),
        (true, false) => say!(help_zombies_literal),
        (true, true) => say!(help_zombies_stalemate),
    };
    let health = if rules.quick_game() { say!(help_health_quick) } else { say!(help_health) };
    let sections = [
        (say!(help_turns_title), say!(help_turns)),
        (say!(help_die_title), say!(help_die)),
        (say!(help_health_title), health),
        (say!(help_zombies_title), zombies),
    ];
    html! {
        <>
            for (title, text) in sections {
                <h3>{ title }</h3>
                <p>{ text }</p>
            }
            <table>
                <thead>
                    <tr>
                        <th scope="col">{ say!(help_condition) }</th>
                        <th scope="col">{ say!(help_health_column) }</th>
                    </tr>
                </thead>
                <tbody>
                    for condition in Condition::LIVING.into_iter().chain([Condition::Dead, Condition::Zombie]) {
                        <tr>
                            <th scope="row">
                                <span class="pictured">{ portrait(Character(0), condition) }{ status(Status::Seated(condition)) }</span>
                            </th>
                            <td>{ health_range(rules, condition) }</td>
                        </tr>
                    }
                </tbody>
            </table>
        </>
    }
}

fn health_range(rules: Rules, condition: Condition) -> Message {
    let range = rules.living_range(condition).map(|range| [*range.start(), *range.end()]);
    match range.map(|ends| ends.map(i16::unsigned_abs)) {
        Some([low, high]) if low == high => say!(range_exact, health = high),
        Some([low, high]) => say!(range_living, low = low, high = high),
        None if condition == Condition::Zombie => say!(range_zombie),
        None => say!(range_dead),
    }
}
