use game_logic::Action;
use referee::Request;
use room::{Hurry, Order};
use yew::prelude::*;

use super::Props;
use crate::{
    components::controls::{button, button_if},
    runtime::Dispatch,
    state::{
        AppAction, Dialog, InterfaceAction, Pace, PlayAction, RoomAction, Settings, Stage, Table,
        Waiting,
    },
    words::Message,
};

/// What can be done about a turn that is not this device's. Skip always has the last place.
pub fn waiting_buttons(props: &Props, waiting: Waiting) -> Html {
    let &Props {
        stage: Stage { ref table, .. }, ref room, settings, is_guarded, ref dispatch, ..
    } = props;
    // Only the host's device can take another's turn.
    let is_host = room.as_ref().is_none_or(|room| room.is_host());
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
        <div class={classes!("pace-controls", is_guarded.then_some("is-guarded"))}>
            for (label, action) in buttons {
                { button("button small", label, dispatch.on_click(action)) }
            }
        </div>
    }
}

fn skip_label(table: &Table) -> Message {
    let next = table.next_person();
    next.map_or_else(|| say!(skip_to_end), |seat| say!(skip_to, player = table.player(seat)))
}

/// It stays for as long as a computer is in play, so that the cards do not move with each turn.
pub fn captains_pace(table: &Table, is_fast: bool, dispatch: &Dispatch) -> Html {
    let hurry = |hurry| dispatch.on_click(RoomAction::Order(Order::Hurry(hurry)));
    let (label, change) =
        if is_fast { (say!(slower), Hurry::Slower) } else { (say!(faster), Hurry::Faster) };
    html! {
        if table.seats().iter().any(|seat| seat.is_in_play() && seat.computer().is_some()) {
            <div class="captains-pace">
                { button("button small", label, hurry(change)) }
                { button_if("button small", skip_label(table), table.is_computers_turn().then(|| hurry(Hurry::Skip))) }
            </div>
        }
    }
}
