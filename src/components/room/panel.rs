use std::rc::Rc;

use game_logic::Personality;
use room::Member;
use yew::prelude::*;

use super::{invitation::Invitation, members::Members};
use crate::{
    components::controls::{Button, Switch},
    runtime::{Dispatch, use_dispatch},
    state::{Dialog, InterfaceAction, RoomAction, RoomStatus, SessionAction, Table},
    words::names,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub room: Rc<RoomStatus>,
    pub table: Table,
}

/// A room's dialog during a game: how to get in, who is here, and what the host can do about it.
#[component]
pub fn RoomPanel(Props { room, table }: &Props) -> Html {
    let dispatch = use_dispatch();
    let tools = {
        let (room, table, dispatch) = (room.clone(), table.clone(), dispatch.clone());
        move |member| host_tools(&member, &room, &table, &dispatch)
    };
    let depart = if room.is_host { say!(finish_on_one_phone) } else { say!(leave_room) };
    html! {
        <>
            <Members room={room.clone()} {tools} />
            <Invitation code={room.code} link={room.link.clone()} />
            if room.is_host {
                <Switch
                    label={say!(lock_room)}
                    explanation={say!(lock_room_explained)}
                    checked={room.listing.is_locked}
                    on_change={dispatch.with(RoomAction::Lock)}
                />
            }
            <Button icon="door" label={depart} onclick={dispatch.on_click(InterfaceAction::Open(Dialog::Depart))} />
        </>
    }
}

fn host_tools(member: &Member, room: &RoomStatus, table: &Table, dispatch: &Dispatch) -> Html {
    let (moment, player) = (table.moment(), || names::entrant(&member.entrant));
    let mut tools = Vec::new();
    let played =
        member.seat.filter(|&seat| table[seat].is_in_play() && table[seat].computer().is_none());
    if let Some(seat) = played.filter(|_| table.acting().is_some()) {
        if table.acting() == Some(seat) && !table.can_act() {
            tools.push((
                say!(play_for, player = player()),
                dispatch.on_click(SessionAction::PlayForGuest(moment)),
            ));
        }
        let hand_over = SessionAction::HandOver(moment, seat, Personality::Wildcard);
        tools.push((say!(hand_to_computer, player = player()), dispatch.on_click(hand_over)));
        for newcomer in room.players().filter(|other| other.is_guest && other.seat.is_none()) {
            let label =
                say!(give_seat_to, player = player(), newcomer = names::entrant(&newcomer.entrant));
            tools.push((
                label,
                dispatch.on_click(RoomAction::GiveSeat { from: member.id, to: newcomer.id }),
            ));
        }
    }
    let remove = InterfaceAction::Open(Dialog::RemoveMember(member.id));
    tools.push((say!(remove_member, player = player()), dispatch.on_click(remove)));
    html! {
        <details class="member-tools" open={member.is_guest && !member.is_here}>
            <summary aria-label={say!(member_options, player = player())}>{ say!(options) }</summary>
            for (label, onclick) in tools {
                <Button class="button small" {label} {onclick} />
            }
        </details>
    }
}
