use app::{Control, LobbyAction, Offers, Place, Roster, RowId};
use yew::prelude::*;

use crate::{
    browser::{focus, form},
    components::{
        controls::{IconButton, Refusal},
        text::flag,
    },
    hooks::use_dispatch,
    words::problems,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub count: usize,
    /// As typed, which may be no number.
    pub text: AttrValue,
    pub is_refused: bool,
    /// Where Enter goes on to.
    pub first_row: RowId,
    pub offers: Offers,
}

#[component]
pub fn PlayerCount(&Props { count, ref text, is_refused, first_row, ref offers }: &Props) -> Html {
    let dispatch = use_dispatch();
    let (step, next) = (dispatch.choosing(offers), dispatch.place(Place::NameField(first_row)));
    let onkeydown = move |event: KeyboardEvent| {
        if form::is_deliberate_enter(&event) {
            event.prevent_default();
            focus::move_to(&next);
        } else if form::is_key(&event, "ArrowUp") {
            step.emit(Control::OneMore);
        } else if form::is_key(&event, "ArrowDown") {
            step.emit(Control::OneFewer);
        }
    };
    let onblur = {
        let dispatch = dispatch.clone();
        move |_| dispatch.send(LobbyAction::LeaveCount)
    };
    html! {
        <div class="player-count">
            <label for="player-count">{ say!(player_count) }</label>
            <div class="stepper">
                <IconButton
                    offer={offers.get(Control::OneFewer)}
                    icon="minus"
                    label={say!(one_fewer)}
                    keeps_place=true
                />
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
                    oninput={dispatch.typing(offers.get(Control::PlayerCount)).reform(|event: InputEvent| form::text(&event))}
                    {onblur}
                    {onkeydown}
                />
                <IconButton
                    offer={offers.get(Control::OneMore)}
                    icon="plus"
                    label={say!(one_more)}
                    keeps_place=true
                />
            </div>
            if is_refused {
                <Refusal id="player-count-problem" message={problems::player_count()} />
            }
        </div>
    }
}
