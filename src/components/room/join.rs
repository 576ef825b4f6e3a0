use game_logic::Name;
use referee::Declined;
use room::Refusal;
use yew::prelude::*;

use crate::{
    browser::form,
    components::{
        character_picker::character_picker,
        controls::{button, refusal},
        text::flag,
    },
    runtime::Dispatch,
    state::{JoinAction, JoinForm, JoinProgress, Place, RoomProblem},
    words::problems,
};

pub fn join_screen(fields: &JoinForm, dispatch: &Dispatch) -> Html {
    let JoinForm { problem, progress, .. } = *fields;
    let onsubmit = dispatch.with(|event: SubmitEvent| {
        event.prevent_default();
        JoinAction::Submit { wants_seat: true }
    });
    let pick = dispatch.with(JoinAction::PickCharacter);
    let is_bad_code = matches!(problem, Some(RoomProblem::Code(_)));
    let is_bad_name = matches!(
        problem,
        Some(RoomProblem::Refused(Refusal::Declined(Declined::Name(_) | Declined::NameTaken)))
    );
    let status = progress.map(|progress| problems::joining(progress, fields.is_code_from_link));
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
                { character_picker(fields.character, &[], &pick, &pick) }
                <p class="aside">{ say!(relay_privacy) }</p>
                <div class="start-bar">
                    if let Some(problem) = problem {
                        { refusal("join-problem", problems::room(problem), dispatch) }
                    }
                    <p class="join-status" role="status">{ status.map(Html::from) }</p>
                    if let Some(JoinProgress::Admitted { .. }) = progress {
                        <div class="button-row">
                            { button("button", say!(stay_in_room), dispatch.on_click(JoinAction::Close)) }
                            { button("button danger", say!(switch_room), dispatch.on_click(JoinAction::Switch)) }
                        </div>
                    } else {
                        <button class={classes!("button", "primary", progress.map(|_| "is-busy"))}>{ say!(join) }</button>
                        <div class="button-row">
                            { button("button small", say!(just_watch), dispatch.on_click(JoinAction::Submit { wants_seat: false })) }
                            { button("button small", say!(back), dispatch.on_click(JoinAction::Close)) }
                        </div>
                    }
                </div>
            </form>
        </div>
    }
}
