//! A guest's copy of the listing and the game.

use std::rc::Rc;

use game_logic::PublicView;
use referee::{AnyView, Opening, OwnedView, Step};

use crate::{
    Listing,
    log::{Log, Position},
    message::{Bulletin, Head, Needs},
};

struct FollowedGame {
    log: Log,
    view: OwnedView,
}

impl FollowedGame {
    fn new(opening: Opening, steps: &[Step]) -> Option<Self> {
        let mut game = Self { view: opening.view()?, log: Log::new(opening) };
        game.extend(steps).map(|()| game)
    }

    /// Stops at the first step that is impossible.
    fn extend(&mut self, steps: &[Step]) -> Option<()> {
        for step in steps {
            step.apply_to(&mut self.view)?;
            self.log.push(step.clone());
        }
        Some(())
    }

    /// Takes the steps that are new. A host that reloaded an older save has a shorter log, or
    /// another one: the guest then keeps the part that is known to agree, and this returns true.
    fn update(&mut self, bulletin: &Bulletin) -> bool {
        let host = bulletin.head.position;
        let known = self.log.steps().len().checked_sub(bulletin.from);
        let news = known.and_then(|known| bulletin.steps.get(known..)).unwrap_or_default();
        let is_possible = self.extend(news).is_some();
        let is_ahead = self.log.position().steps > host.steps;
        if is_ahead {
            self.rewind(host.steps);
        }
        let own = self.log.position();
        let differs = !is_possible || (own.steps == host.steps && own != host);
        if differs {
            self.rewind(0);
        }
        is_ahead || differs
    }

    fn rewind(&mut self, steps: usize) {
        if let Some(game) = Self::new(self.log.opening.clone(), &self.log.steps()[..steps]) {
            *self = game;
        }
    }
}

pub(crate) struct Replica {
    pub(crate) revision: u64,
    pub(crate) listing: Rc<Listing>,
    game: Option<FollowedGame>,
}

impl Replica {
    /// `None` if the game is impossible, or the listing's seats are not its own. The page indexes
    /// the view by a member's seat, which must not panic whatever a host sends.
    pub(crate) fn new(
        revision: u64,
        listing: Listing,
        game: Option<(Opening, Vec<Step>)>,
    ) -> Option<Self> {
        let game = match game {
            Some((opening, steps)) => Some(FollowedGame::new(opening, &steps)?),
            None => None,
        };
        let seats = game.as_ref().map_or(0, |game| game.view.seats().len());
        listing.evening.fits(seats).then(|| Self { revision, listing: Rc::new(listing), game })
    }

    pub(crate) fn view(&self) -> Option<AnyView<'_>> {
        self.game.as_ref().map(|game| game.view.as_ref())
    }

    pub(crate) fn log(&self) -> Option<&Log> {
        self.game.as_ref().map(|game| &game.log)
    }

    pub(super) fn head(&self) -> Head {
        let position = self.game.as_ref().map(|game| game.log.position());
        Head { revision: self.revision, position: position.unwrap_or_default() }
    }

    /// Takes what the bulletin adds to `replica`, and says whether any of the game was taken back.
    pub(super) fn update(replica: &mut Option<Self>, bulletin: &mut Bulletin) -> bool {
        if let Some((listing, opening)) = bulletin.lineup.take() {
            let game = opening.map(|opening| (opening, Vec::new()));
            if let Some(mut new) = Self::new(bulletin.head.revision, listing, game) {
                let is_same = |old: &FollowedGame| {
                    new.game.as_ref().is_some_and(|game| game.log.opening == old.log.opening)
                };
                new.game = replica.take().and_then(|old| old.game).filter(is_same).or(new.game);
                *replica = Some(new);
            }
        }
        let game = replica.as_mut().and_then(|replica| replica.game.as_mut());
        game.filter(|game| game.log.position().game == bulletin.head.position.game)
            .is_some_and(|game| game.update(bulletin))
    }
}

/// What a guest whose copy stands at `own` is missing.
pub(super) fn needs(own: Option<Head>, host: Head) -> Needs {
    let position: Position = own.unwrap_or_default().position;
    let known = if position.game == host.position.game { position.steps } else { 0 };
    Needs {
        lineup: own.is_none_or(|own| own.revision != host.revision),
        steps_from: (known < host.position.steps).then_some(known),
        ..Needs::default()
    }
}
