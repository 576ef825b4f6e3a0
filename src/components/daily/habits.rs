use daily::{Habit, Puzzle};
use game_logic::Condition;
use referee::Character;
use yew::prelude::*;

use crate::{
    components::art::portrait,
    words::{self, names},
};

/// What the Daily is, and every habit that it can hold.
#[component]
pub fn HabitList() -> Html {
    html! {
        <>
            <p>{ say!(daily_help) }</p>
            <ul class="help-list">{ for Habit::ALL.map(|it| html! { <li>{ habit(it) }</li> }) }</ul>
            <p>{ say!(daily_help_aims) }</p>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct UnmaskedProps {
    pub puzzle: Puzzle,
}

/// The day's opponents with their masks off.
#[component]
pub fn Unmasked(UnmaskedProps { puzzle }: &UnmaskedProps) -> Html {
    html! {
        <ul class="unmasked">
            for (figure, it) in puzzle.characters().map(Character::from_number).into_iter().zip(puzzle.habits()) {
                <li data-habit={it.key()}>
                    { portrait(figure, Condition::Excellent) }
                    <p><small>{ names::character(figure) }</small>{ " " }{ habit(it) }</p>
                </li>
            }
        </ul>
    }
}

fn habit(habit: Habit) -> Html {
    let [name, tell] = words::daily::habit(habit);
    html! { <><b>{ name }</b>{ " — " }{ tell }</> }
}
