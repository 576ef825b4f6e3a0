use app::{Control, JoinForm, JoinModel, Place, RoomProblem};
use referee::Declined;
use yew::prelude::*;

use crate::{
    browser::form,
    components::{
        character_picker::CharacterPicker,
        controls::{Button, Refusal, name_length},
        text::flag,
    },
    hooks::use_dispatch,
    words::problems,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub model: JoinModel,
}

#[component]
pub fn JoinScreen(Props { model: JoinModel { form: fields, offers } }: &Props) -> Html {
    let (dispatch, &JoinForm { problem, progress, .. }) = (use_dispatch(), fields);
    let join = dispatch.taking(offers.get(Control::Join).as_ref()).unwrap_or_default();
    let onsubmit = join.reform(|event: SubmitEvent| event.prevent_default());
    let typing = |control| {
        dispatch.typing(offers.get(control)).reform(|event: InputEvent| form::text(&event))
    };
    let is_bad_code = matches!(problem, Some(RoomProblem::Code(_)));
    let is_bad_name = matches!(
        problem,
        Some(RoomProblem::Refused(
            room::Refusal::Namesake
                | room::Refusal::Declined(Declined::Name(_) | Declined::NameTaken)
        ))
    );
    let status = progress.map(|progress| problems::joining(progress, fields.is_code_from_link));
    html! {
        <div class="join">
            <form class="panel" data-part="join" novalidate=true {onsubmit}>
                <h1 ref={dispatch.place(Place::ScreenHeading)} tabindex="-1">
                    { say!(join_room) }
                </h1>
                if !offers.has(Control::RoomCode) {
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
                        oninput={typing(Control::RoomCode)}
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
                    maxlength={name_length()}
                    value={fields.name.clone()}
                    aria-invalid={flag(is_bad_name)}
                    aria-describedby={is_bad_name.then_some("join-problem")}
                    oninput={typing(Control::OwnName)}
                />
                <CharacterPicker chosen={fields.character} offers={offers.clone()} />
                <p class="aside">{ say!(relay_privacy) }</p>
                <div class="start-bar">
                    if let Some(problem) = problem {
                        <Refusal id="join-problem" message={problems::room(problem)} />
                    }
                    <p
                        class="join-status"
                        role="status"
                    >
                        { status.map(Html::from) }
                    </p>
                    <Button
                        offer={offers.get(Control::Insist)}
                        class="button small"
                        label={say!(join_insist)}
                    />
                    <Button
                        offer={offers.get(Control::CheckRelays)}
                        class="button small"
                        label={say!(relay_check)}
                    />
                    if let Some(offer) = offers.get(Control::SwitchRoom) {
                        <div class="button-row">
                            <Button offer={offers.get(Control::Back)} label={say!(stay_in_room)} />
                            <Button {offer} class="button danger" label={say!(switch_room)} />
                        </div>
                    } else {
                        <button class={classes!("button", "primary", progress.map(|_| "is-busy"))}>
                            { say!(join) }
                        </button>
                        <div class="button-row">
                            <Button
                                offer={offers.get(Control::JustWatch)}
                                class="button small"
                                label={say!(just_watch)}
                            />
                            <Button
                                offer={offers.get(Control::Back)}
                                class="button small"
                                label={say!(back)}
                            />
                        </div>
                    }
                </div>
            </form>
        </div>
    }
}
