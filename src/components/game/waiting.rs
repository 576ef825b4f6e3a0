use game_logic::Action;
use referee::Request;
use room::{Hurry, Order};
use yew::prelude::*;

use crate::{
    components::controls::Button,
    runtime::use_dispatch,
    state::{
        AppAction, Dialog, InterfaceAction, Pace, PlayAction, RoomAction, Settings, Table, Waiting,
    },
    words::Message,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    pub waiting: Waiting,
    /// Only the host's device can take another's turn.
    pub is_host: bool,
    pub settings: Settings,
    pub class: Option<&'static str>,
}

/// What can be done about a turn that is not this device's. Skip always has the last place.
#[component]
pub fn WaitingButtons(&Props { ref table, waiting, is_host, settings, class }: &Props) -> Html {
    let dispatch = use_dispatch();
    let act = |action| AppAction::from(Request::Act(table.moment(), action));
    let buttons = match waiting {
        Waiting::ForAbsentee(seat) => {
            let player = table.player(seat);
            let first = if is_host {
                (say!(play_for, player = player), PlayAction::PlayForGuest(table.moment()).into())
            } else {
                (
                    say!(hand_to_computer, player = player),
                    act(Action::HandOver(seat, game_logic::Personality::Wildcard)),
                )
            };
            vec![first, (say!(options), InterfaceAction::Open(Dialog::Room).into())]
        }
        Waiting::LostRung(rung) => vec![
            (say!(try_again), AppAction::PlayRung(rung)),
            (say!(skip_to_end), PlayAction::Skip.into()),
        ],
        Waiting::HandedOver(seat) => vec![(say!(take_back), act(Action::TakeBack(seat)))],
        Waiting::ForComputers => {
            let (label, pace) = match settings.pace {
                Pace::Normal => (say!(faster), Pace::Fast),
                Pace::Fast | Pace::Skip => (say!(slower), Pace::Normal),
            };
            let change = AppAction::ChangeSettings(Settings { pace, ..settings });
            vec![(label, change), (skip_label(table), PlayAction::Skip.into())]
        }
    };
    html! {
        <div class={classes!("pace-controls", class)}>
            for (label, action) in buttons {
                <Button class="button small" {label} onclick={dispatch.on_click(action)} />
            }
        </div>
    }
}

fn skip_label(table: &Table) -> Message {
    let next = table.next_person();
    next.map_or_else(|| say!(skip_to_end), |seat| say!(skip_to, player = table.player(seat)))
}

#[derive(Properties, PartialEq)]
pub struct PaceProps {
    pub table: Table,
    pub is_fast: bool,
}

/// It stays for as long as a computer is in play, so that the cards do not move with each turn.
#[component]
pub fn CaptainsPace(&PaceProps { ref table, is_fast }: &PaceProps) -> Html {
    let dispatch = use_dispatch();
    let hurry = |hurry| dispatch.on_click(RoomAction::Order(Order::Hurry(hurry)));
    let (label, change) =
        if is_fast { (say!(slower), Hurry::Slower) } else { (say!(faster), Hurry::Faster) };
    html! {
        if table.seats().iter().any(|seat| seat.is_in_play() && seat.computer().is_some()) {
            <div class="captains-pace">
                <Button class="button small" {label} onclick={hurry(change)} />
                <Button class="button small" label={skip_label(table)} is_unavailable={!table.is_computers_turn()} onclick={hurry(Hurry::Skip)} />
            </div>
        }
    }
}
