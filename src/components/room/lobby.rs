use std::rc::Rc;

use referee::{Declined, Member, Mode, Request};
use room::Order;
use yew::prelude::*;

use super::{
    invitation::invitation,
    members::members,
    options::room_options,
    primer::primer,
    seats::{AddPerson, TakeSeat},
};
use crate::{
    components::{
        controls::{button, icon_button, pictured_button, refusal},
        lobby::house_rules,
    },
    runtime::Dispatch,
    state::{Dialog, InterfaceAction, Place, RoomAction, RoomStatus},
    words::{game_length, names, problems},
};

/// A room between games. With no seat of its own, a large screen shows it as a stage.
pub fn room_screen(room: &Rc<RoomStatus>, declined: Option<Declined>, dispatch: &Dispatch) -> Html {
    let evening = &room.listing.evening;
    let (players, mode) = (evening.listed().count(), evening.mode);
    let title = match room.me() {
        _ if room.is_host() => say!(room_title_host),
        Some(me) => say!(room_title_guest, player = names::entrant(&me.entrant, evening)),
        None => say!(room_title_watcher),
    };
    let problem = declined.map(|it| refusal("room-problem", problems::room(it.into()), dispatch));
    let depart = if room.is_host() {
        (say!(close_room), dispatch.on_click(InterfaceAction::Open(Dialog::Depart)))
    } else {
        (say!(leave_room), dispatch.on_click(RoomAction::Depart))
    };
    html! {
        <div class={classes!("room", room.may_take_seat().then_some("is-shared"), (!room.is_host()).then_some("is-guest"))}>
            <header class="room-heading">
                <h1 ref={dispatch.place(Place::ScreenHeading)} tabindex="-1">{ title }</h1>
                if let Some(starter) = names::starter(room) {
                    <p class="aside">{ starter }</p>
                }
            </header>
            <section class="panel room-door">
                { invitation(room) }
            </section>
            <section class="panel room-players" data-crowd={players.div_ceil(6).to_string()}>
                <h2>{ say!(room_players, count = players) }</h2>
                { members(room, &|member| member_tools(member, room, dispatch)) }
            </section>
            if !room.is_host() || room.may_take_seat() {
                { primer(mode) }
            }
            <section class="panel room-controls">
                if room.may_take_seat() {
                    <TakeSeat room={room.clone()} dispatch={dispatch.clone()} />
                }
                if room.is_host() {
                    <AddPerson room={room.clone()} dispatch={dispatch.clone()} />
                }
                if room.runs_room() {
                    <div class="roster-tools">
                        { button("button small", say!(add_computer), dispatch.on_click(Request::AddComputer)) }
                        { pictured_button("button small", "shuffle", say!(shuffle), dispatch.on_click(Request::Shuffle)) }
                    </div>
                    { house_rules(mode, Some(Mode::Showdown), &dispatch.with(Request::SetMode)) }
                    { room_options(room, mode, dispatch) }
                } else {
                    <p class="game-length">{ game_length::estimate(players.max(2), mode) }</p>
                    { problem.clone().unwrap_or_default() }
                }
                { button("button quiet", depart.0, depart.1) }
            </section>
            if room.runs_room() {
                <div class="start-bar">
                    { problem.unwrap_or_default() }
                    if room.may_take_seat() && room.listing.captain().is_some() {
                        <p class="aside">{ say!(host_not_playing) }</p>
                    }
                    <p class="game-length">{ game_length::estimate(players.max(2), mode) }</p>
                    { button("button primary", say!(start_game), dispatch.on_click(Request::Start { after: None })) }
                </div>
            }
        </div>
    }
}

fn member_tools(member: &Member, room: &RoomStatus, dispatch: &Dispatch) -> Html {
    let (id, player) = (member.id, || names::entrant(&member.entrant, &room.listing.evening));
    let is_first = room.listing.evening.listed().next() == Some(member);
    html! {
        <span class="row-tools">
            if room.may_make_captain(id) {
                { icon_button("captain", &say!(make_captain, player = player()), Some(dispatch.on_click(RoomAction::Order(Order::MakeCaptain(id))))) }
            }
            { icon_button("up", &say!(move_member_up, player = player()), (!is_first).then(|| dispatch.on_click(Request::MoveUp(id)))) }
            { icon_button("close", &say!(remove_member, player = player()), room.may_remove(member).then(|| dispatch.on_click(Request::Remove(id)))) }
        </span>
    }
}
