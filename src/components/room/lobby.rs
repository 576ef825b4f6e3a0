use std::rc::Rc;

use app::{Control, Offers, Place, RoomModel};
use referee::{Declined, GameKind, MemberId, Standings};
use yew::prelude::*;

use super::{
    invitation::Invitation,
    members::Members,
    options::RoomOptions,
    primer::Primer,
    seats::{AddPerson, TakeSeat},
};
use crate::{
    components::{
        controls::{Button, IconButton, Refusal},
        cup::StandingsList,
        lobby::HouseRules,
    },
    hooks::use_dispatch,
    words::{Argument, game_length, names, problems},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub model: RoomModel,
    pub declined: Option<Declined>,
}

/// A room between games. With no seat of its own, a large screen shows it as a stage.
#[component]
pub fn RoomLobby(
    Props { model: RoomModel { room, offers, member_tools }, declined }: &Props,
) -> Html {
    let (evening, heading) = (&room.listing.evening, use_dispatch().place(Place::ScreenHeading));
    let (players, next_game) = (evening.listed().count(), room.next_game());
    let title = match room.me() {
        _ if room.is_host() => say!(room_title_host),
        Some(me) => say!(room_title_guest, player = names::member(me, evening)),
        None => say!(room_title_watcher),
    };
    let start = offers.get(Control::Start);
    let tools = evening.listed().zip(member_tools).filter(|_| start.is_some());
    let tools: Vec<_> = tools
        .map(|(member, (id, offers))| (*id, row_tools(*id, names::member(member, evening), offers)))
        .collect();
    let problem = html! {
        if let Some(cause) = *declined {
            <Refusal id="room-problem" message={problems::room(cause.into())} />
        }
    };
    let length =
        html! { <p class="game-length">{ game_length::estimate(players.max(2), next_game) }</p> };
    html! {
        <div class={classes!("room", room.is_seatless().then_some("is-shared"), (!room.is_host()).then_some("is-guest"))}>
            <header class="room-heading">
                <h1 ref={heading} tabindex="-1">{ title }</h1>
                if let Some(starter) = names::starter(room) {
                    <p class="aside">{ starter }</p>
                }
            </header>
            <section class="panel room-door">
                <Invitation code={room.code} link={room.link.clone()} />
            </section>
            <section class="panel room-players" data-crowd={players.div_ceil(6).to_string()}>
                <h2>{ say!(room_players, count = players) }</h2>
                <Members room={room.clone()} {tools} />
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
                if let Some(offer) = offers.get(Control::TakeSeat) {
                    <TakeSeat room={room.clone()} {offer} />
                }
                if let Some(offer) = offers.get(Control::AddPerson) {
                    <AddPerson people_here={room.listing.with_host().count()} {offer} />
                }
                if start.is_some() {
                    <div class="roster-tools">
                        <Button offer={offers.get(Control::AddComputer)} class="button small" label={say!(add_computer)} />
                        <Button offer={offers.get(Control::Shuffle)} class="button small" icon="shuffle" label={say!(shuffle)} />
                    </div>
                    <HouseRules {next_game} recommended={GameKind::Showdown} offers={offers.clone()} />
                    <RoomOptions room={room.clone()} mode={next_game.mode()} offers={offers.clone()} />
                } else {
                    { length.clone() }
                    { problem.clone() }
                }
                <Button offer={offers.get(Control::Depart)} class="button quiet" label={if room.is_host() { say!(close_room) } else { say!(leave_room) }} />
            </section>
            if let Some(offer) = start {
                <div class="start-bar">
                    { problem }
                    if room.is_seatless() && room.listing.captain.is_some() {
                        <p class="aside">{ say!(host_not_playing) }</p>
                    }
                    { length }
                    <Button {offer} class="button primary" label={say!(start_game)} />
                </div>
            }
        </div>
    }
}

fn row_tools(id: MemberId, player: Argument, offers: &Offers) -> Html {
    let [make_captain, move_up, remove] = [
        say!(make_captain, player = player.clone()),
        say!(move_member_up, player = player.clone()),
        say!(remove_member, player = player),
    ];
    html! {
        <span class="row-tools">
            <IconButton offer={offers.get(Control::MakeCaptain(id))} icon="captain" label={make_captain} />
            <IconButton offer={offers.get(Control::MoveUp(id))} icon="up" label={move_up} keeps_place=true />
            <IconButton offer={offers.get(Control::Remove(id))} icon="close" label={remove} keeps_place=true />
        </span>
    }
}
