use game_logic::Rules;
use yew::prelude::*;

use crate::{
    components::{controls::switch, text::paragraph},
    hooks::Dispatch,
    state::{Action, Edit, Roster},
    words::house_rules::{LITERAL_ZOMBIES, QUICK_GAME, length},
};

pub fn house_rules(roster: &Roster, dispatch: &Dispatch) -> Html {
    let rules = roster.rules;
    let set = |change: fn(Rules, bool) -> Rules| {
        dispatch.with(move |on| Action::EditRoster(Edit::Rules(change(rules, on))))
    };
    html! {
        <div class="house-rules">
            { switch(QUICK_GAME, rules.quick_game(), &set(Rules::with_quick_game)) }
            { paragraph("game-length", length(roster.rows().len(), rules)) }
            <details>
                <summary>{ if rules.literal_zombies() { "More rules (1 on)" } else { "More rules" } }</summary>
                { switch(LITERAL_ZOMBIES, rules.literal_zombies(), &set(Rules::with_literal_zombies)) }
            </details>
        </div>
    }
}
