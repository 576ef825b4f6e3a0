use yew::prelude::*;

use crate::{
    browser::form,
    components::{
        controls::{flag, icon_button, label},
        text::problem,
    },
    hooks::Dispatch,
    state::{Action, Edit, Roster},
    words::problems,
};

/// `refusal` is set while the number is being objected to.
pub fn player_count(roster: &Roster, refusal: Option<u32>, dispatch: &Dispatch) -> Html {
    let set = |typed| Action::EditRoster(Edit::Count(typed));
    let step_to = |count: usize| {
        Roster::PLAYERS.contains(&count).then(|| dispatch.on_click(set(count.to_string())))
    };
    let count = roster.rows().len();
    html! {
        <div class="player-count">
            { label("", "player-count", "Number of players") }
            <div class="stepper">
                { icon_button("minus", "One fewer", step_to(count - 1)) }
                <input
                    id="player-count"
                    type="number"
                    inputmode="numeric"
                    min={Roster::PLAYERS.start().to_string()}
                    max={Roster::PLAYERS.end().to_string()}
                    value={roster.typed_count.clone()}
                    aria-invalid={flag(refusal.is_some())}
                    aria-describedby={refusal.map(|_| "player-count-problem")}
                    oninput={dispatch.with(move |event: InputEvent| set(form::text(&event)))}
                />
                { icon_button("plus", "One more", step_to(count + 1)) }
            </div>
            if let Some(refusal) = refusal {
                { problem("player-count-problem", refusal, problems::player_count().into()) }
            }
        </div>
    }
}
