use app::{Control, LobbyAction, Offers, Place, Row, RowId, names_in};
use game_logic::{Condition, NameError};
use referee::Mode;
use yew::prelude::*;

use crate::{
    browser::{focus, form},
    components::{
        art::{icon, portrait},
        controls::{IconButton, Refusal, Select, name_length},
        text::flag,
    },
    hooks::use_dispatch,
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
    pub mode: Mode,
    pub offers: Offers,
}

#[component]
pub fn PlayerRow(&Props { ref row, number, next, problem, mode, ref offers }: &Props) -> Html {
    let (id, dispatch) = (row.id, use_dispatch());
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
    let player = |control| match control {
        Control::RowPlayer(_, None) => Some((control, say!(played_by_person))),
        Control::RowPlayer(_, Some(computer)) => Some((
            control,
            say!(played_by_computer, personality = names::personality_described(computer)),
        )),
        _ => None,
    };

    html! {
        <li class={classes!("player-row", row.computer.map(|_| "is-computer"))}>
            <button
                type="button"
                class="character-button"
                aria-label={say!(change_character, number = number, character = names::character(row.character))}
                onclick={dispatch.taking(offers.get(Control::RowCharacter(id)).as_ref())}
            >
                { portrait(row.character, Condition::Excellent) }
            </button>
            <label class="visually-hidden" for={&field_id}>
                { say!(player_name, number = number) }
            </label>
            <input
                ref={dispatch.place(Place::NameField(id))}
                id={field_id}
                type="text"
                dir="auto"
                autocomplete="off"
                autocapitalize="words"
                spellcheck="false"
                enterkeyhint={if next.is_some() { "next" } else { "go" }}
                maxlength={name_length()}
                placeholder={names::character(row.character)}
                value={row.name.clone()}
                aria-invalid={flag(problem.is_some())}
                aria-describedby={problem.map(|_| problem_id.clone())}
                oninput={dispatch.typing(offers.get(Control::RowName(id))).reform(|event: InputEvent| form::text(&event))}
                {onkeydown}
                {onpaste}
            />
            <div class="row-tools">
                // A native list, laid invisibly over an icon.
                <span class="icon-button played-by">
                    { icon(if row.computer.is_some() { "computer" } else { "person" }) }
                    <Select<Control>
                        id={list_id}
                        label={say!(played_by, number = number)}
                        options={offers.controls().filter_map(player).collect::<Vec<_>>()}
                        chosen={Control::RowPlayer(id, row.computer)}
                        on_change={dispatch.choosing(offers)}
                    />
                </span>
                <IconButton
                    offer={offers.get(Control::MoveRow(id))}
                    icon={if number == 1 { "down" } else { "up" }}
                    label={move_label}
                />
                <IconButton
                    offer={offers.get(Control::RemoveRow(id))}
                    icon="close"
                    label={say!(remove_player, number = number)}
                    keeps_place=true
                />
            </div>
            if let Some(computer) = row.computer {
                <p class="row-note">{ names::personality_under(computer, mode) }</p>
            }
            if let Some(cause) = problem {
                <Refusal id={problem_id} message={problems::name(cause)} />
            }
        </li>
    }
}
