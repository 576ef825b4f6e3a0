//! A guest's copy of the listing and the game.

use std::rc::Rc;

use game_logic::{GameId, PublicView};
use referee::{AnyView, EveningId, Opening, OwnedView, Step};
use serde::{Deserialize, Serialize};

use crate::{
    Listing,
    log::{Log, Position},
    message::{Bulletin, Head, Needs},
};

#[derive(Clone)]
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

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "ReplicaRecord", try_from = "ReplicaRecord")]
pub(crate) struct Replica {
    revision: u64,
    pub(super) listing: Rc<Listing>,
    game: Option<FollowedGame>,
}

/// A replica as it is stored.
#[derive(Serialize, Deserialize)]
pub(crate) struct ReplicaRecord {
    pub(crate) revision: u64,
    pub(crate) listing: Listing,
    pub(crate) game: Option<(Opening, Vec<Step>)>,
}

impl Replica {
    pub(super) fn view(&self) -> Option<AnyView<'_>> {
        self.game.as_ref().map(|game| game.view.as_ref())
    }

    pub(super) fn head(&self) -> Head {
        let position = self.game.as_ref().map(|game| game.log.position());
        Head { revision: self.revision, position: position.unwrap_or_default() }
    }

    /// Version 1 gave guests an id of its own for a game, so a copy from then takes the host's.
    /// If it is another game after all, the next head's digest tells.
    fn into_game(self, hosts: Option<GameId>) -> Option<FollowedGame> {
        let game = self.game?;
        match hosts.filter(|_| self.listing.evening.id == EveningId::UNKNOWN) {
            Some(id) => {
                FollowedGame::new(Opening { id, ..game.log.opening.clone() }, game.log.steps())
            }
            None => Some(game),
        }
    }

    /// Takes what the bulletin adds to `replica`, and says whether any of the game was taken back.
    pub(super) fn update(replica: &mut Option<Self>, bulletin: &mut Bulletin) -> bool {
        if let Some((listing, opening)) = bulletin.lineup.take() {
            let game = opening.map(|opening| (opening, Vec::new()));
            let record = ReplicaRecord { revision: bulletin.head.revision, listing, game };
            if let Ok(mut new) = Self::try_from(record) {
                let is_same = |old: &FollowedGame| {
                    new.game.as_ref().is_some_and(|game| game.log.opening == old.log.opening)
                };
                let id = bulletin.head.position.game;
                new.game =
                    replica.take().and_then(|old| old.into_game(id)).filter(is_same).or(new.game);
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

impl From<Replica> for ReplicaRecord {
    fn from(Replica { revision, listing, game }: Replica) -> Self {
        let game = game.map(|game| (game.log.opening.clone(), game.log.steps().to_vec()));
        Self { revision, listing: Rc::unwrap_or_clone(listing), game }
    }
}

/// The page indexes the view by a member's seat, which must not panic whatever a host sends.
impl TryFrom<ReplicaRecord> for Replica {
    type Error = &'static str;

    fn try_from(
        ReplicaRecord { revision, listing, game }: ReplicaRecord,
    ) -> Result<Self, Self::Error> {
        let game = game.map(|(opening, steps)| FollowedGame::new(opening, &steps));
        let game = game.map(|game| game.ok_or("the game is impossible")).transpose()?;
        if !listing.evening.fits(game.as_ref().map_or(0, |game| game.view.seats().len())) {
            return Err("the seats are not the game's");
        }
        Ok(Self { revision, listing: Rc::new(listing), game })
    }
}
