use yew::prelude::*;

use crate::{
    components::character_picker::character_picker,
    runtime::Dispatch,
    state::{LobbyAction, Roster, RowId},
    words::names,
};

/// Picking a figure closes it, and picking a colour does not.
pub fn row_character(roster: &Roster, row: RowId, dispatch: &Dispatch) -> Html {
    let (own, others): (Vec<_>, Vec<_>) = roster.rows().iter().partition(|other| other.id == row);
    let chosen = own.first().map(|row| row.character).unwrap_or_default();
    let taken: Vec<_> = others.into_iter().map(|row| (row.character, names::row(row))).collect();
    character_picker(
        chosen,
        &taken,
        &dispatch.with(move |character| LobbyAction::SetCharacter(row, character)),
        &dispatch.with(move |character| LobbyAction::SetOutfit(row, character)),
    )
}
