use std::rc::Rc;

use game_logic::{Punch, Seat};
use yew::prelude::*;

use super::{commit::Commit, target_field::TargetField, waiting::Waiting};
use crate::{
    components::{
        art::portrait_of,
        controls::{IconButton, Problem},
        text::width_style,
    },
    runtime::use_dispatch,
    state::{Blow, Place, RoomStatus, SessionAction, Settings, Slip, Table},
    words::{names, problems},
};

/// The move that is being chosen at this device.
#[derive(Clone, PartialEq)]
pub struct Choice {
    pub target: Option<Seat>,
    /// In "Player to attack".
    pub text: AttrValue,
    /// Whether that is a tapped or preselected name, and not a typed one.
    pub is_filled_in: bool,
    pub lined_up: Option<Blow>,
    pub slip: Option<Slip>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    pub acting: Seat,
    pub choice: Choice,
    pub room: Option<Rc<RoomStatus>>,
    pub rung: Option<usize>,
    pub settings: Settings,
    pub is_guarded: bool,
    /// Whether a blow is being acted out, which the new turn then makes way for.
    pub is_animated: bool,
}

#[component]
pub fn TurnPanel(props: &Props) -> Html {
    let &Props { ref table, acting, ref choice, ref room, rung, settings, is_guarded, is_animated } =
        props;
    let dispatch = use_dispatch();
    let (moment, can_act) = (table.moment(), table.can_act());
    let is_sending = room.as_ref().is_some_and(|room| room.is_sending);
    let commit = dispatch.with(move |()| {
        if can_act {
            SessionAction::Attack(moment, Punch::Swing)
        } else {
            SessionAction::LineUp(Punch::Swing)
        }
    });
    let attacker = table.player(acting);
    let label = match choice.target {
        _ if !can_act && table.is_away(acting) => say!(acting_away, player = attacker),
        _ if !can_act => say!(choosing, player = attacker),
        _ if is_sending => say!(sending),
        None => say!(choose_target),
        Some(target) if target == acting => say!(forfeit, player = attacker),
        Some(target) => say!(attack, attacker = attacker, target = table.player(target)),
    };
    let line_up_label = |chooser| match (choice.target, choice.lined_up) {
        (aimed, Some(Blow { target, punch })) if aimed.is_none_or(|aimed| aimed == target) => {
            if table.has_punches(chooser) && target != chooser {
                say!(
                    lined_up_punch,
                    punch = say!(punch_name, punch = punch.name()),
                    target = table.player(target)
                )
            } else {
                say!(lined_up, target = table.player(target))
            }
        }
        (Some(target), _) => say!(line_up, target = table.player(target)),
        (None, _) => say!(line_up_choose),
    };
    let guarded = is_guarded.then_some("is-guarded");

    html! {
        <section class={classes!("turn-panel", (can_act && room.is_some()).then_some("is-called"), table[acting].multiplier().map(|_| "is-undead"))}>
            // The turn's parity picks one of two equal animations, so that it plays again each turn.
            <div class={classes!("turn-header", guarded)} data-arrival={(is_animated && !table.is_computers_turn()).then(|| (table.turns_played() % 2).to_string())}>
                { portrait_of(&table[acting]) }
                <div class="turn-words">
                    <h1 ref={dispatch.place(Place::ScreenHeading)} tabindex="-1" style={width_style(&names::shown(table[acting].entrant()))}>
                        { say!(turn_heading, player = table.player(acting)) }
                    </h1>
                    if let Some(next) = table.opponents().next() {
                        <p class="next-up">{ say!(next_up, player = table.player(next)) }</p>
                    }
                </div>
                if table.chooser().is_some() {
                    <TargetField text={&choice.text} is_filled_in={choice.is_filled_in} is_refused={choice.slip.is_some()} on_enter={commit} />
                }
            </div>
            if let Some(slip) = choice.slip {
                <Problem id="slip" message={problems::slip(table, slip)} />
            }
            <Commit
                table={table.clone()}
                attacker={acting}
                target={choice.target}
                lined_up={None}
                is_line_up=false
                is_unavailable={is_guarded || is_sending || !can_act}
                {label}
            />
            <Waiting table={table.clone()} {acting} room={room.clone()} {rung} {settings} class={guarded} />
            if let Some(chooser) = table.chooser().filter(|_| !can_act) {
                <div class="line-up">
                    <Commit
                        table={table.clone()}
                        attacker={chooser}
                        target={choice.target}
                        lined_up={choice.lined_up}
                        is_line_up=true
                        is_unavailable={is_guarded}
                        label={line_up_label(chooser)}
                    />
                    if choice.lined_up.is_some() {
                        <IconButton icon="close" label={say!(line_up_cancel)} onclick={dispatch.on_click(SessionAction::CancelLineUp)} />
                    }
                </div>
            }
        </section>
    }
}
