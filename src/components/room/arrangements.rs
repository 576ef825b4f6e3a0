//! The controls of a room's lobby, which a television keeps in a dialog.

use std::rc::Rc;

use app::{Control, Offers, RoomStatus};
use referee::{Declined, GameKind, Member, MemberId};
use yew::prelude::*;

use super::{
    members::Members,
    options::RoomOptions,
    seats::{AddPerson, TakeSeat},
};
use crate::{
    components::{
        controls::{Button, IconButton, Refusal},
        dialogs::VoiceChoice,
        lobby::HouseRules,
    },
    words::{names, problems},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub room: Rc<RoomStatus>,
    pub offers: Offers,
}

/// Whichever of them are offered.
#[component]
pub fn Arrangements(Props { room, offers }: &Props) -> Html {
    let next_game = room.next_game();
    html! {
        <>
            if let Some(offer) = offers.get(Control::AddPerson) {
                <AddPerson people_here={room.listing.with_host().count()} {offer} />
            }
            if offers.has(Control::AddComputer) || offers.has(Control::Shuffle) {
                <div class="roster-tools">
                    <Button
                        offer={offers.get(Control::AddComputer)}
                        class="button small"
                        label={say!(add_computer)}
                    />
                    <Button
                        offer={offers.get(Control::Shuffle)}
                        class="button small"
                        icon="shuffle"
                        label={say!(shuffle)}
                    />
                </div>
            }
            <HouseRules {next_game} recommended={GameKind::Showdown} offers={offers.clone()} />
            <RoomOptions room={room.clone()} mode={next_game.mode()} offers={offers.clone()} />
            <Button
                offer={offers.get(Control::RoomOptions)}
                class="button small"
                icon="settings"
                label={say!(room_options)}
            />
            <Button
                offer={offers.get(Control::Depart)}
                class="button quiet"
                label={if room.is_host() { say!(close_room) } else { say!(leave_room) }}
            />
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub room: Rc<RoomStatus>,
    pub offers: Offers,
    pub declined: Option<Declined>,
    /// Its tag.
    pub language: AttrValue,
}

#[component]
pub fn ArrangementsDialog(DialogProps { room, offers, declined, language }: &DialogProps) -> Html {
    html! {
        <>
            if let Some(offer) = offers.get(Control::TakeSeat) {
                <TakeSeat room={room.clone()} {offer} />
            }
            <Members
                room={room.clone()}
                tools={member_tools(room, offers)}
            />
            if let Some(cause) = *declined {
                <Refusal id="options-problem" message={problems::room(cause.into())} />
            }
            <VoiceChoice
                offer={offers.get(Control::Voice)}
                language={language.clone()}
            />
            <Arrangements room={room.clone()} offers={offers.clone()} />
            <p class="aside">{ say!(relay_privacy) }</p>
        </>
    }
}

/// For each listed member, if this device may arrange the table.
pub fn member_tools(room: &RoomStatus, offers: &Offers) -> Vec<(MemberId, Html)> {
    let evening = &room.listing.evening;
    let tools = |member: &Member| {
        let (id, player) = (member.id, names::member(member, evening));
        let tools = html! {
            <span class="row-tools">
                <IconButton
                    offer={offers.get(Control::MakeCaptain(id))}
                    icon="captain"
                    label={say!(make_captain, player = player.clone())}
                />
                <IconButton
                    offer={offers.get(Control::MoveUp(id))}
                    icon="up"
                    label={say!(move_member_up, player = player.clone())}
                    keeps_place=true
                />
                <IconButton
                    offer={offers.get(Control::Remove(id))}
                    icon="close"
                    label={say!(remove_member, player = player)}
                    keeps_place=true
                />
            </span>
        };
        (id, tools)
    };
    let has_tools = offers
        .controls()
        .any(|it| matches!(it, Control::MakeCaptain(_) | Control::MoveUp(_) | Control::Remove(_)));
    evening.listed().filter(|_| has_tools).map(tools).collect()
}
