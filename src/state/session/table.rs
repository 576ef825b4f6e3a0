use std::{
    ops::{Deref, Index},
    rc::Rc,
};

use daily::Day;
use game_logic::{PublicView, Seat, SeatView, View, showdown::ShowdownView};
use referee::{AnyView, ByKind, Evening, Member};

/// A game's public view, as this device sees it. It is cheap to clone and to compare.
#[derive(Clone, Debug, PartialEq)]
pub struct Table<V = Rc<View>> {
    pub(super) view: V,
    pub(super) seating: Rc<Seating>,
    /// Whether this device takes the present turn, whoever's it is.
    pub(super) is_standing_in: bool,
}

pub type RoundTable = Table<Rc<ShowdownView>>;
pub type AnyTable = Table<AnyShared>;
type AnyShared = ByKind<Rc<View>, Rc<ShowdownView>>;

/// Where the people at a table are.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Seating {
    /// The seats of those who play on this device.
    pub here: Vec<Seat>,
    /// The seats of those whose phones are out of touch.
    pub away: Vec<Seat>,
    /// The seats that this device may take out of the game, or hand to a computer.
    pub may_go: Vec<Seat>,
    pub is_in_room: bool,
    pub evening: Evening,
    /// The day whose puzzle this is.
    pub daily: Option<Day>,
}

impl Seating {
    /// Everyone shares this device.
    pub fn shared(view: AnyView, evening: Evening, may_go: impl Fn(Seat) -> bool) -> Self {
        let people = view.seats().iter().filter(|seat| seat.entrant().computer.is_none());
        let may_go = view.seats().iter().map(SeatView::seat).filter(|&it| may_go(it)).collect();
        Self { here: people.map(SeatView::seat).collect(), may_go, evening, ..Self::default() }
    }
}

/// A view that a table can hold.
pub trait Shared: Clone {
    fn any(&self) -> AnyShared;
    fn public(&self) -> &dyn PublicView;
}

impl Shared for Rc<View> {
    fn any(&self) -> AnyShared {
        ByKind::Turns(self.clone())
    }

    fn public(&self) -> &dyn PublicView {
        &**self
    }
}

impl Shared for Rc<ShowdownView> {
    fn any(&self) -> AnyShared {
        ByKind::Showdown(self.clone())
    }

    fn public(&self) -> &dyn PublicView {
        &**self
    }
}

impl Shared for AnyShared {
    fn any(&self) -> AnyShared {
        self.clone()
    }

    fn public(&self) -> &dyn PublicView {
        self
    }
}

impl AnyTable {
    /// It shares whatever is unchanged with the table `before`, which keeps comparing cheap.
    pub fn after(before: Option<&Self>, view: AnyView, seating: Seating) -> Self {
        let same_view = before.map(|it| &it.view).filter(|it| it.borrowed() == view);
        let same_seating = before.map(|it| &it.seating).filter(|&it| **it == seating);
        Self {
            view: same_view.cloned().unwrap_or_else(|| match view.owned() {
                ByKind::Turns(view) => ByKind::Turns(Rc::new(view)),
                ByKind::Showdown(view) => ByKind::Showdown(Rc::new(view)),
            }),
            seating: same_seating.cloned().unwrap_or_else(|| Rc::new(seating)),
            is_standing_in: false,
        }
    }

    /// A try at the Daily ends once its player is out for good, with or without a winner.
    pub fn is_over(&self) -> bool {
        let attempt = self.view.borrowed().showdown().filter(|_| self.daily().is_some());
        self.winner().is_some() || attempt.is_some_and(daily::is_decided)
    }

    pub fn split(&self) -> ByKind<Table, RoundTable> {
        match self.view.clone() {
            ByKind::Turns(view) => ByKind::Turns(self.with(view)),
            ByKind::Showdown(view) => ByKind::Showdown(self.with(view)),
        }
    }
}

impl RoundTable {
    /// Whether this is the same game as that, with nothing taken back.
    pub(super) fn goes_on_from(&self, before: &Self) -> bool {
        Rc::ptr_eq(&self.view, &before.view)
            || (self.id() == before.id() && self.history().starts_with(before.history()))
    }
}

impl<V: Shared> Table<V> {
    pub fn any(&self) -> AnyTable {
        self.with(self.view.any())
    }

    fn with<Other>(&self, view: Other) -> Table<Other> {
        Table { view, seating: self.seating.clone(), is_standing_in: self.is_standing_in }
    }

    /// The same game, for someone who has no seat in it.
    pub fn for_onlookers(&self) -> Self {
        let seating = Seating { evening: self.evening().clone(), ..Seating::default() };
        Self { seating: Rc::new(seating), ..self.clone() }
    }

    /// The seat that is "you": that of the only person who plays on this device.
    pub fn viewer(&self) -> Option<Seat> {
        match self.seating.here[..] {
            [only] if self.is_played_here(only) => Some(only),
            _ => None,
        }
    }

    /// The seats whose moves people choose on this device.
    pub fn people_here(&self) -> impl Iterator<Item = Seat> {
        self.seating.here.iter().copied().filter(|&seat| self[seat].computer().is_none())
    }

    pub fn is_played_here(&self, seat: Seat) -> bool {
        self.people_here().any(|here| here == seat)
    }

    /// Whether this is the only person's seat at this device, even if a computer has it.
    pub fn is_readers(&self, seat: Seat) -> bool {
        self.seating.here == [seat]
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        self.seating.away.contains(&seat)
    }

    pub fn is_in_room(&self) -> bool {
        self.seating.is_in_room
    }

    pub fn daily(&self) -> Option<Day> {
        self.seating.daily
    }

    /// Whether this seat still has moves to make.
    pub fn is_playing(&self, seat: Seat) -> bool {
        self.view.any().is_playing(seat)
    }

    pub fn may_go(&self, seat: Seat) -> bool {
        self.seating.may_go.contains(&seat) && self.is_playing(seat)
    }

    /// A seat that somebody at this device has handed to a computer, and could take back.
    pub fn own_handed_over(&self) -> Option<Seat> {
        let mut here = self.seating.here.iter().copied();
        here.find(|&seat| self[seat].is_handed_over() && self.is_playing(seat))
    }

    pub fn evening(&self) -> &Evening {
        &self.seating.evening
    }

    /// The person who plays this seat in its holder's place.
    pub fn substitute(&self, seat: Seat) -> Option<&Member> {
        let holder = self.evening().member_at(seat)?;
        self.evening().member(holder.played_by()).filter(|player| player.id != holder.id)
    }

    /// Which game of the evening this is, counted from 1.
    pub fn game_number(&self) -> u32 {
        self.evening().games.saturating_add(self.view.public().winner().is_none().into())
    }

    pub fn wins(&self, seat: Seat) -> u32 {
        self.evening().member_at(seat).map_or(0, |member| member.wins)
    }

    /// Whether this seat has won a game this evening, and nobody has won more.
    pub fn is_champion(&self, seat: Seat) -> bool {
        let wins = self.wins(seat);
        wins > 0 && self.evening().members.iter().all(|other| other.wins <= wins)
    }
}

impl<V> Deref for Table<V> {
    type Target = V;

    fn deref(&self) -> &V {
        &self.view
    }
}

impl<V: Shared> Index<Seat> for Table<V> {
    type Output = SeatView;

    fn index(&self, seat: Seat) -> &SeatView {
        &self.view.public().seats()[seat.index()]
    }
}
