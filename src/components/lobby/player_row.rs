use game_logic::{Condition, Name, NameError, Personality};
use yew::prelude::*;

use crate::{
    browser::{focus, form},
    components::{
        art::{icon, portrait},
        controls::{flag, icon_button, label, select},
        text::{self, paragraph},
    },
    hooks::Dispatch,
    state::{Action, Dialog, Edit, Row},
    words::turn::personality,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub row: Row,
    /// The seat, counted from 1.
    pub number: usize,
    /// What is wrong with the name, and which refusal said so.
    pub problem: Option<(NameError, u32)>,
    pub can_remove: bool,
    pub dispatch: Dispatch,
}

#[component]
pub fn PlayerRow(Props { row, number, problem, can_remove, dispatch }: &Props) -> Html {
    let id = row.id;
    let [field_id, problem_id] =
        ["name", "problem"].map(|part| AttrValue::from(format!("{part}-{}", id.0)));
    let edit = |edit| dispatch.on_click(Action::EditRoster(edit));
    let direction = if *number == 1 { "down" } else { "up" };

    // Enter walks on through the blank names, and only then starts the game.
    let next_blank = format!(".roster li:nth-child(n+{}) input:placeholder-shown", number + 1);
    let onkeydown = move |event: KeyboardEvent| {
        if form::is_deliberate_enter(&event) && focus::move_to(&next_blank) {
            event.prevent_default();
        }
    };

    html! {
        <li class={classes!("player-row", row.computer.map(|_| "is-computer"))}>
            <button
                type="button"
                class="character-button"
                aria-label={format!("Change character {number}: {}", row.character.name())}
                onclick={dispatch.on_click(Action::Open(Dialog::Character(id)))}
            >
                { portrait(row.character, Condition::Excellent) }
            </button>
            { label("visually-hidden", &field_id, format!("Player {number} name")) }
            <input
                id={field_id}
                type="text"
                dir="auto"
                autocomplete="off"
                autocapitalize="words"
                spellcheck="false"
                enterkeyhint="next"
                // Past any name, so that the reason still shows, but short of bloating the save.
                maxlength={(2 * Name::MAX_BYTES).to_string()}
                placeholder={format!("Player {number}")}
                value={row.name.clone()}
                aria-invalid={flag(problem.is_some())}
                aria-describedby={problem.map(|_| problem_id.clone())}
                oninput={dispatch.with(move |event: InputEvent| Action::EditRoster(Edit::Rename(id, form::text(&event))))}
                {onkeydown}
            />
            <div class="row-tools">
                { played_by(row, *number, dispatch) }
                { icon_button(direction, format!("Move player {number} {direction}"), Some(edit(Edit::Move(id)))) }
                { icon_button("close", format!("Remove player {number}"), can_remove.then(|| edit(Edit::Remove(id)))) }
            </div>
            if let Some(computer) = row.computer {
                { paragraph("row-note", personality(computer)) }
            }
            if let Some((cause, refusal)) = problem {
                { text::problem(problem_id, *refusal, cause.to_string().into()) }
            }
        </li>
    }
}

/// A native list, laid invisibly over an icon.
fn played_by(row: &Row, number: usize, dispatch: &Dispatch) -> Html {
    let id = row.id;
    let list_id = AttrValue::from(format!("played-by-{}", id.0));
    let players: Vec<_> =
        [None].into_iter().chain(Personality::ALL.iter().copied().map(Some)).collect();
    let describe = |computer| format!("Computer {}", personality(computer));
    let options = players
        .iter()
        .map(|player| player.map_or_else(|| "A person".to_owned(), describe))
        .collect();
    let chosen = players.iter().position(|&player| player == row.computer).unwrap_or(0);
    let on_change = dispatch.with(move |index: usize| {
        Action::EditRoster(Edit::Computer(id, players.get(index).copied().flatten()))
    });
    html! {
        <span class="icon-button played-by">
            { icon("computer") }
            { label("visually-hidden", &list_id, format!("Seat {number} is played by")) }
            { select(list_id, options, chosen, &on_change) }
        </span>
    }
}
