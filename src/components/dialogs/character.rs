use game_logic::Condition;
use yew::prelude::*;

use crate::{
    cast::Character,
    components::{art::portrait, controls::flag},
    hooks::Dispatch,
    state::{Action, Edit, Roster, RowId},
};

pub fn picker(roster: &Roster, id: RowId, dispatch: &Dispatch) -> Html {
    let current = roster.rows().iter().find(|row| row.id == id).map(|row| row.character);
    html! {
        <div class="characters">
            for character in Character::all() {
                <button aria-current={flag(current == Some(character))} onclick={dispatch.on_click(Action::EditRoster(Edit::Character(id, character)))}>
                    { portrait(character, Condition::Excellent) }
                    { character.name() }
                </button>
            }
        </div>
    }
}
