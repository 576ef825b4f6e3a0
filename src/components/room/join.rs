use game_logic::Name;
use room::Refusal;
use yew::prelude::*;

use crate::{
    browser::{form, random},
    components::{
        character_picker::CharacterPicker,
        controls::{Button, Problem},
        text::flag,
    },
    runtime::use_dispatch,
    state::{JoinAction, JoinForm, Place, RoomProblem},
    words::problems,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub form: JoinForm,
    pub problem: Option<RoomProblem>,
    /// Whether the host has yet to answer.
    pub is_asking: bool,
}

#[component]
pub fn JoinScreen(&Props { form: ref fields, problem, is_asking }: &Props) -> Html {
    let dispatch = use_dispatch();
    let submit =
        |wants_seat| JoinAction::Submit { wants_seat, key: random::bytes(), seed: random::bytes() };
    let onsubmit = dispatch.with(move |event: SubmitEvent| {
        event.prevent_default();
        submit(true)
    });
    let is_bad_code =
        matches!(problem, Some(RoomProblem::Code(_) | RoomProblem::Refused(Refusal::NoAnswer)));
    let is_bad_name = matches!(problem, Some(RoomProblem::Refused(Refusal::Name(_))));
    html! {
        <div class="join">
            <form class="panel" novalidate=true {onsubmit}>
                <h1 ref={dispatch.place(Place::ScreenHeading)} tabindex="-1">{ say!(join_room) }</h1>
                if fields.is_code_from_link && !is_bad_code {
                    <strong class="room-code" dir="ltr">{ &fields.code }</strong>
                } else {
                    <label class="field-label" for="room-code">{ say!(room_code) }</label>
                    <input
                        id="room-code"
                        class="room-code"
                        type="text"
                        dir="ltr"
                        autocomplete="off"
                        autocorrect="off"
                        autocapitalize="characters"
                        spellcheck="false"
                        placeholder="····-····-····"
                        value={fields.code.clone()}
                        aria-invalid={flag(is_bad_code)}
                        aria-describedby={is_bad_code.then_some("join-problem")}
                        oninput={dispatch.with(|event: InputEvent| JoinAction::TypeCode(form::text(&event)))}
                    />
                }
                <label class="field-label" for="own-name">{ say!(your_name) }</label>
                <input
                    id="own-name"
                    type="text"
                    dir="auto"
                    autocomplete="nickname"
                    autocapitalize="words"
                    spellcheck="false"
                    enterkeyhint="go"
                    maxlength={(2 * Name::MAX_BYTES).to_string()}
                    value={fields.name.clone()}
                    aria-invalid={flag(is_bad_name)}
                    aria-describedby={is_bad_name.then_some("join-problem")}
                    oninput={dispatch.with(|event: InputEvent| JoinAction::TypeName(form::text(&event)))}
                />
                <CharacterPicker
                    chosen={fields.character()}
                    on_pick={dispatch.with(JoinAction::PickCharacter)}
                    on_outfit={dispatch.with(JoinAction::PickCharacter)}
                />
                <p class="aside">{ say!(relay_privacy) }</p>
                <div class="start-bar">
                    if let Some(problem) = problem {
                        <Problem id="join-problem" message={problems::room(problem)} />
                    }
                    <p class="aside" role="status">{ is_asking.then(|| Html::from(say!(joining))) }</p>
                    <button class="button primary">{ say!(join) }</button>
                    <div class="button-row">
                        <Button class="button small" label={say!(just_watch)} onclick={dispatch.with(move |_| submit(false))} />
                        <Button class="button small" label={say!(back)} onclick={dispatch.on_click(JoinAction::Close)} />
                    </div>
                </div>
            </form>
        </div>
    }
}
