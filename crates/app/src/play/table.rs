use std::{
    ops::{Deref, Index},
    rc::Rc,
};

use daily::Day;
use game_logic::{PublicView, Seat, SeatView, View, showdown::ShowdownView};
use referee::{
    AnyView, Asker, ByKind, Evening, Member, MemberId, Occasion, OwnedView, Request, Situation,
    Standings, TimeLimit, Venue,
};

/// A game's public view, as this device sees it. It is cheap to clone and to compare.
#[derive(Clone, Debug, PartialEq)]
pub struct Table<V = Rc<View>> {
    pub(super) view: V,
    pub(super) seating: Rc<Seating>,
    /// Whether this device takes the present turn, whoever's it is.
    pub(super) is_standing_in: bool,
}

pub type RoundTable = Table<Rc<ShowdownView>>;
pub type AnyTable = Table<EitherView>;
type EitherView = ByKind<Rc<View>, Rc<ShowdownView>>;

/// Who is at a table, and who this device is to its referee.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Seating {
    occasion: Occasion,
    evening: Evening,
    venue: Venue,
    /// `None` on a device that only watches.
    asker: Option<Asker>,
    /// The seats of those who play on this device, which every card asks about.
    here: Vec<Seat>,
    /// The Daily's opponents who have been named.
    unmasked: Vec<Seat>,
}

impl Seating {
    pub fn new(
        view: AnyView,
        occasion: Occasion,
        evening: Evening,
        venue: Venue,
        asker: Option<Asker>,
    ) -> Self {
        let situation = Situation { occasion, evening: &evening, view: Some(view), venue: &venue };
        let is_here = |&seat: &Seat| asker.is_some_and(|asker| situation.is_played_by(asker, seat));
        let here = view.seats().iter().map(SeatView::seat).filter(is_here).collect();
        Self { occasion, evening, venue, asker, here, unmasked: Vec::new() }
    }

    #[must_use]
    pub fn with_unmasked(self, unmasked: Vec<Seat>) -> Self {
        Self { unmasked, ..self }
    }
}

/// A view that a table can hold.
pub trait TableView: Clone {
    fn any(&self) -> EitherView;
    fn public(&self) -> &dyn PublicView;
    fn as_any_view(&self) -> AnyView<'_>;
}

impl TableView for Rc<View> {
    fn any(&self) -> EitherView {
        ByKind::Turns(self.clone())
    }

    fn as_any_view(&self) -> AnyView<'_> {
        ByKind::Turns(self)
    }

    fn public(&self) -> &dyn PublicView {
        &**self
    }
}

impl TableView for Rc<ShowdownView> {
    fn any(&self) -> EitherView {
        ByKind::Showdown(self.clone())
    }

    fn as_any_view(&self) -> AnyView<'_> {
        ByKind::Showdown(self)
    }

    fn public(&self) -> &dyn PublicView {
        &**self
    }
}

impl TableView for EitherView {
    fn any(&self) -> EitherView {
        self.clone()
    }

    fn as_any_view(&self) -> AnyView<'_> {
        self.borrowed()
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
            view: same_view.cloned().unwrap_or_else(|| shared(view.owned())),
            seating: same_seating.cloned().unwrap_or_else(|| Rc::new(seating)),
            is_standing_in: false,
        }
    }

    /// As it stood before its latest turn or round.
    pub(super) fn rewound(&self) -> Option<Self> {
        let mut earlier = self.with(shared(self.view.rewound()?));
        earlier.follow_seating(self);
        Some(earlier)
    }

    pub fn split(&self) -> ByKind<Table, RoundTable> {
        match self.view.clone() {
            ByKind::Turns(view) => ByKind::Turns(self.with(view)),
            ByKind::Showdown(view) => ByKind::Showdown(self.with(view)),
        }
    }
}

fn shared(view: OwnedView) -> EitherView {
    match view {
        ByKind::Turns(view) => ByKind::Turns(Rc::new(view)),
        ByKind::Showdown(view) => ByKind::Showdown(Rc::new(view)),
    }
}

impl RoundTable {
    /// Whether this is the same game as that, with nothing taken back.
    pub(super) fn goes_on_from(&self, before: &Self) -> bool {
        Rc::ptr_eq(&self.view, &before.view)
            || (self.id() == before.id() && self.history().starts_with(before.history()))
    }
}

impl<V: TableView> Table<V> {
    pub fn any(&self) -> AnyTable {
        self.with(self.view.any())
    }

    fn with<Other>(&self, view: Other) -> Table<Other> {
        Table { view, seating: self.seating.clone(), is_standing_in: self.is_standing_in }
    }

    /// The same game, for someone who has no seat in it.
    pub fn for_onlookers(&self) -> Self {
        let (occasion, evening) = (self.seating.occasion, self.evening().clone());
        let seating = Seating { occasion, evening, ..Seating::default() };
        Self { seating: Rc::new(seating), ..self.clone() }
    }

    /// Takes in who is at a later table of this game, and who runs it. The game and the score stay
    /// as they are, since they have yet to be shown.
    pub(super) fn follow_seating(&mut self, later: &Self) {
        let Seating { occasion, evening, venue, asker, unmasked, .. } = &*later.seating;
        let evening = evening.before_counting(later.view.as_any_view());
        let seating =
            Seating::new(self.view.as_any_view(), *occasion, evening, venue.clone(), *asker)
                .with_unmasked(unmasked.clone());
        if seating != *self.seating {
            self.seating = Rc::new(seating);
        }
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

    /// Whether this member has the device to themselves, whoever plays their seat.
    pub fn is_only_one_here(&self, id: MemberId) -> bool {
        let evening = self.evening();
        let has_part = |it: &&Member| it.seat.is_some() || evening.seat_played_by(it.id).is_some();
        evening
            .members
            .iter()
            .filter(|it| self.is_here(it))
            .filter(has_part)
            .map(|it| it.id)
            .eq([id])
    }

    /// Whether this member is a person at this device.
    pub fn is_here(&self, member: &Member) -> bool {
        let Seating { venue, asker, .. } = &*self.seating;
        member.is_person() && asker.is_some_and(|asker| venue.is_with(asker, member.id))
    }

    pub fn is_away(&self, seat: Seat) -> bool {
        self.situation().is_away(seat)
    }

    pub fn is_in_room(&self) -> bool {
        self.seating.venue.is_room()
    }

    pub fn daily(&self) -> Option<Day> {
        self.seating.occasion.day()
    }

    pub fn is_masked(&self, seat: Seat) -> bool {
        self.has_habit(seat) && !self.seating.unmasked.contains(&seat)
    }

    /// Whether this seat plays by a habit, and not by its personality.
    pub fn has_habit(&self, seat: Seat) -> bool {
        self.seating.occasion.has_habit(seat)
    }

    /// The rung of the solo ladder that this is.
    pub fn rung(&self) -> Option<usize> {
        self.seating.occasion.rung()
    }

    /// The Daily's fight ends once its player is out for good, with or without a winner.
    pub fn is_over(&self) -> bool {
        self.seating.occasion.is_over(self.view.as_any_view())
    }

    pub fn is_in_cup(&self) -> bool {
        self.view.as_any_view().showdown().is_some_and(|view| view.cup().is_some())
    }

    /// With the points of this game so far.
    pub fn standings(&self) -> Option<Standings> {
        Standings::of(self.evening(), Some(self.view.as_any_view().showdown()?))
    }

    pub(crate) fn waits_to_be_shown(&self) -> bool {
        self.situation().waits_to_be_shown()
    }

    pub(super) fn has_intro(&self) -> bool {
        self.situation().has_intro()
    }

    pub fn time_limit(&self) -> Option<TimeLimit> {
        self.situation().time_limit()
    }

    /// Whether this seat's player is one of several at the host's device.
    pub fn shares_a_device(&self, seat: Seat) -> bool {
        self.situation().shares_a_device(seat)
    }

    /// Whether the referee would grant this device that request, at this table.
    pub(crate) fn allows(&self, request: &Request) -> bool {
        self.seating.asker.is_some_and(|asker| self.situation().check(asker, request).is_ok())
    }

    fn situation(&self) -> Situation<'_> {
        let Seating { occasion, evening, venue, .. } = &*self.seating;
        Situation { occasion: *occasion, evening, view: Some(self.view.as_any_view()), venue }
    }

    /// Whether this seat still has moves to make.
    pub fn is_playing(&self, seat: Seat) -> bool {
        self.view.as_any_view().is_playing(seat)
    }

    /// A seat that somebody at this device has handed to a computer, and could take back.
    pub fn own_handed_over(&self) -> Option<Seat> {
        let mut here = self.seating.here.iter().copied();
        here.find(|&seat| self[seat].is_handed_over() && self.is_playing(seat))
    }

    pub fn evening(&self) -> &Evening {
        &self.seating.evening
    }

    /// A seat whose holder is at this device while somebody else plays it.
    pub fn lent_seat(&self) -> Option<Seat> {
        let evening = self.evening();
        let own = evening.members.iter().filter(|it| self.is_here(it));
        own.filter_map(|member| member.seat)
            .find(|&seat| evening.substitute(seat).is_some() && self.is_playing(seat))
    }

    /// Which game of the evening this is, counted from 1.
    pub fn game_number(&self) -> u32 {
        self.evening().games.saturating_add(self.view.public().winner().is_none().into())
    }

    pub fn wins(&self, seat: Seat) -> u32 {
        self.evening().holder(seat).map_or(0, |member| member.wins)
    }

    /// Whether this seat has won a game this evening, and nobody has won more.
    pub fn has_most_wins(&self, seat: Seat) -> bool {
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

impl<V: TableView> Index<Seat> for Table<V> {
    type Output = SeatView;

    fn index(&self, seat: Seat) -> &SeatView {
        &self.view.public().seats()[seat.index()]
    }
}
