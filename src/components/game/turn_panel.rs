use std::rc::Rc;

use game_logic::Seat;
use yew::prelude::*;

use super::waiting::Waiting;
use crate::{
    browser::form,
    components::{
        art::portrait_of,
        controls::{IconButton, Problem},
        text::flag,
    },
    runtime::use_dispatch,
    state::{Place, RoomStatus, SessionAction, Settings, Slip, Table},
    words::problems,
};

/// The move that is being chosen at this device.
#[derive(Clone, PartialEq)]
pub struct Choice {
    pub target: Option<Seat>,
    /// In "Player to attack".
    pub text: AttrValue,
    pub lined_up: Option<Seat>,
    pub slip: Option<Slip>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    pub acting: Seat,
    pub choice: Choice,
    pub room: Option<Rc<RoomStatus>>,
    pub settings: Settings,
    pub is_guarded: bool,
}

#[component]
pub fn TurnPanel(
    &Props { ref table, acting, ref choice, ref room, settings, is_guarded }: &Props,
) -> Html {
    let dispatch = use_dispatch();
    let (moment, can_act) = (table.moment(), table.can_act());
    let is_sending = room.as_ref().is_some_and(|room| room.is_sending);
    let commit =
        dispatch.with(
            move |()| if can_act { SessionAction::Attack(moment) } else { SessionAction::LineUp },
        );
    let onkeydown = move |event: KeyboardEvent| {
        if form::is_deliberate_enter(&event) {
            commit.emit(());
        }
    };
    let attacker = table.player(acting);
    let (mood, label) = match choice.target {
        _ if !can_act && table.is_away(acting) => ("is-idle", say!(acting_away, player = attacker)),
        _ if !can_act => ("is-idle", say!(choosing, player = attacker)),
        _ if is_sending => ("is-waiting", say!(sending)),
        None => ("is-waiting", say!(choose_target)),
        Some(target) if target == acting => ("is-forfeit", say!(forfeit, player = attacker)),
        Some(target) => {
            ("is-ready", say!(attack, attacker = attacker, target = table.player(target)))
        }
    };
    let (line_up_mood, line_up_label) = match (choice.target, choice.lined_up) {
        (target, Some(lined_up)) if target.is_none_or(|target| target == lined_up) => {
            ("is-lined-up", say!(lined_up, target = table.player(lined_up)))
        }
        (Some(target), _) => ("is-ready", say!(line_up, target = table.player(target))),
        (None, _) => ("is-waiting", say!(line_up_choose)),
    };
    let guarded = is_guarded.then_some("is-guarded");

    html! {
        <section class={classes!("panel", "turn-panel", can_act.then_some("is-own-turn"), table[acting].multiplier().map(|_| "is-undead"))}>
            <div class="turn-header">
                <span class="turn-portrait">{ portrait_of(&table[acting]) }</span>
                <h1 ref={dispatch.place(Place::ScreenHeading)} tabindex="-1">{ say!(turn_heading, player = table.player(acting)) }</h1>
                if let Some(slip) = choice.slip {
                    <Problem id="slip" message={problems::slip(table, slip)} />
                } else if let Some(next) = table.opponents().next() {
                    <p class="next-up">{ say!(next_up, player = table.player(next)) }</p>
                }
            </div>
            <Waiting table={table.clone()} {acting} room={room.clone()} {settings} class={guarded} />
            if table.chooser().is_some() {
                <div class={classes!("target-field", guarded)}>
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
                        value={&choice.text}
                        aria-invalid={flag(choice.slip.is_some())}
                        aria-describedby={choice.slip.map(|_| "slip")}
                        oninput={dispatch.with(|event: InputEvent| SessionAction::TypeTarget(form::text(&event)))}
                        {onkeydown}
                    />
                </div>
            }
            // Not `disabled`, which would drop the focus.
            <button
                ref={dispatch.place(Place::AttackButton)}
                class={classes!("button", "primary", "attack", mood)}
                data-testid="attack"
                aria-disabled={flag(is_guarded || is_sending || !can_act)}
                onclick={dispatch.on_click(SessionAction::Attack(moment))}
            >
                <span>{ label }</span>
            </button>
            if table.can_line_up() {
                <div class="line-up">
                    <button
                        class={classes!("button", "primary", line_up_mood)}
                        data-testid="line-up"
                        aria-disabled={flag(is_guarded)}
                        onclick={dispatch.on_click(SessionAction::LineUp)}
                    >
                        <span>{ line_up_label }</span>
                    </button>
                    if choice.lined_up.is_some() {
                        <IconButton icon="close" label={say!(line_up_cancel)} onclick={dispatch.on_click(SessionAction::CancelLineUp)} />
                    }
                </div>
            }
        </section>
    }
}
