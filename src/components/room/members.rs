use game_logic::Condition;
use referee::{Character, Member};
use yew::prelude::*;

use crate::{
    components::{art::portrait, text::name},
    state::RoomStatus,
    words::{Argument, Message, names},
};

/// Who is in a room, and whether their phones are in touch. A device that runs the room also
/// gets the `tools` for each.
pub fn members(room: &RoomStatus, tools: &dyn Fn(&Member) -> Html) -> Html {
    let listing = &room.listing;
    html! {
        <>
            <ol class="members">
                for member in listing.evening.listed() {
                    <li
                        key={member.id.0}
                        data-testid={member.is_person().then_some("room-member")}
                        data-presence={if listing.is_away(member.id) { "away" } else { "here" }}
                    >
                        <span data-member={member.id.0.to_string()}>{ portrait(Character(member.entrant.character), Condition::Excellent) }</span>
                        <p>
                            { name(&names::shown(&member.entrant, &listing.evening)) }
                            <small>{ say!(member_notes, notes = notes(room, member)) }</small>
                        </p>
                        if room.runs_room() {
                            { tools(member) }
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
    let captain = (room.listing.captain() == Some(member.id)).then(|| say!(member_captain));
    let wins = (member.wins > 0).then(|| say!(count_wins, count = member.wins));
    [whereabouts(room, member), captain, wins].into_iter().flatten().map(Argument::from).collect()
}

fn whereabouts(room: &RoomStatus, member: &Member) -> Option<Message> {
    let evening = &room.listing.evening;
    let is_game_on = evening.members.iter().any(|other| other.seat.is_some());
    match member.entrant.computer {
        Some(personality) => Some(names::personality_under(personality, evening.mode)),
        None if room.listing.is_away(member.id) => Some(say!(member_away)),
        None if is_game_on && member.seat.is_none() => Some(say!(member_next_game)),
        None if room.is_me(member.id) => Some(say!(member_you)),
        None if room.listing.phone_of(member.id).is_some() => None,
        None if room.is_host() => Some(say!(member_on_this_device)),
        None => Some(say!(member_with_host)),
    }
}
