use std::rc::Rc;

use game_logic::Condition;
use room::Member;
use yew::prelude::*;

use crate::{
    cast::Character,
    components::{art::portrait, text::player_name},
    state::RoomStatus,
    words::{Message, names},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub room: Rc<RoomStatus>,
    /// The host's controls for a member.
    pub tools: Callback<Member, Html>,
}

/// Who is in a room, and whether their phones are in touch.
#[component]
pub fn Members(Props { room, tools }: &Props) -> Html {
    html! {
        <>
            <ol class="members">
                for member in room.players() {
                    <li
                        key={member.id.0}
                        data-testid={member.entrant.computer.is_none().then_some("room-member")}
                        data-presence={if is_away(member) { "away" } else { "here" }}
                    >
                        { portrait(Character(member.entrant.character), Condition::Excellent) }
                        <p>
                            { player_name(&member.entrant) }
                            <small>{ note(room, member).map(Html::from) }</small>
                        </p>
                        if room.is_host {
                            { tools.emit(member.clone()) }
                        }
                    </li>
                }
            </ol>
            if room.listing.watchers > 0 {
                <p class="aside">{ say!(watchers, count = room.listing.watchers) }</p>
            }
        </>
    }
}

fn is_away(member: &Member) -> bool {
    member.is_guest && !member.is_here
}

fn note(room: &RoomStatus, member: &Member) -> Option<Message> {
    let is_game_on = room.players().any(|other| other.seat.is_some());
    match member.entrant.computer {
        Some(personality) => Some(names::personality_under(personality, room.listing.rules)),
        None if is_away(member) => Some(say!(member_away)),
        None if is_game_on && member.seat.is_none() => Some(say!(member_next_game)),
        None if room.me == Some(member.id) => Some(say!(member_you)),
        None if member.is_guest => None,
        None if room.is_host => Some(say!(member_on_this_device)),
        None => Some(say!(member_with_host)),
    }
}
