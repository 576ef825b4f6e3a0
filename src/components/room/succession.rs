//! A host who is away, or who has to go.

use std::rc::Rc;

use app::{Control, Offers, RoomStatus};
use room::Connection;
use yew::prelude::*;

use crate::{
    components::{art::picture, controls::Button},
    words::{Argument, Message, names},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub room: Rc<RoomStatus>,
    /// Whether one is under way.
    pub has_game: bool,
    pub offers: Offers,
}

/// What has become of the host and what to do about it, while nothing can be played.
#[component]
pub fn AbsentHost(&Props { ref room, has_game, ref offers }: &Props) -> Html {
    let (title, advice) = match room.connection {
        Connection::Online | Connection::Reconnecting => return Html::default(),
        Connection::HostAway => (say!(connection, state = "host-away"), advice(room, has_game)),
        Connection::HostIsOlder => (say!(versions_differ), say!(host_is_older)),
        Connection::HostIsNewer => (say!(versions_differ), say!(host_is_newer)),
    };
    html! {
        <div class="absent-host">
            { picture("absent-picture", "fx-doze") }
            <div role="alert">
                if has_game {
                    <h1>{ title }</h1>
                } else {
                    <b>{ title }</b>
                }
                <p>{ advice }</p>
            </div>
            <div class="absent-buttons">
                <Button
                    offer={offers.get(Control::CarryOn)}
                    class="button small is-main"
                    label={say!(carry_on)}
                />
                <Button
                    offer={offers.get(Control::Depart)}
                    class="button small"
                    label={say!(leave_room)}
                />
            </div>
        </div>
    }
}

fn advice(room: &RoomStatus, has_game: bool) -> Message {
    let evening = &room.listing.evening;
    let due =
        room.heirs.iter().filter(|heir| heir.is_due).filter_map(|heir| evening.member(heir.member));
    let players: Vec<Argument> = due.take(3).map(|it| names::member(it, evening)).collect();
    match room.may_carry_on() {
        true if has_game => say!(carry_on_in_game),
        true => say!(carry_on_between_games),
        false if !players.is_empty() => say!(carry_on_others, players = players),
        false if !room.heirs.is_empty() => say!(host_away_soon),
        false => say!(host_away_advice),
    }
}

/// It comes before the question about closing the room.
#[component]
pub fn HandOver(&Props { ref room, has_game, ref offers }: &Props) -> Html {
    let evening = &room.listing.evening;
    let heir = evening.listed().find_map(|it| {
        Some((names::member(it, evening), offers.get(Control::HandRoomOver(it.id))?))
    });
    html! {
        if let Some((player, offer)) = heir {
            <p>
                { if has_game { say!(hand_room_in_game) } else { say!(hand_room_between_games) } }
            </p>
            <Button {offer} class="button primary" label={say!(hand_room_over, player = player)} />
            <h3>{ say!(or_close_room) }</h3>
        }
    }
}
