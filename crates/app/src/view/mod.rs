//! The one model of what is drawn: the [`Page`], with a model for each screen that lists its offers.

mod control;
mod daily;
mod dialog;
mod finale;
mod frame;
mod game;
mod join;
mod lobby;
mod offer;
mod room;
mod screen;
mod seats;
mod showdown;

use std::rc::Rc;

use referee::Declined;

pub use self::{
    daily::{DailyModel, LastNamesModel, Sheet},
    room::RoomModel,
};
pub use control::Control;
#[cfg(test)]
pub use control::ControlKind;
pub use finale::FinaleModel;
pub use game::GameModel;
pub use join::JoinModel;
pub use lobby::LobbyModel;
use offer::Offering;
pub use offer::{Availability, Offer, Offers};
pub use screen::Screen;
pub(crate) use screen::screen;
pub use showdown::ShowdownModel;

use crate::{
    Cue, Dialog, Effect, Floating, Guard, Notice, Obstacle, Records, RoomStatus, Roster, Settings,
    TimeLeft, Unsaved, parts::Parts,
};

/// The page is redrawn exactly when this changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub screen: Screen,
    pub toolbar: Offers,
    pub dialog: Option<Dialog>,
    pub dialog_offers: Offers,
    pub notice: Option<Notice>,
    pub notice_offers: Offers,
    /// The answers to new phones that ask for somebody's place. They follow the player into a dialog.
    pub claim_offers: Offers,
    pub room: Option<Rc<RoomStatus>>,
    /// Of the latest check, by each relay's address.
    pub findings: Vec<(String, ::room::Finding)>,
    pub is_television: bool,
    pub time_left: Option<TimeLeft>,
    pub reactions: Rc<Vec<Floating>>,
    /// Why the last request to arrange or start a game came to nothing.
    pub declined: Option<Declined>,
    pub unsaved: Option<Unsaved>,
    pub obstacle: Option<Obstacle>,
    pub set_aside: Vec<u32>,
    pub roster: Rc<Roster>,
    pub records: Records,
    pub settings: Settings,
    /// The tag of the language on the screen.
    pub language: Rc<str>,
    /// Whether a language that was picked is still downloading.
    pub is_language_coming: bool,
    pub guard: Guard,
}

/// A dialog about something that is no longer there is left out.
pub(crate) fn page(parts: &Parts, screen: Screen, room: Option<Rc<RoomStatus>>) -> Page {
    let Parts { source, play, lobby, interface, storage, records, settings, .. } = parts;
    let table = screen.table();
    let offering = &mut Offering::new(table.as_ref(), room.as_deref());
    let toolbar = frame::toolbar(parts, offering);
    let notice_offers = frame::notices(parts, &screen, offering);
    let claim_offers = frame::claims(offering);
    let dialog_offers =
        interface.dialog.as_ref().and_then(|it| dialog::offers(it, parts, &screen, offering));
    Page {
        toolbar,
        dialog: interface.dialog.clone().filter(|_| dialog_offers.is_some()),
        dialog_offers: dialog_offers.unwrap_or_default(),
        notice: interface.notice.clone(),
        notice_offers,
        claim_offers,
        findings: parts.rooms.findings(),
        is_television: parts.is_television(room.as_deref()),
        time_left: play.time_left(source),
        reactions: interface.reactions.clone(),
        declined: interface.declined,
        unsaved: storage.unsaved(room.is_some()),
        obstacle: storage.obstacle().cloned(),
        set_aside: storage.set_aside.clone(),
        roster: lobby.roster.clone(),
        records: records.clone(),
        settings: *settings,
        language: interface.language.clone(),
        is_language_coming: interface.is_language_coming,
        guard: Guard::Down,
        screen,
        room,
    }
}

impl Page {
    /// All that can be reached. An open dialog makes the rest of the page inert.
    pub fn offers(&self) -> Vec<&Offer> {
        let lists = match self.dialog {
            Some(_) => vec![&self.dialog_offers],
            None => [self.screen.offers(), vec![&self.toolbar, &self.notice_offers]].concat(),
        };
        lists.into_iter().chain([&self.claim_offers]).flat_map(Offers::iter).collect()
    }

    /// Whether the announcer would be offered here, if the device has a voice. Only then is it
    /// asked, since listing the voices starts a service on some systems.
    pub fn wants_voice(&self) -> bool {
        let is_seatless = self.room.as_ref().is_some_and(|room| room.is_seatless());
        is_shared(self.room.as_deref())
            && (is_seatless || matches!(self.dialog, Some(Dialog::Settings(_))))
    }

    pub fn is_announced(&self) -> bool {
        self.settings.announcer && !self.settings.muted && is_shared(self.room.as_deref())
    }

    /// Adds the effects of coming to this page from that one, and drops those that it has no use for.
    pub(crate) fn follow_up(&self, before: &Self, effects: &mut Vec<Effect>) {
        let seconds = |page: &Self| {
            page.time_left.filter(|it| it.is_short() && it.seconds > 0).map(|it| it.seconds)
        };
        let is_concerned = self.screen.is_called() || is_shared(self.room.as_deref());
        if seconds(self).is_some()
            && seconds(self) != seconds(before)
            && is_concerned
            && !self.settings.muted
        {
            effects.push(Effect::Play(vec![Cue::Tick]));
        }
        if !self.is_announced() {
            effects.retain(|effect| !matches!(effect, Effect::Speak(_)));
            effects.extend(before.is_announced().then_some(Effect::Hush));
        }
        if self.screen.name() != before.screen.name() {
            effects.push(Effect::ShowScreen(self.screen.name()));
        }
    }
}

/// Whether several people may be following this screen, as they do not a guest's own phone.
fn is_shared(room: Option<&RoomStatus>) -> bool {
    room.is_none_or(|room| room.me().is_none())
}
