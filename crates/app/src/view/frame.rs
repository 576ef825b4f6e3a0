//! The offers that lie round every screen.

use room::{Order, Pass};

use super::{
    Offering,
    room::{offer_reactions, offer_ways_on},
};
use crate::{
    Control, Dialog, InterfaceAction, Obstacle, Offers, RoomAction, RoomStatus, Screen, Settings,
    StorageAction, UnreadableSave, parts::Parts,
};

pub(super) fn toolbar(
    &Parts { settings, ref interface, .. }: &Parts,
    offering: &mut Offering,
) -> Offers {
    match (offering.table(), offering.room()) {
        (None, None) => offering.open(Control::Languages, Dialog::Languages),
        (Some(_), Some(_)) => offering.open(Control::Room, Dialog::Room),
        (Some(_), None) | (None, Some(_)) => {}
    }
    offer_reactions(offering);
    offering.open(Control::HowToPlay, Dialog::HowToPlay);
    if interface.has_voice && offering.room().is_some_and(RoomStatus::is_seatless) {
        let announcer = !settings.announcer;
        offering.add(Control::Announcer(announcer), Settings { announcer, ..settings });
    }
    offering.add(Control::Sound(settings.muted), Settings { muted: !settings.muted, ..settings });
    offering.open(Control::Menu, Dialog::Menu);
    offering.take()
}

pub(super) fn notices(parts: &Parts, screen: &Screen, offering: &mut Offering) -> Offers {
    if parts.interface.notice.is_some() {
        offering.add(Control::DismissNotice, InterfaceAction::DismissNotice);
    }
    match parts.storage.obstacle() {
        Some(Obstacle::Unreadable { .. }) => offer_unreadable(UnreadableSave::InPlace, offering),
        Some(Obstacle::OtherTab(_)) => {
            offering.add(Control::KeepThisTab, StorageAction::KeepThisTab);
            offering.add(Control::UseOtherTab, StorageAction::UseOtherTab);
        }
        None => {}
    }
    if offering.room().is_some_and(|room| room.outage.is_some()) {
        offering.add(Control::CheckRelays, RoomAction::CheckRelays);
        offering.open(Control::Depart, Dialog::Depart);
    } else if !screen.is_game() && offering.room().is_some_and(RoomStatus::is_host_absent) {
        offer_ways_on(offering);
    }
    offering.take()
}

pub(super) fn offer_unreadable(save: UnreadableSave, offering: &mut Offering) {
    offering.add(Control::Download(save), StorageAction::Download(save));
    offering.open(Control::Discard(save), Dialog::Discard(save));
}

pub(super) fn claims(offering: &mut Offering) -> Offers {
    let phones = offering.room().into_iter().flat_map(|room| &room.listing.phones);
    for phone in phones.filter(|it| it.is_here && matches!(it.pass, Pass::Claimant(_))) {
        offering.order(Control::GrantClaim(phone.id), Order::GrantClaim(phone.id));
        offering.order(Control::RefuseClaim(phone.id), Order::RefuseClaim(phone.id));
    }
    offering.take()
}
