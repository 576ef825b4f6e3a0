use std::rc::Rc;

use app::{Control, Place, RoomModel};
use referee::{Declined, Standings};
use yew::prelude::*;

use super::{
    arrangements::{Arrangements, member_tools},
    invitation::Invitation,
    members::Members,
    primer::Primer,
    seats::TakeSeat,
};
use crate::{
    components::{
        controls::{Button, Refusal},
        cup::StandingsList,
    },
    hooks::use_dispatch,
    words::{game_length, names, problems},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub model: RoomModel,
    pub declined: Option<Declined>,
}

/// A room between games. With no seat of its own, a large screen shows it as a stage.
#[component]
pub fn RoomLobby(Props { model: RoomModel { room, offers }, declined }: &Props) -> Html {
    let (evening, heading) = (&room.listing.evening, use_dispatch().place(Place::ScreenHeading));
    let (players, next_game) = (evening.listed().count(), room.next_game());
    let title = match room.me() {
        _ if room.is_host() => say!(room_title_host),
        Some(me) => say!(room_title_guest, player = names::member(me, evening)),
        None => say!(room_title_watcher),
    };
    let start = offers.get(Control::Start);
    let problem = html! {
        if let Some(cause) = *declined {
            <Refusal id="room-problem" message={problems::room(cause.into())} />
        }
    };
    let length =
        html! { <p class="game-length">{ game_length::estimate(players.max(2), next_game) }</p> };
    html! {
        <div class={classes!("room", (!room.is_host()).then_some("is-guest"))}>
            <header class="room-heading">
                <h1 ref={heading} tabindex="-1">{ title }</h1>
                if let Some(starter) = names::starter(room) {
                    <p class="aside">{ starter }</p>
                }
            </header>
            if let Some(offer) = offers.get(Control::TakeSeat) {
                <TakeSeat room={room.clone()} {offer} />
            }
            <section class="panel room-door">
                <Invitation code={room.code} link={room.link.clone()} />
                if room.is_host() {
                    <p class="aside">{ say!(relay_privacy) }</p>
                }
            </section>
            <section class="panel room-players" data-crowd={players.div_ceil(6).to_string()}>
                <h2>{ say!(room_players, count = players) }</h2>
                <Members room={room.clone()} tools={member_tools(room, offers)} />
            </section>
            if let Some(standings) = Standings::of(evening, None).map(Rc::new) {
                <section class="panel primer ended-cup" tabindex="0" aria-label={say!(cup_ended)}>
                    <h2>{ say!(cup_ended) }</h2>
                    <StandingsList {standings} evening={evening.clone()} />
                </section>
            } else if !room.is_host() || room.is_seatless() {
                <Primer {next_game} />
            }
            <section class="panel room-controls">
                if start.is_none() {
                    { length.clone() }{ problem.clone() }
                }
                <Arrangements room={room.clone()} offers={offers.clone()} />
            </section>
            if let Some(offer) = start {
                <div class="start-bar">
                    { problem }
                    if room.is_seatless() && room.listing.captain.is_some() {
                        <p class="aside">{ say!(host_not_playing) }</p>
                    }
                    { length }
                    <Button
                        {offer}
                        class="button primary"
                        label={say!(start_game)}
                    />
                </div>
            }
        </div>
    }
}
