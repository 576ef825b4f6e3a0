use daily::{CaseState, Habit, Notebook, Puzzle};
use game_logic::Condition;
use referee::Character;
use yew::prelude::*;

use crate::{
    components::art::{picture, portrait},
    words::{self, names},
};

/// What the Daily is, and every habit that it can hold.
#[component]
pub fn HabitList() -> Html {
    html! {
        <>
            <p>{ say!(daily_help) }</p>
            <ul class="habits">
                { for Habit::ALL.map(|it| html! { <li class="habit">{ habit_line(it) }</li> }) }
            </ul>
            <p>{ say!(daily_help_aims) }</p>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct UnmaskedProps {
    pub puzzle: Puzzle,
    pub notebook: Notebook,
}

/// The day's opponents with their masks off.
#[component]
pub fn Unmasked(UnmaskedProps { puzzle, notebook }: &UnmaskedProps) -> Html {
    let opponents =
        puzzle.characters().map(Character::from_number).into_iter().zip(puzzle.habits());
    html! {
        <ul class="unmasked">
            for ((figure, habit), case) in opponents.zip(&notebook.0) {
                <li data-habit={habit.key()}>
                    { portrait(figure, Condition::Excellent) }
                    <p>
                        <small>
                            { names::character(figure) }
                            if let CaseState::Named(named) = case.state {
                                { " · " }
                                { say!(unmasked_named, habit = say!(habit_name, habit = named.key())) }
                            }
                        </small>
                        { " " }
                        { habit_words(habit) }
                    </p>
                </li>
            }
        </ul>
    }
}

pub fn habit_picture(habit: Habit) -> Html {
    picture("habit-picture", &format!("habit-{}", habit.key()))
}

pub fn habit_line(habit: Habit) -> Html {
    html! { <>{ habit_picture(habit) }<span>{ habit_words(habit) }</span></> }
}

fn habit_words(habit: Habit) -> Html {
    let [name, tell] = words::daily::habit(habit);
    html! { <><b>{ name }</b>{ " — " }{ tell }</> }
}
