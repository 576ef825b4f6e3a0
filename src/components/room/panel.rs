use std::rc::Rc;

use app::{AnyTable, Control, Offer, Offers, RoomStatus};
use referee::{Declined, Member};
use yew::prelude::*;

use super::{invitation::Invitation, members::Members, options::RoomOptions, seats::TakeSeat};
use crate::{
    components::controls::{Button, Refusal},
    words::{names, problems, seats},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub room: Rc<RoomStatus>,
    pub table: AnyTable,
    pub declined: Option<Declined>,
    pub offers: Offers,
}

/// A room's dialog during a game: how to get in, who is here, and what can be done about it.
#[component]
pub fn RoomPanel(props: &Props) -> Html {
    let Props { room, table, declined, offers } = props;
    let tools: Vec<_> =
        room.listing.evening.listed().map(|it| (it.id, member_tools(it, props))).collect();
    let depart = if room.is_host() { say!(finish_on_one_device) } else { say!(leave_room) };
    html! {
        <>
            <Members room={room.clone()} {tools} />
            if let Some(offer) = offers.get(Control::TakeSeat) {
                <TakeSeat room={room.clone()} {offer} />
                if let Some(cause) = *declined {
                    <Refusal id="seat-problem" message={problems::room(cause.into())} />
                }
            }
            <Invitation
                code={room.code}
                link={room.link.clone()}
            />
            <RoomOptions room={room.clone()} mode={table.mode()} offers={offers.clone()} />
            <Button offer={offers.get(Control::Depart)} icon="door" label={depart} />
        </>
    }
}

fn member_tools(member: &Member, Props { room, table, offers, .. }: &Props) -> Html {
    let player = names::member(member, &room.listing.evening);
    let tool = |offer: &Offer| {
        let label = match offer.control {
            Control::MakeCaptain(id) if id == member.id => {
                say!(make_captain, player = player.clone())
            }
            Control::Remove(id) if id == member.id => say!(remove_member, player = player.clone()),
            Control::PlayFor(seat)
            | Control::HandOver(seat, _)
            | Control::ReturnSeat(seat)
            | Control::GiveSeat(seat, _)
                if member.seat == Some(seat) =>
            {
                seats::label(offer.control, table)?
            }
            _ => return None,
        };
        Some(html! { <Button offer={offer.clone()} class="button small" {label} /> })
    };
    let tools: Vec<_> = offers.iter().filter_map(tool).collect();
    html! {
        if !tools.is_empty() {
            <details class="member-tools" open={room.listing.is_away(member.id)}>
                <summary aria-label={say!(member_options, player = player)}>
                    { say!(options) }
                </summary>
                { for tools }
            </details>
        }
    }
}
