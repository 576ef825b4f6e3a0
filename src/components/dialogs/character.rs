use std::rc::Rc;

use yew::prelude::*;

use crate::{
    components::character_picker::CharacterPicker,
    runtime::use_dispatch,
    state::{LobbyAction, Roster, RowId},
    words::names,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub roster: Rc<Roster>,
    pub row: RowId,
}

/// Picking a figure closes it, and picking a colour does not.
#[component]
pub fn RowCharacter(&Props { ref roster, row }: &Props) -> Html {
    let dispatch = use_dispatch();
    let (own, others): (Vec<_>, Vec<_>) = roster.rows().iter().partition(|other| other.id == row);
    let chosen = own.first().map(|row| row.character).unwrap_or_default();
    html! {
        <CharacterPicker
            {chosen}
            taken={others.into_iter().map(|row| (row.character, names::row(row))).collect::<Vec<_>>()}
            on_pick={dispatch.with(move |character| LobbyAction::SetCharacter(row, character))}
            on_outfit={dispatch.with(move |character| LobbyAction::SetOutfit(row, character))}
        />
    }
}
