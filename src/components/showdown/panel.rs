use app::{Control, Offer, Picking, Place, RoundStage, RoundTable, ShowdownModel, TimeLeft};
use game_logic::showdown::{Move, stakes};
use yew::prelude::*;

use super::moves::Moves;
use crate::{
    components::{
        art::showdown_portrait,
        controls::{Button, Refusal},
        room::{AbsentHost, Clock, Onlooker},
    },
    hooks::use_dispatch,
    words::{Message, Names, ghosts, problems, seats, showdown},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub model: ShowdownModel,
    pub time_left: Option<TimeLeft>,
    pub is_guarded: bool,
}

/// Whose pick it is and the three moves, or the cover that stands before them.
#[component]
pub fn PickPanel(&Props { ref model, time_left, is_guarded }: &Props) -> Html {
    let ShowdownModel { stage, room, offers, side_buttons, .. } = model;
    let (table, picking, is_showing) = (&stage.table, stage.picking(), stage.shown().is_some());
    let heading_place = use_dispatch().place(Place::ScreenHeading);
    let cut_off = room.as_ref().filter(|room| room.is_host_absent() && !is_showing);
    let has_moves = offers.has(Control::Throw(Move::Jab));
    let ghost = picking.map(|it| it.seat).filter(|&seat| has_moves && table.is_ghost(seat));
    let (heading, hint) = words(stage, room.as_ref().is_some_and(|room| room.is_sending));
    let times = stakes(table.rounds_played() + 1);
    let side_button = |offer: &Offer| {
        let label = side_label(offer.control, table)?;
        Some(html! { <Button offer={offer.clone()} class="button small" {label} /> })
    };
    let class = classes!(
        "turn-panel",
        "pick-panel",
        is_showing.then_some("is-showing"),
        (room.is_some() && has_moves && stage.is_called()).then_some("is-called")
    );
    html! {
        <section {class}>
            if let Some(time_left) = time_left.filter(|_| !is_showing) {
                <Clock {time_left} />
            }
            if times > 1 && !is_showing {
                <b class="stakes">{ say!(stakes_now, times = times) }</b>
            }
            if let Some(room) = cut_off {
                <AbsentHost room={room.clone()} has_game=true offers={offers.clone()} />
            } else {
                <div class={classes!("turn-header", is_guarded.then_some("is-guarded"))}>
                    if let Some(Picking { seat, .. }) = picking {
                        { showdown_portrait(table, seat) }
                    }
                    <div class="turn-words">
                        <h1 ref={heading_place} tabindex="-1">{ heading }</h1>
                        <p class="next-up">{ hint.map(Html::from) }</p>
                    </div>
                    { for side_buttons.iter().filter_map(side_button) }
                </div>
                if let Some(ghost) = ghost.filter(|_| stage.is_called()) {
                    <p class="ghost-terms">
                        <span>{ ghosts::prospects(table, ghost) }</span>
                        { " " }
                        <b>{ ghosts::time(table, ghost).map(Html::from) }</b>
                    </p>
                }
                if !has_moves {
                    <div class="pick-instead">{ instead_of_moves(model, is_guarded) }</div>
                }
            }
            if let Some(slip) = stage.slip {
                <Refusal id="slip" message={problems::slip(&table.any(), slip)} />
            }
            <Moves
                offers={offers.clone()}
                is_guess={ghost.is_some()}
                {is_guarded}
            />
        </section>
    }
}

fn instead_of_moves(
    ShowdownModel { stage, room, offers, .. }: &ShowdownModel,
    is_guarded: bool,
) -> Html {
    html! {
        if let Some(offer) = offers.get(Control::SkipShow) {
            <Button
                {offer}
                class="button skip-show"
                hook="skip-show"
                label={say!(skip_show)}
                {is_guarded}
            />
        } else if let Some(offer) = offers.get(Control::StartShowing) {
            <Button
                {offer}
                class="button primary"
                hook="ready"
                label={say!(cover_show)}
                {is_guarded}
            />
        } else if let Some(Picking { seat, .. }) = stage.picking() {
            <Button
                offer={offers.get(Control::Ready(seat))}
                class="button primary"
                hook="ready"
                label={say!(cover_ready, player = stage.table.person(seat))}
                {is_guarded}
            />
        } else if let Some(room) = room.clone() {
            <Onlooker {room} offers={offers.clone()} />
        }
    }
}

fn side_label(control: Control, table: &RoundTable) -> Option<Message> {
    match control {
        Control::Peek(true) => Some(say!(pick_show)),
        Control::Peek(false) => Some(say!(pick_hide)),
        Control::KeepPick => Some(say!(pick_keep)),
        Control::UndoChange => Some(say!(undo)),
        Control::NoGuess => Some(say!(no_guess)),
        Control::ChangePick(seat) => Some(say!(pick_change, player = table.person(seat))),
        _ => seats::label(control, &table.any()),
    }
}

/// The heading, and the line under it.
fn words(stage: &RoundStage, is_sending: bool) -> (Message, Option<Message>) {
    let table = &stage.table;
    let awaited: Vec<_> = table.awaited().collect();
    let waiting = match awaited[..] {
        [] => None,
        [only] => Some(say!(waiting_for_one, player = table.person(only))),
        _ => Some(say!(waiting_for_many, count = awaited.len())),
    };
    if stage.is_ready_to_show() {
        return (say!(picks_are_in), Some(say!(cover_show_hint)));
    }
    let Some(Picking { seat, is_covered, target, peeked, is_changed, .. }) = stage.picking() else {
        let heading =
            waiting.filter(|_| stage.shown().is_none()).unwrap_or_else(|| say!(picks_are_in));
        let shown = stage.shown_table();
        return (
            heading,
            shown.lent_seat().or(shown.viewer()).and_then(|seat| seats::substitution(shown, seat)),
        );
    };
    let (player, substitution) = (table.player(seat), seats::substitution(table, seat));
    match (peeked, target) {
        _ if is_covered => (say!(cover_pass, player = table.person(seat)), Some(say!(cover_hint))),
        (Some(pick), _) => (showdown::pick(table, pick), Some(say!(pick_change_hint))),
        _ if !stage.is_called() && is_sending => (say!(sending), waiting),
        _ if is_changed => (say!(pick_changed), waiting),
        _ if !stage.is_called() && table.viewer() == Some(seat) => (say!(pick_made), waiting),
        (None, None) if table.is_ghost(seat) => {
            (say!(ghost_heading, player = player), substitution)
        }
        (None, Some(it)) if table.is_ghost(seat) => {
            (say!(ghost_target, target = table.player(it)), None)
        }
        (None, None) => {
            (say!(pick_heading, player = player), substitution.or(Some(say!(pick_hint))))
        }
        (None, Some(it)) => (
            say!(pick_heading, player = player),
            Some(say!(pick_target, target = table.player(it))),
        ),
    }
}
