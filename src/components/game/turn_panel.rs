use game_logic::Seat;
use yew::prelude::*;

use crate::{
    browser::form,
    components::{
        art::portrait_of,
        controls::{Button, Problem},
        text::flag,
    },
    runtime::use_dispatch,
    state::{AppAction, Pace, Place, SessionAction, Settings, Slip, Table},
    words::problems,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    pub acting: Seat,
    pub target: Option<Seat>,
    pub target_text: AttrValue,
    pub slip: Option<Slip>,
    pub settings: Settings,
    pub is_guarded: bool,
}

#[component]
pub fn TurnPanel(props: &Props) -> Html {
    let &Props { ref table, acting, target, ref target_text, slip, settings, is_guarded } = props;
    let dispatch = use_dispatch();
    let moment = table.moment();
    let onsubmit = dispatch.with(move |event: SubmitEvent| {
        event.prevent_default();
        SessionAction::Attack(moment)
    });
    let attacker = table.player(acting);
    let (mood, label) = match target {
        _ if !table.can_act() => ("is-waiting", say!(choosing, player = attacker)),
        None => ("is-waiting", say!(choose_target)),
        Some(target) if target == acting => ("is-forfeit", say!(forfeit, player = attacker)),
        Some(target) => {
            ("is-ready", say!(attack, attacker = attacker, target = table.player(target)))
        }
    };
    let (pace_label, pace) = match settings.pace {
        Pace::Normal => (say!(faster), Pace::Fast),
        Pace::Fast | Pace::Skip => (say!(slower), Pace::Normal),
    };
    let skip_label = table
        .next_person()
        .map_or_else(|| say!(skip_to_end), |seat| say!(skip_to, player = table.player(seat)));
    let guarded = is_guarded.then_some("is-guarded");

    html! {
        <form class={classes!("panel", "turn-panel", table[acting].multiplier().map(|_| "is-undead"))} {onsubmit}>
            <div class="turn-header">
                <span class="turn-portrait">{ portrait_of(&table[acting]) }</span>
                <h1 ref={dispatch.place(Place::ScreenHeading)} tabindex="-1">{ say!(turn_heading, player = table.player(acting)) }</h1>
                if let Some(slip) = slip {
                    <Problem id="slip" message={problems::slip(table, slip)} />
                } else if let Some(next) = table.opponents().next() {
                    <p class="next-up">{ say!(next_up, player = table.player(next)) }</p>
                }
            </div>
            if table.is_computers_turn() {
                <div key="pace" class={classes!("pace-controls", guarded)}>
                    <Button class="button small" label={pace_label} onclick={dispatch.on_click(AppAction::ChangeSettings(Settings { pace, ..settings }))} />
                    <Button class="button small" icon="skip" label={skip_label} onclick={dispatch.on_click(SessionAction::Skip)} />
                </div>
            } else {
                <div key="target" class={classes!("target-field", guarded)}>
                    <label for="target">{ say!(target_label) }</label>
                    <input
                        id="target"
                        type="text"
                        dir="auto"
                        autocomplete="off"
                        autocorrect="off"
                        spellcheck="false"
                        enterkeyhint="go"
                        placeholder={say!(target_placeholder)}
                        value={target_text}
                        aria-invalid={flag(slip.is_some())}
                        aria-describedby={slip.map(|_| "slip")}
                        oninput={dispatch.with(|event: InputEvent| SessionAction::TypeTarget(form::text(&event)))}
                    />
                </div>
            }
            // Not `disabled`, which would drop the focus.
            <button
                ref={dispatch.place(Place::AttackButton)}
                class={classes!("button", "primary", "attack", mood)}
                data-testid="attack"
                aria-disabled={flag(is_guarded || !table.can_act())}
            >
                <span>{ label }</span>
            </button>
        </form>
    }
}
