use game_logic::Punch;
use room::Connection;
use yew::prelude::*;

use super::{
    Props,
    commit::{Offer, commit},
    target_field::target_field,
    waiting::{captains_pace, waiting_buttons},
};
use crate::{
    components::{
        art::portrait_of,
        controls::{icon_button, refusal},
        room::{absent_host, clock, onlooker},
        text::width_style,
    },
    state::{LineUp, Place, PlayAction},
    words::problems,
};

pub fn turn_panel(props: &Props) -> Html {
    let &Props { ref stage, acting, ref room, time_left, is_guarded, ref dispatch, .. } = props;
    let (table, target, is_animated) =
        (&stage.table, stage.target(), stage.animated_turn().is_some());
    let (moment, can_act) = (table.moment(), table.can_act());
    let is_sending = room.as_ref().is_some_and(|room| room.is_sending);
    let on_enter = dispatch.with(move |()| {
        if can_act {
            PlayAction::Attack(moment, Punch::Swing)
        } else {
            PlayAction::LineUp(Punch::Swing)
        }
    });
    let attacker = table.player(acting);
    let label = match target {
        _ if !can_act && table.is_away(acting) && !table.is_computers_turn() => {
            say!(acting_away, player = attacker)
        }
        _ if !can_act => say!(choosing, player = attacker),
        _ if is_sending => say!(sending),
        None => say!(choose_target),
        Some(target) if target == acting => say!(forfeit, player = attacker),
        Some(target) => say!(attack, attacker = attacker, target = table.player(target)),
    };
    let line_up_label = |chooser| match (stage.lined_up, target) {
        (Some(LineUp { target, punch, .. }), _)
            if table.has_punches(chooser) && target != chooser =>
        {
            let punch = say!(punch_name, punch = punch.name());
            say!(lined_up_punch, punch = punch, target = table.player(target))
        }
        (Some(lined_up), _) => say!(lined_up, target = table.player(lined_up.target)),
        (None, Some(target)) => say!(line_up, target = table.player(target)),
        (None, None) => say!(line_up_choose),
    };
    let line_up = |attacker| Offer {
        attacker,
        target,
        lined_up: stage.lined_up,
        is_line_up: true,
        is_unavailable: is_guarded,
        label: line_up_label(attacker),
    };
    let away = room.as_deref().and_then(absent_host);
    let is_unavailable =
        is_guarded || is_sending || !can_act || stage.wind_up.is_some() || away.is_some();
    let attack = Offer {
        attacker: acting,
        target,
        lined_up: None,
        is_line_up: false,
        is_unavailable,
        label,
    };
    if let Some(panel) = away {
        let attack = commit(table, attack, dispatch);
        return html! { <section class="turn-panel host-away">{ panel }<div class="visually-hidden">{ attack }</div></section> };
    }
    let guarded = is_guarded.then_some("is-guarded");

    html! {
        <section class={classes!("turn-panel", (can_act && room.is_some()).then_some("is-called"), table[acting].multiplier().map(|_| "is-undead"))}>
            if let Some(time_left) = time_left {
                { clock(time_left) }
            }
            // The turn's parity picks one of two equal animations, so that it plays again each turn.
            <div class={classes!("turn-header", guarded)} data-arrival={(is_animated && !table.is_computers_turn()).then(|| (table.turns_played() % 2).to_string())}>
                { portrait_of(&table[acting]) }
                <div class="turn-words">
                    <h1 ref={dispatch.place(Place::ScreenHeading)} tabindex="-1" style={width_style(&table.shown_name(acting))}>
                        { say!(turn_heading, player = table.player(acting)) }
                    </h1>
                    if room.as_ref().is_some_and(|room| room.connection == Connection::Reconnecting) {
                        <p class="next-up">{ say!(connection, state = "reconnecting") }</p>
                    } else if let Some(next) = table.opponents().next() {
                        <p class="next-up">{ say!(next_up, player = table.player(next)) }</p>
                    }
                </div>
                if table.chooser().is_some() {
                    { target_field(stage, on_enter, dispatch) }
                }
            </div>
            if let Some(slip) = stage.slip {
                { refusal("slip", problems::slip(&table.any(), slip), dispatch) }
            }
            { commit(table, attack, dispatch) }
            if let Some(waiting) = stage.waiting {
                { waiting_buttons(props, waiting) }
            } else if let Some(room) = room.as_deref().filter(|_| table.chooser().is_none()) {
                { onlooker(room, dispatch) }
            }
            if let Some(chooser) = table.chooser().filter(|_| !can_act) {
                <div class="line-up">
                    { commit(table, line_up(chooser), dispatch) }
                    if stage.lined_up.is_some() {
                        { icon_button("close", &say!(line_up_cancel), Some(dispatch.on_click(PlayAction::CancelLineUp))) }
                    }
                </div>
            }
            if let Some(room) = room.as_ref().filter(|room| room.is_captain()) {
                { captains_pace(table, room.listing.is_fast, dispatch) }
            }
        </section>
    }
}
