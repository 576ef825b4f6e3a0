use std::rc::Rc;

use game_logic::{Action, Personality, PublicView, Seat};
use referee::{ByKind, Declined, Member, Request};
use room::Order;
use yew::prelude::*;

use super::{invitation::invitation, members::members, options::room_options, seats::TakeSeat};
use crate::{
    components::controls::{button, pictured_button, refusal},
    runtime::Dispatch,
    state::{
        AnyTable, AppAction, Dialog, InterfaceAction, PlayAction, RoomAction, RoomStatus,
        RoundAction,
    },
    words::{Message, names, problems},
};

/// A room's dialog during a game: how to get in, who is here, and what can be done about it.
pub fn room_panel(
    room: &Rc<RoomStatus>,
    table: &AnyTable,
    declined: Option<Declined>,
    dispatch: &Dispatch,
) -> Html {
    let depart = if room.is_host() { say!(finish_on_one_device) } else { say!(leave_room) };
    html! {
        <>
            { members(room, &|member| member_tools(member, room, table, dispatch)) }
            if room.may_take_seat() {
                <TakeSeat room={room.clone()} dispatch={dispatch.clone()} />
                if let Some(cause) = declined {
                    { refusal("seat-problem", problems::room(cause.into()), dispatch) }
                }
            }
            { invitation(room) }
            if room.runs_room() {
                { room_options(room, table.mode(), dispatch) }
            }
            { pictured_button("button", "door", depart, dispatch.on_click(InterfaceAction::Open(Dialog::Depart))) }
        </>
    }
}

fn member_tools(member: &Member, room: &RoomStatus, table: &AnyTable, dispatch: &Dispatch) -> Html {
    let (id, player) = (member.id, || names::entrant(&member.entrant, &room.listing.evening));
    let seat = member.seat.filter(|&it| member.is_person() && table.may_go(it));
    let mut tools = seat.map(|seat| seat_tools(seat, room, table)).unwrap_or_default();
    if room.may_make_captain(id) {
        let order = RoomAction::Order(Order::MakeCaptain(id));
        tools.push((say!(make_captain, player = player()), order.into()));
    }
    if room.may_remove(member) {
        let remove = InterfaceAction::Open(Dialog::RemoveMember(id));
        tools.push((say!(remove_member, player = player()), remove.into()));
    }
    html! {
        if !tools.is_empty() {
            <details class="member-tools" open={room.listing.is_away(id)}>
                <summary aria-label={say!(member_options, player = player())}>{ say!(options) }</summary>
                for (label, action) in tools {
                    { button("button small", label, dispatch.on_click(action)) }
                }
            </details>
        }
    }
}

/// The ways to keep a person's seat playing without them.
fn seat_tools(seat: Seat, room: &RoomStatus, table: &AnyTable) -> Vec<(Message, AppAction)> {
    let (moment, player) =
        (table.moment(), || names::entrant(table[seat].entrant(), table.evening()));
    let mut tools = Vec::new();
    if table[seat].computer().is_none() {
        let play_for: Option<AppAction> = match table.split() {
            ByKind::Turns(table) => (table.acting() == Some(seat) && !table.can_act())
                .then(|| PlayAction::PlayForGuest(moment).into()),
            ByKind::Showdown(table) => (!table.has_picked(seat) && !table.is_played_here(seat))
                .then(|| RoundAction::PickFor(moment, seat).into()),
        };
        tools.extend(
            play_for.filter(|_| room.is_host()).map(|it| (say!(play_for, player = player()), it)),
        );
        let hand_over = Request::Act(moment, Action::HandOver(seat, Personality::Wildcard));
        tools.push((say!(hand_to_computer, player = player()), hand_over.into()));
    }
    let evening = &room.listing.evening;
    let is_free = |it: &&Member| {
        it.is_person() && it.seat.is_none() && evening.seat_played_by(it.id).is_none()
    };
    for newcomer in
        evening.listed().filter(is_free).filter(|_| room.is_host() || table.is_away(seat))
    {
        let label = say!(
            give_seat_to,
            player = player(),
            newcomer = names::entrant(&newcomer.entrant, evening)
        );
        tools.push((
            label,
            InterfaceAction::Open(Dialog::GiveSeat { seat, to: newcomer.id }).into(),
        ));
    }
    tools
}
