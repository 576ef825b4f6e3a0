use game_logic::{Condition, Status};
use yew::prelude::*;

use crate::{
    cast::Character,
    components::{
        art::portrait,
        text::{paragraph, status, subheading, table},
    },
    state::Saved,
    words::how_to_play::{health_range, sections},
};

/// The rules of the game in hand, or of the one that the lobby would start.
pub fn how_to_play(saved: &Saved) -> Html {
    let (rules, stalemate_broken) = match &saved.table {
        Some(table) => (table.rules(), table.stalemate_broken()),
        None => (saved.roster.rules, false),
    };
    let row = |condition| {
        let heading = html! { <span class="pictured">{ portrait(Character(0), condition) }{ status(Status::Seated(condition)) }</span> };
        (heading, vec![health_range(rules, condition)])
    };
    let conditions = Condition::LIVING.into_iter().chain([Condition::Dead, Condition::Zombie]);
    html! {
        <>
            for (title, text) in sections(rules, stalemate_broken) {
                { subheading(title) }
                { paragraph("", text) }
            }
            { table(&["Condition", "Health"], conditions.map(row).collect()) }
        </>
    }
}
