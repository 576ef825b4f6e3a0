use std::rc::Rc;

use game_logic::Condition;
use yew::prelude::*;

use crate::{
    cast::Character,
    components::{art::portrait, text::flag},
    runtime::use_dispatch,
    state::{LobbyAction, Roster, RowId},
    words::names,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub roster: Rc<Roster>,
    pub row: RowId,
}

#[component]
pub fn CharacterPicker(&Props { ref roster, row }: &Props) -> Html {
    let dispatch = use_dispatch();
    let owner = |character| roster.rows().iter().find(|row| row.character == character);
    html! {
        <div class="characters">
            for character in Character::all() {
                <button
                    aria-current={flag(owner(character).is_some_and(|owner| owner.id == row))}
                    onclick={dispatch.on_click(LobbyAction::SetCharacter(row, character))}
                >
                    { portrait(character, Condition::Excellent) }
                    { names::character(character) }
                    if let Some(other) = owner(character).filter(|owner| owner.id != row) {
                        <small>{ say!(character_swap, player = names::row(other)) }</small>
                    }
                </button>
            }
        </div>
    }
}
