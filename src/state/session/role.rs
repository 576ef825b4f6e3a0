//! Which part this device has. Each owns the data that only it needs.

use game_logic::{Action, PublicView, Seat};
use referee::{AnyView, Evening, MemberId, Referee, Request};
use room::{Guest, Host, Listing, Pass};

use super::{AnyTable, Seating};

/// The person's seat on the ladder.
pub const CLIMBER: Seat = Seat::new(0);

/// Why this device's own referee is at work.
#[derive(Clone, Debug, PartialEq)]
pub enum Occasion {
    Evening(Referee),
    /// One try at this rung of the solo ladder.
    Rung(usize, Referee),
}

pub(super) enum Role {
    /// With `None`, in the lobby.
    Alone(Option<Occasion>),
    Host(Box<Host>),
    Guest {
        room: Box<Guest>,
        /// It waits, untouched, until the room is over.
        kept: Option<Occasion>,
    },
    /// Another tab of this browser has taken the room over.
    Displaced {
        kept: Option<Occasion>,
    },
}

impl Default for Role {
    fn default() -> Self {
        Self::Alone(None)
    }
}

impl Occasion {
    pub const fn referee(&self) -> &Referee {
        let (Self::Evening(referee) | Self::Rung(_, referee)) = self;
        referee
    }

    pub(super) const fn referee_mut(&mut self) -> &mut Referee {
        let (Self::Evening(referee) | Self::Rung(_, referee)) = self;
        referee
    }

    pub const fn rung(&self) -> Option<usize> {
        match self {
            Self::Evening(_) => None,
            Self::Rung(rung, _) => Some(*rung),
        }
    }

    /// Whether nothing that is still to be played matters to anyone here.
    pub(super) fn is_decided(&self) -> bool {
        self.referee().view().is_none_or(|view| {
            view.winner().is_some() || (self.rung().is_some() && !view.is_playing(CLIMBER))
        })
    }

    /// A rung has one game, and its opponents have to be beaten.
    pub(super) const fn allows(&self, request: &Request) -> bool {
        match (self, request) {
            (Self::Rung(..), Request::Act(_, Action::Leave(seat))) => {
                seat.index() == CLIMBER.index()
            }
            (Self::Rung(..), Request::Start { .. } | Request::Remove(_)) => false,
            _ => true,
        }
    }
}

impl Role {
    pub(super) fn occasion(&self) -> Option<Occasion> {
        match self {
            Self::Alone(own) | Self::Guest { kept: own, .. } | Self::Displaced { kept: own } => {
                own.clone()
            }
            Self::Host(host) => Some(Occasion::Evening(host.referee().clone())),
        }
    }

    /// The referee of the game on the screen, if it runs on this device.
    pub(super) fn referee(&self) -> Option<&Referee> {
        match self {
            Self::Alone(own) => own.as_ref().map(Occasion::referee),
            Self::Host(host) => Some(host.referee()),
            Self::Guest { .. } | Self::Displaced { .. } => None,
        }
    }

    pub(super) fn rung(&self) -> Option<usize> {
        if let Self::Alone(own) = self { own.as_ref()?.rung() } else { None }
    }

    pub(super) fn view(&self) -> Option<AnyView<'_>> {
        match self {
            Self::Guest { room, .. } => room.view(),
            _ => self.referee()?.view(),
        }
    }

    /// The game as this device sees it. It shares what it can with the table `before`.
    pub(super) fn table(&self, before: Option<&AnyTable>) -> Option<AnyTable> {
        let view = self.view()?;
        let seating = match self {
            Self::Alone(own) => {
                let own = own.as_ref()?;
                let may_go = |seat| own.allows(&Request::Act(view.moment(), Action::Leave(seat)));
                Seating::shared(view, own.referee().evening().clone(), may_go)
            }
            Self::Host(host) => {
                let listing = host.listing();
                room_seating(listing, listing.with_host(), view.seats().iter().map(|it| it.seat()))
            }
            Self::Guest { room, .. } => {
                let listing = room.listing()?;
                let me = if let Pass::Player(id) = room.pass() { Some(id) } else { None };
                let mut seating = room_seating(listing, me, []);
                seating.may_go.clone_from(&seating.here);
                if me.is_some() && listing.captain() == me {
                    seating.may_go.extend(&seating.away);
                }
                seating
            }
            Self::Displaced { .. } => return None,
        };
        Some(AnyTable::after(before, view, seating))
    }
}

fn room_seating(
    listing: &Listing,
    at_this_device: impl IntoIterator<Item = MemberId>,
    may_go: impl IntoIterator<Item = Seat>,
) -> Seating {
    let evening: &Evening = &listing.evening;
    let away = evening.members.iter().filter(|member| listing.is_away(member.played_by()));
    Seating {
        here: at_this_device.into_iter().filter_map(|id| evening.seat_played_by(id)).collect(),
        away: away.filter_map(|member| member.seat).collect(),
        may_go: may_go.into_iter().collect(),
        is_in_room: true,
        evening: evening.clone(),
        daily: None,
    }
}
