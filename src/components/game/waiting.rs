use std::rc::Rc;

use game_logic::Seat;
use yew::prelude::*;

use crate::{
    components::controls::Button,
    runtime::{deal, use_dispatch},
    state::{AppAction, Dialog, InterfaceAction, Pace, RoomStatus, SessionAction, Settings, Table},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    pub acting: Seat,
    pub room: Option<Rc<RoomStatus>>,
    pub rung: Option<usize>,
    pub settings: Settings,
    pub class: Option<&'static str>,
}

/// What can be done about a turn that is not this device's: hurry a computer, or stand in for
/// somebody who is away.
#[component]
pub fn Waiting(&Props { ref table, acting, ref room, rung, settings, class }: &Props) -> Html {
    let dispatch = use_dispatch();
    if let Some(room) = room.as_ref().filter(|room| !room.is_host) {
        let is_latecomer =
            room.me.and_then(|id| room.member(id)).is_some_and(|me| me.seat.is_none());
        return html! { if is_latecomer { <p class="aside">{ say!(latecomer) }</p> } };
    }
    let buttons = if table.is_away(acting) && !table.can_act() {
        [
            (
                say!(play_for, player = table.player(acting)),
                dispatch.on_click(SessionAction::PlayForGuest(table.moment())),
            ),
            (say!(options), dispatch.on_click(InterfaceAction::Open(Dialog::Room))),
        ]
    } else if let Some(rung) = rung.filter(|_| table.last_own_victim().is_some()) {
        [
            (say!(skip_to_end), dispatch.on_click(SessionAction::Skip)),
            (say!(try_again), dispatch.with(move |_| AppAction::PlayRung(rung, deal()))),
        ]
    } else if table.is_computers_turn() && !table.can_line_up() {
        let (label, pace) = match settings.pace {
            Pace::Normal => (say!(faster), Pace::Fast),
            Pace::Fast | Pace::Skip => (say!(slower), Pace::Normal),
        };
        let skip = table
            .next_person()
            .map_or_else(|| say!(skip_to_end), |seat| say!(skip_to, player = table.player(seat)));
        [
            (label, dispatch.on_click(AppAction::ChangeSettings(Settings { pace, ..settings }))),
            (skip, dispatch.on_click(SessionAction::Skip)),
        ]
    } else {
        return Html::default();
    };
    html! {
        <div class={classes!("pace-controls", class)}>
            for (label, onclick) in buttons {
                <Button class="button small" {label} {onclick} />
            }
        </div>
    }
}
