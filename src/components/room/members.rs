use std::rc::Rc;

use app::RoomStatus;
use game_logic::Condition;
use referee::{Member, MemberId};
use yew::prelude::*;

use crate::{
    components::{art::portrait, text::name},
    words::{Argument, Message, names},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub room: Rc<RoomStatus>,
    /// What goes beside a member.
    pub tools: Vec<(MemberId, Html)>,
}

/// Who is in a room, and whether their phones are in touch.
#[component]
pub fn Members(Props { room, tools }: &Props) -> Html {
    let listing = &room.listing;
    html! {
        <>
            <ol class="members">
                for member in listing.evening.listed() {
                    <li
                        key={member.id.0}
                        class={(!member.is_person()).then_some("is-computer")}
                        data-testid={member.is_person().then_some("room-member")}
                        data-presence={if listing.is_away(member.id) { "away" } else { "here" }}
                    >
                        <span data-member={member.id.0.to_string()}>
                            { portrait(member.character(), Condition::Excellent) }
                        </span>
                        <p>
                            { name(&names::shown(member, &listing.evening)) }
                            <small>{ say!(member_notes, notes = notes(room, member)) }</small>
                        </p>
                        if let Some((_, tools)) = tools.iter().find(|(id, _)| *id == member.id) {
                            { tools.clone() }
                        }
                    </li>
                }
            </ol>
            if listing.watchers() > 0 {
                <p class="aside">{ say!(watchers, count = listing.watchers()) }</p>
            }
        </>
    }
}

fn notes(room: &RoomStatus, member: &Member) -> Vec<Argument> {
    let captain = (room.listing.captain == Some(member.id)).then(|| say!(member_captain));
    let wins = (member.wins > 0).then(|| say!(count_wins, count = member.wins));
    [whereabouts(room, member), captain, wins].into_iter().flatten().map(Argument::from).collect()
}

fn whereabouts(room: &RoomStatus, member: &Member) -> Option<Message> {
    let evening = &room.listing.evening;
    let is_game_on = evening.members.iter().any(|other| other.seat.is_some());
    let given = evening.seat_played_by(member.id).filter(|_| member.seat.is_none());
    match member.entrant.computer {
        Some(personality) => Some(names::personality_under(personality, evening.next_game.mode())),
        None if room.listing.is_away(member.id) => Some(say!(member_away)),
        None if let Some(holder) = given.and_then(|seat| evening.holder(seat)) => {
            Some(say!(member_substitute, player = names::member(holder, evening)))
        }
        None if is_game_on && member.seat.is_none() => Some(say!(member_next_game)),
        None if room.is_me(member.id) => Some(say!(member_you)),
        None if room.listing.phone_of(member.id).is_some() => None,
        None if room.is_host() => Some(say!(member_on_this_device)),
        None => Some(say!(member_with_host)),
    }
}
