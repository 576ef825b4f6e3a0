//! The captain changes only for a reason.

use super::{Audit, Situation};
use crate::Page;

impl Audit {
    pub(super) fn check_captain(&mut self, before: &Page, page: &Page) {
        let Some((old, new)) = before.room.as_ref().zip(page.room.as_ref()) else { return };
        let (old, new) = (&old.listing, &new.listing);
        let Some(captain) = old.captain.filter(|&it| new.captain != Some(it)) else { return };
        let named = self.named_captains.iter().position(|&it| Some(it) == new.captain);
        let reason = match (new.captain, named) {
            (None, _) if new.with_host().next().is_some() => return,
            _ if new.phone_of(captain).is_none() => Situation::CaptainGone,
            _ if new.is_away(captain) => Situation::CaptainAway,
            (Some(next), _) if old.is_away(next) => Situation::CaptainBack,
            (_, Some(named)) => {
                self.named_captains.remove(named);
                Situation::CaptainNamed
            }
            _ => panic!("the captain changed for no reason, from {old:#?} to {new:#?}"),
        };
        self.meet(reason, true);
    }
}
