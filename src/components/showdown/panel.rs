use std::rc::Rc;

use game_logic::{Action, Personality, PublicView, Seat, showdown::Move};
use referee::Request;
use yew::prelude::*;

use super::Props;
use crate::{
    components::{
        art::{ghost_portrait, move_picture, portrait_of},
        controls::{button, refusal},
        room::{absent_host, clock, onlooker},
        text::flag,
    },
    runtime::Dispatch,
    state::{AppAction, Picking, Place, RoomStatus, RoundAction, RoundStage, RoundTable},
    words::{Message, problems, showdown},
};

/// Whose pick it is and the three moves, or the cover that stands before them.
pub fn pick_panel(
    &Props { ref stage, ref room, time_left, is_guarded, ref dispatch }: &Props,
) -> Html {
    let (table, room) = (&stage.table, room.as_ref());
    let away = room.and_then(|room| absent_host(room)).filter(|_| stage.telling.is_none());
    let picking = stage.picking.filter(|it| !it.is_covered && away.is_none());
    let (heading, hint) = words(stage, room.is_some_and(|room| room.is_sending));
    let instead = match stage.picking {
        _ if stage.telling.is_some() && room.is_none() => html! {
            <button class="button skip-show" data-testid="skip-show" aria-disabled={flag(is_guarded)} onclick={dispatch.on_click(RoundAction::SkipShow)}>{ say!(skip_show) }</button>
        },
        Some(Picking { seat, is_covered: true, .. }) => html! {
            <button class="button primary" data-testid="ready" aria-disabled={flag(is_guarded)} onclick={dispatch.on_click(RoundAction::PickFor(table.moment(), seat))}>
                <span>{ say!(cover_ready, player = table.player(seat)) }</span>
            </button>
        },
        _ => room.map(|room| onlooker(room, dispatch)).unwrap_or_default(),
    };
    html! {
        <section class={classes!("turn-panel", "pick-panel", stage.telling.is_some().then_some("is-showing"), (room.is_some() && away.is_none() && stage.is_called()).then_some("is-called"))}>
            if let Some(time_left) = time_left.filter(|_| stage.telling.is_none()) {
                { clock(time_left) }
            }
            if let Some(away) = away {
                { away }
            } else {
                <div class={classes!("turn-header", is_guarded.then_some("is-guarded"))}>
                    if let Some(Picking { seat, .. }) = stage.picking {
                        { if table.is_ghost(seat) { ghost_portrait(&table[seat]) } else { portrait_of(&table[seat]) } }
                    }
                    <div class="turn-words">
                        <h1 ref={dispatch.place(Place::ScreenHeading)} tabindex="-1">{ heading }</h1>
                        <p class="next-up">{ hint.map(Html::from) }</p>
                    </div>
                    for (label, action) in side_buttons(stage, room.map(Rc::as_ref)) {
                        { button("button small", label, dispatch.on_click(action)) }
                    }
                </div>
                if picking.is_none() {
                    <div class="pick-instead">{ instead }</div>
                }
            }
            if let Some(slip) = stage.slip {
                { refusal("slip", problems::slip(&table.any(), slip), dispatch) }
            }
            <div class={classes!("picks", picking.is_none().then_some("visually-hidden"))}>
                for named in Move::ALL {
                    { move_button(table, named, picking, is_guarded, dispatch) }
                }
            </div>
        </section>
    }
}

/// The heading, and the line under it.
fn words(stage: &RoundStage, is_sending: bool) -> (Message, Option<Message>) {
    let table = &stage.table;
    let awaited: Vec<_> = table.awaited().collect();
    let waiting = match awaited[..] {
        [] => None,
        [only] => Some(say!(waiting_for_one, player = table.player(only))),
        _ => Some(say!(waiting_for_many, count = awaited.len())),
    };
    let Some(Picking { seat, is_covered, target, peeked, .. }) = stage.picking else {
        let heading = waiting.filter(|_| stage.telling.is_none());
        return (heading.unwrap_or_else(|| say!(picks_are_in)), None);
    };
    let player = table.player(seat);
    match (peeked, target) {
        _ if is_covered => (say!(cover_pass, player = player), Some(say!(cover_hint))),
        (Some(pick), _) => (showdown::pick(table, pick), Some(say!(pick_change_hint))),
        _ if !stage.is_called() && is_sending => (say!(sending), waiting),
        _ if !stage.is_called() && table.viewer() == Some(seat) => (say!(pick_made), waiting),
        _ if table.is_ghost(seat) => {
            let hint = table.guesses_to_rise(seat).map_or_else(
                || say!(ghost_no_rising),
                |it| say!(ghost_rising, guesses = u16::from(it)),
            );
            (
                target.map_or_else(
                    || say!(ghost_heading, player = player),
                    |it| say!(ghost_target, target = table.player(it)),
                ),
                Some(hint),
            )
        }
        (None, None) => (say!(pick_heading, player = player), Some(say!(pick_hint))),
        (None, Some(it)) => (
            say!(pick_heading, player = player),
            Some(say!(pick_target, target = table.player(it))),
        ),
    }
}

/// At most two things that can be done beside picking.
fn side_buttons(stage: &RoundStage, room: Option<&RoomStatus>) -> Vec<(Message, AppAction)> {
    let (table, moment) = (&stage.table, stage.table.moment());
    let mut buttons = Vec::new();
    let is_busy = stage.picking.is_some_and(|it| !it.is_covered) && stage.is_called();
    let absentee = table
        .awaited()
        .find(|&seat| table.is_away(seat) && table.may_go(seat) && !table.is_ghost(seat));
    // Each offers the pick before, so that anyone at the device can get back to theirs.
    let change_before = |limit: Option<Seat>| {
        let picked = table.people_here().filter(|&it| table.has_picked(it));
        let seat = picked.filter(|&it| limit.is_none_or(|limit| it < limit)).last()?;
        let label = say!(pick_change, player = table.player(seat));
        Some((label, RoundAction::PickFor(moment, seat).into()))
    };
    match stage.picking {
        _ if stage.telling.is_some() => return buttons,
        Some(Picking { can_peek: true, peeked, .. }) => {
            let label = if peeked.is_some() { say!(pick_hide) } else { say!(pick_show) };
            buttons.push((label, RoundAction::Peek(peeked.is_none()).into()));
        }
        Some(Picking { seat, is_covered: false, .. }) if table.is_ghost(seat) => {
            buttons.push((say!(no_guess), RoundAction::Pick(moment, None).into()));
        }
        Some(Picking { is_covered: false, .. }) => {}
        Some(Picking { is_covered: true, .. }) | None => buttons.extend(change_before(None)),
    }
    if let Some(Picking { seat, .. }) = stage.picking.filter(|it| table.has_picked(it.seat)) {
        buttons.extend(change_before(Some(seat)));
    }
    match absentee.filter(|_| !is_busy) {
        Some(seat) if room.is_some_and(RoomStatus::is_host) => {
            buttons.push((
                say!(pick_for, player = table.player(seat)),
                RoundAction::PickFor(moment, seat).into(),
            ));
        }
        Some(seat) => {
            let hand_over = Request::Act(moment, Action::HandOver(seat, Personality::Wildcard));
            buttons.push((say!(hand_to_computer, player = table.player(seat)), hand_over.into()));
        }
        None => {}
    }
    let handed_over = table.own_handed_over().filter(|_| stage.picking.is_none());
    buttons.extend(
        handed_over
            .map(|seat| (say!(take_back), Request::Act(moment, Action::TakeBack(seat)).into())),
    );
    buttons.truncate(2);
    buttons
}

fn move_button(
    table: &RoundTable,
    named: Move,
    picking: Option<Picking>,
    is_guarded: bool,
    dispatch: &Dispatch,
) -> Html {
    let is_guess = picking.is_some_and(|it| table.is_ghost(it.seat));
    // Not `disabled`, which would drop the focus.
    html! {
        <button
            ref={if named == Move::Jab { dispatch.place(Place::AttackButton) } else { NodeRef::default() }}
            class="button"
            data-testid={format!("pick-{}", named.word())}
            data-move={named.word()}
            aria-disabled={flag(picking.is_none() || is_guarded)}
            tabindex={picking.is_none().then_some("-1")}
            onclick={dispatch.on_click(RoundAction::Pick(table.moment(), Some(named)))}
        >
            { move_picture("punch-picture", named) }
            <b>{ showdown::move_name(named) }</b>{ " " }
            if is_guess {
                <small>{ say!(pick_guessing) }</small>
            } else {
                <small>{ say!(pick_beats, beaten = showdown::move_name(named.beats())) }{ move_picture("", named.beats()) }</small>
            }
        </button>
    }
}
