//! A guest's copy of the listing and the game.

use game_logic::{GameId, View};

use crate::{
    Listing,
    log::{Log, Position},
    wire::{EventCode, Head, Needs, Notice, Roster, Stamp, Table, Wire},
};

struct FollowedGame {
    table: Table,
    log: Log,
    view: View,
}

impl FollowedGame {
    fn new(table: Table, id: u64, events: &[EventCode]) -> Option<Self> {
        let view = table.start(GameId::new(id))?;
        let mut game = Self { log: Log::new(&table), table, view };
        game.extend(events).map(|()| game)
    }

    /// Stops at the first event that is impossible.
    fn extend(&mut self, events: &[EventCode]) -> Option<()> {
        for &event in events {
            event.apply_to(&mut self.view)?;
            self.log.push(event);
        }
        Some(())
    }

    /// Takes the events that are new. A host that reloaded an older save has a shorter log, or
    /// another one: the guest then keeps the part that is known to agree.
    fn update(&mut self, notice: &Notice, new_id: u64) {
        let host = notice.head.position;
        let known = self.log.events().len().checked_sub(notice.from);
        let news = known.and_then(|known| notice.events.get(known..)).unwrap_or_default();
        let is_possible = self.extend(news).is_some();
        if self.log.position().events > host.events {
            self.rewind(host.events, new_id);
        }
        let own = self.log.position();
        if !is_possible || (own.events == host.events && own != host) {
            self.rewind(0, new_id);
        }
    }

    fn rewind(&mut self, events: usize, id: u64) {
        if let Some(game) = Self::new(self.table.clone(), id, &self.log.events()[..events]) {
            *self = game;
        }
    }
}

#[derive(Default)]
pub(super) struct Replica {
    revision: u64,
    listing: Option<Listing>,
    game: Option<FollowedGame>,
}

impl Replica {
    pub(super) const fn listing(&self) -> Option<&Listing> {
        self.listing.as_ref()
    }

    pub(super) fn view(&self) -> Option<&View> {
        self.game.as_ref().map(|game| &game.view)
    }

    pub(super) fn position(&self) -> Position {
        self.game.as_ref().map(|game| game.log.position()).unwrap_or_default()
    }

    /// Whether anything but presence changed.
    pub(super) fn update(&mut self, notice: &mut Notice, stamp: Stamp) -> bool {
        let before = (self.revision, self.position());
        // No two notices share a stamp, so no two views share an id.
        let new_id = u64::from(stamp.epoch) << 32 | u64::from(stamp.count);
        let head = notice.head;
        if let Some(roster) = notice.roster.take() {
            self.replace_roster(roster, head, new_id);
        }
        if let Some(game) = &mut self.game
            && game.log.position().game == head.position.game
        {
            game.update(notice, new_id);
        }
        if let Some(listing) = self.listing.as_mut().filter(|_| self.revision == head.revision) {
            listing.watchers = head.watchers;
            for (member, bit) in listing.members.iter_mut().zip(0..u64::BITS) {
                member.is_here = head.here >> bit & 1 == 1;
            }
        }
        before != (self.revision, self.position())
    }

    fn replace_roster(&mut self, Roster { listing, table }: Roster, head: Head, new_id: u64) {
        let game = table.and_then(|table| FollowedGame::new(table, new_id, &[]));
        if !seats_fit(&listing, game.as_ref()) {
            return;
        }
        if game.as_ref().is_none_or(|game| game.log.position().game != self.position().game) {
            self.game = game;
        }
        (self.revision, self.listing) = (head.revision, Some(listing));
    }

    /// What is missing, by this head.
    pub(super) fn needs(&self, head: Head) -> Needs {
        let (own, host) = (self.position(), head.position);
        let known = if own.game == host.game { own.events } else { 0 };
        Needs {
            head: false,
            roster: self.revision != head.revision,
            events_from: (known < host.events).then_some(known),
        }
    }
}

/// The page indexes the view by a member's seat, which must not panic whatever a host sends.
fn seats_fit(listing: &Listing, game: Option<&FollowedGame>) -> bool {
    let seats = game.map_or(0, |game| game.view.seats().len());
    listing.members.iter().all(|member| member.seat.is_none_or(|seat| seat.index() < seats))
}

impl Wire for FollowedGame {
    fn write(&self, out: &mut Vec<u8>) {
        self.table.write(out);
        (self.view.id().get(), self.log.events().to_vec()).write(out);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        Self::new(Table::read(input)?, u64::read(input)?, &Vec::read(input)?)
    }
}

impl Wire for Replica {
    fn write(&self, out: &mut Vec<u8>) {
        self.revision.write(out);
        self.listing.write(out);
        self.game.write(out);
    }

    fn read(input: &mut &[u8]) -> Option<Self> {
        let (revision, listing) = (u64::read(input)?, Option::read(input)?);
        let game = Option::read(input)?;
        let is_sound = listing.as_ref().is_none_or(|listing| seats_fit(listing, game.as_ref()));
        is_sound.then_some(Self { revision, listing, game })
    }
}
