use yew::prelude::*;

use crate::{
    browser::{focus, form},
    components::{
        controls::{icon_button, refusal},
        text::flag,
    },
    runtime::Dispatch,
    state::{LobbyAction, LobbyForm, Place, Roster},
    words::problems,
};

pub fn player_count(roster: &Roster, form: &LobbyForm, dispatch: &Dispatch) -> Html {
    let (count, next) = (roster.rows().len(), roster.rows()[0].id);
    let (text, is_refused) = (AttrValue::from(form.count_text.clone()), form.problems.count);
    let step_to = |count| {
        Roster::PLAYERS.contains(&count).then(|| dispatch.on_click(LobbyAction::SetCount(count)))
    };
    let onkeydown = {
        let dispatch = dispatch.clone();
        move |event: KeyboardEvent| {
            if form::is_deliberate_enter(&event) {
                event.prevent_default();
                focus::move_to(&dispatch.place(Place::NameField(next)));
            }
            for (key, count) in [("ArrowUp", count + 1), ("ArrowDown", count - 1)] {
                if form::is_key(&event, key) {
                    dispatch.send(LobbyAction::SetCount(count));
                }
            }
        }
    };
    html! {
        <div class="player-count">
            <label for="player-count">{ say!(player_count) }</label>
            <div class="stepper">
                { icon_button("minus", &say!(one_fewer), step_to(count - 1)) }
                // Not `type="number"`, which hides what was typed unless it is a number.
                <input
                    ref={dispatch.place(Place::CountField)}
                    id="player-count"
                    type="text"
                    inputmode="numeric"
                    autocomplete="off"
                    enterkeyhint="next"
                    role="spinbutton"
                    aria-valuenow={count.to_string()}
                    aria-valuemin={Roster::PLAYERS.start().to_string()}
                    aria-valuemax={Roster::PLAYERS.end().to_string()}
                    value={text}
                    aria-invalid={flag(is_refused)}
                    aria-describedby={is_refused.then_some("player-count-problem")}
                    oninput={dispatch.with(|event: InputEvent| LobbyAction::TypeCount(form::text(&event)))}
                    onblur={dispatch.with(|_| LobbyAction::LeaveCount)}
                    {onkeydown}
                />
                { icon_button("plus", &say!(one_more), step_to(count + 1)) }
            </div>
            if is_refused {
                { refusal("player-count-problem", problems::player_count(), dispatch) }
            }
        </div>
    }
}
