use game_logic::Action;
use referee::Request;
use yew::prelude::*;

use crate::{
    components::controls::Button,
    runtime::use_dispatch,
    state::{AppAction, Dialog, InterfaceAction, Pace, PlayAction, Settings, Table, Waiting},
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
            let skip = table.next_person().map_or_else(
                || say!(skip_to_end),
                |seat| say!(skip_to, player = table.player(seat)),
            );
            let change = AppAction::ChangeSettings(Settings { pace, ..settings });
            vec![(label, change), (skip, PlayAction::Skip.into())]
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
