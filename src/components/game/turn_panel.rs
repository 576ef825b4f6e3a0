use game_logic::Seat;
use yew::prelude::*;

use crate::{
    browser::form,
    components::{
        art::portrait_of,
        artwork::Artwork,
        controls::{button, flag, label},
        text::{paragraph, problem, sentence},
    },
    hooks::Dispatch,
    state::{Action, Pace, Settings, State, Table},
    words::{problems, turn},
};

pub fn turn_panel(
    state: &State,
    table: &Table,
    acting: Seat,
    target: Option<Seat>,
    dispatch: &Dispatch,
) -> Html {
    let moment = table.moment();
    let attack = move |event: &Event| {
        event.prevent_default();
        Action::Attack(moment)
    };
    let onsubmit = dispatch.with(move |event: SubmitEvent| attack(&event));
    // Submitting is slow: the browser first goes through the form for things to autofill.
    let onclick = dispatch.with(move |event: MouseEvent| attack(&event));
    let is_computer = table.is_computers_turn();
    let mood = match target {
        None => "is-waiting",
        Some(target) if target == acting => "is-forfeit",
        Some(_) => "is-ready",
    };
    html! {
        <form class={classes!("panel", "turn-panel", table[acting].multiplier().map(|_| "is-undead"))} {onsubmit}>
            <div class="turn-header">
                <Artwork class="turn-portrait">{ portrait_of(&table[acting]) }</Artwork>
                <h1 tabindex="-1" data-focus-home="">{ sentence(turn::heading(&table[acting])) }</h1>
                if let Some(slip) = state.slip {
                    { problem("slip", state.refusals, sentence(problems::slip(table, slip))) }
                } else {
                    { table.opponents().next().map(|next| paragraph("next-up", sentence(turn::next_up(&table[next])))) }
                }
            </div>
            if is_computer {
                { pace_controls(state, table, dispatch) }
            } else {
                { target_field(state, dispatch) }
            }
            // Not `disabled`, which would drop the focus.
            <button class={classes!("button", "primary", "attack", mood)} data-testid="attack" aria-disabled={flag(is_computer || state.guard.new_turn)} {onclick}>
                <span>{ sentence(turn::commitment(table, acting, target)) }</span>
            </button>
        </form>
    }
}

fn target_field(state: &State, dispatch: &Dispatch) -> Html {
    html! {
        <div key="target" class="target-field">
            { label("", "target", "Player to attack") }
            <input
                id="target"
                type="text"
                dir="auto"
                autocomplete="off"
                autocorrect="off"
                spellcheck="false"
                enterkeyhint="go"
                placeholder="Tap a card, or type"
                value={state.target.clone()}
                aria-invalid={flag(state.slip.is_some())}
                aria-describedby={state.slip.map(|_| "slip")}
                oninput={dispatch.with(|event: InputEvent| Action::Aim(form::text(&event)))}
            />
        </div>
    }
}

fn pace_controls(state: &State, table: &Table, dispatch: &Dispatch) -> Html {
    let settings = state.saved.settings;
    let (label, pace) = if settings.pace == Pace::Normal {
        ("Faster", Pace::Fast)
    } else {
        ("Slower", Pace::Normal)
    };
    html! {
        <div key="pace" class={classes!("pace-controls", state.guard.new_turn.then_some("is-guarded"))}>
            { button("button small", None, label, dispatch.on_click(Action::ChangeSettings(Settings { pace, ..settings }))) }
            { button("button small", Some("skip"), sentence(turn::skip_to(table.next_person())), dispatch.on_click(Action::Skip)) }
        </div>
    }
}
