use std::rc::Rc;

use game_logic::{Name, Personality};
use room::Member;
use yew::prelude::*;

use super::{invitation::Invitation, members::Members};
use crate::{
    browser::form,
    components::{
        controls::{Button, IconButton, Problem, Switch},
        lobby::HouseRules,
    },
    runtime::{deal, use_dispatch},
    state::{AppAction, Dialog, InterfaceAction, Place, RoomAction, RoomProblem, RoomStatus},
    words::{game_length, names, problems},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub room: Rc<RoomStatus>,
    pub problem: Option<RoomProblem>,
}

/// A room between games.
#[component]
pub fn RoomScreen(Props { room, problem }: &Props) -> Html {
    let dispatch = use_dispatch();
    let (players, rules) = (room.players().count(), room.listing.rules);
    let first = room.players().next().map(|member| member.id);
    let tools = {
        let dispatch = dispatch.clone();
        move |member: Member| {
            let player = || names::entrant(&member.entrant);
            let move_up = (first != Some(member.id))
                .then(|| dispatch.on_click(RoomAction::MoveUp(member.id)));
            html! {
                <>
                    <IconButton icon="up" label={say!(move_member_up, player = player())} onclick={move_up} />
                    <IconButton icon="close" label={say!(remove_member, player = player())} onclick={dispatch.on_click(RoomAction::Remove(member.id))} />
                </>
            }
        }
    };
    let title = match room.me.and_then(|id| room.member(id)) {
        _ if room.is_host => say!(room_title_host),
        Some(me) => say!(room_title_guest, player = names::entrant(&me.entrant)),
        None => say!(room_title_watcher),
    };
    html! {
        <div class="room">
            <section class="panel room-door">
                <h1 ref={dispatch.place(Place::ScreenHeading)} tabindex="-1">{ title }</h1>
                if !room.is_host {
                    <p class="aside">{ say!(waiting_for_start) }</p>
                }
                <Invitation code={room.code} link={room.link.clone()} />
            </section>
            <section class="panel">
                <h2>{ say!(room_players, count = players) }</h2>
                <Members room={room.clone()} {tools} />
                if room.is_host {
                    <AddSeats computers={room.players().filter(|member| member.entrant.computer.is_some()).count()} />
                    <HouseRules {rules} />
                    <Switch
                        label={say!(lock_room)}
                        explanation={say!(lock_room_explained)}
                        checked={room.listing.is_locked}
                        on_change={dispatch.with(RoomAction::Lock)}
                    />
                    <Button class="button quiet" label={say!(close_room)} onclick={dispatch.on_click(InterfaceAction::Open(Dialog::Depart))} />
                    } else {
                    <p class="game-length">{ game_length::estimate(players.max(2), rules) }</p>
                    <Button class="button quiet" label={say!(leave_room)} onclick={dispatch.on_click(RoomAction::Depart)} />
                }
            </section>
            if room.is_host {
                <div class="start-bar">
                    if let Some(problem) = problem {
                        <Problem id="room-problem" message={problems::room(*problem)} />
                    }
                    <p class="game-length">{ game_length::estimate(players.max(2), rules) }</p>
                    <Button class="button primary" label={say!(start_game)} onclick={dispatch.with(|_| AppAction::Start(deal()))} />
                </div>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct AddSeatsProps {
    computers: usize,
}

/// Seats on the host's own device.
#[component]
fn AddSeats(AddSeatsProps { computers }: &AddSeatsProps) -> Html {
    let dispatch = use_dispatch();
    let name = use_state(String::new);
    let onsubmit = {
        let name = name.clone();
        dispatch.with(move |event: SubmitEvent| {
            event.prevent_default();
            name.set(String::new());
            RoomAction::AddPerson((*name).clone())
        })
    };
    let personality = Personality::ALL[computers % Personality::ALL.len()];
    html! {
        <>
            <form class="add-seat" {onsubmit}>
                <input
                    type="text"
                    dir="auto"
                    autocomplete="off"
                    autocapitalize="words"
                    maxlength={(2 * Name::MAX_BYTES).to_string()}
                    aria-label={say!(add_here_name)}
                    placeholder={say!(add_here_name)}
                    value={(*name).clone()}
                    oninput={move |event: InputEvent| name.set(form::text(&event))}
                />
                <button class="button small">{ say!(add_player) }</button>
            </form>
            <div class="roster-tools">
                <Button class="button small" label={say!(add_computer)} onclick={dispatch.on_click(RoomAction::AddComputer(personality))} />
                <Button class="button small" icon="shuffle" label={say!(shuffle)} onclick={dispatch.on_click(RoomAction::Shuffle)} />
            </div>
        </>
    }
}
