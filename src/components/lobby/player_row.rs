use game_logic::{Condition, Name, NameError, Personality};
use referee::Mode;
use yew::prelude::*;

use crate::{
    browser::{focus, form},
    components::{
        art::{icon, portrait},
        controls::{icon_button, refusal, select},
        text::flag,
    },
    runtime::Dispatch,
    state::{Dialog, InterfaceAction, LobbyAction, Place, Row, RowId, names_in},
    words::{names, problems},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub row: Row,
    /// The seat, counted from 1.
    pub number: usize,
    /// The row that Enter goes on to. In the last row it starts the game.
    pub next: Option<RowId>,
    pub problem: Option<NameError>,
    pub can_remove: bool,
    pub mode: Mode,
    pub dispatch: Dispatch,
}

#[component]
pub fn PlayerRow(
    &Props { ref row, number, next, problem, can_remove, mode, ref dispatch }: &Props,
) -> Html {
    let id = row.id;
    let [field_id, problem_id, list_id] =
        ["name", "problem", "played-by"].map(|part| AttrValue::from(format!("{part}-{}", id.0)));
    let next_field = next.map(|next| dispatch.place(Place::NameField(next)));
    let onkeydown = move |event: KeyboardEvent| {
        if let Some(field) = next_field.as_ref().filter(|_| form::is_deliberate_enter(&event)) {
            event.prevent_default();
            focus::move_to(field);
        }
    };
    let onpaste = {
        let dispatch = dispatch.clone();
        move |event: Event| {
            let names = names_in(&form::pasted_text(&event));
            if names.len() > 1 {
                event.prevent_default();
                dispatch.send(LobbyAction::FillNames(id, names));
            }
        }
    };
    let move_label =
        if number == 1 { say!(move_down, number = number) } else { say!(move_up, number = number) };
    let players: Vec<_> =
        [None].into_iter().chain(Personality::ALL.iter().copied().map(Some)).collect();
    let describe = |player: &Option<_>| {
        player.map_or_else(
            || say!(played_by_person),
            |computer| {
                say!(played_by_computer, personality = names::personality_described(computer))
            },
        )
    };

    html! {
        <li class={classes!("player-row", row.computer.map(|_| "is-computer"))}>
            <button
                type="button"
                class="character-button"
                aria-label={say!(change_character, number = number, character = names::character(row.character))}
                onclick={dispatch.on_click(InterfaceAction::Open(Dialog::Character(id)))}
            >
                { portrait(row.character, Condition::Excellent) }
            </button>
            <label class="visually-hidden" for={&field_id}>{ say!(player_name, number = number) }</label>
            <input
                ref={dispatch.place(Place::NameField(id))}
                id={field_id}
                type="text"
                dir="auto"
                autocomplete="off"
                autocapitalize="words"
                spellcheck="false"
                enterkeyhint={if next.is_some() { "next" } else { "go" }}
                // Past any name, so that the reason still shows, but short of bloating the save.
                maxlength={(2 * Name::MAX_BYTES).to_string()}
                placeholder={names::character(row.character)}
                value={row.name.clone()}
                aria-invalid={flag(problem.is_some())}
                aria-describedby={problem.map(|_| problem_id.clone())}
                oninput={dispatch.with(move |event: InputEvent| LobbyAction::Rename(id, form::text(&event)))}
                {onkeydown}
                {onpaste}
            />
            <div class="row-tools">
                // A native list, laid invisibly over an icon.
                <span class="icon-button played-by">
                    { icon(if row.computer.is_some() { "computer" } else { "person" }) }
                    { select(
                        &list_id,
                        say!(played_by, number = number),
                        &players.iter().map(describe).collect::<Vec<_>>(),
                        players.iter().position(|&player| player == row.computer).unwrap_or(0),
                        &dispatch.with(move |index: usize| LobbyAction::SetComputer(id, players[index])),
                    ) }
                </span>
                { icon_button(if number == 1 { "down" } else { "up" }, &move_label, Some(dispatch.on_click(LobbyAction::Move(id)))) }
                { icon_button(
                    "close",
                    &say!(remove_player, number = number),
                    can_remove.then(|| dispatch.on_click(LobbyAction::Remove(id))),
                ) }
            </div>
            if let Some(computer) = row.computer {
                <p class="row-note">{ names::personality_under(computer, mode) }</p>
            }
            if let Some(cause) = problem {
                { refusal(&problem_id, problems::name(cause), dispatch) }
            }
        </li>
    }
}
