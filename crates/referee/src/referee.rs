use game_logic::{Action, Entrant, PublicView, Seat, Unicode};
use rand::Rng;

use crate::{
    AnyGame, AnyView, Asker, Declined, Evening, EveningId, MemberId, Mode, OwnedView, Request, Step,
};

/// An evening, and its present game with all of its secrets.
#[derive(Clone, Debug)]
pub struct Referee {
    pub(crate) evening: Evening,
    pub(crate) game: Option<AnyGame>,
}

/// What the referee borrows from the program around it.
pub struct Outside<'a> {
    pub unicode: &'a dyn Unicode,
    pub random: &'a mut dyn Rng,
}

/// Where the members are.
#[derive(Clone, Copy)]
pub enum Venue<'a> {
    OnePhone,
    Room {
        /// The members whose phones are out of touch.
        away: &'a [MemberId],
    },
}

impl Venue<'_> {
    pub(crate) fn is_away(self, id: MemberId) -> bool {
        matches!(self, Self::Room { away } if away.contains(&id))
    }
}

/// Something that a request did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// The members or the next game's settings.
    Arranged,
    Started,
    Played(Step),
    /// A secret pick was changed, which has to be saved and nothing more.
    Repicked,
    /// The game was won, and is in the score.
    Finished(Box<Ending>),
    /// The game was dropped for the lobby.
    Ended,
}

/// A game as it ended, and whose doing that was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub view: OwnedView,
    /// The winning seat, if its own holder played it. A stand-in's win is nobody's.
    pub credited: Option<Seat>,
    /// The seats that another person was playing.
    pub substituted: Vec<Seat>,
}

impl Referee {
    /// An evening with no members yet.
    pub fn new(id: EveningId, mode: impl Into<Mode>) -> Self {
        Self { evening: Evening { id, mode: mode.into(), ..Evening::default() }, game: None }
    }

    /// Goes on from what was stored. `None` if the two do not belong together.
    pub fn restore(evening: Evening, game: Option<AnyGame>) -> Option<Self> {
        let seats = game.as_ref().map_or(0, |game| game.view().seats().len());
        evening.fits(seats).then_some(Self { evening, game })
    }

    pub const fn evening(&self) -> &Evening {
        &self.evening
    }

    /// For saving. Everything else uses the [`view`](Self::view).
    pub const fn game(&self) -> Option<&AnyGame> {
        self.game.as_ref()
    }

    pub fn view(&self) -> Option<AnyView<'_>> {
        self.game.as_ref().map(AnyGame::view)
    }

    /// Lists a player who is not a member yet, and so cannot ask.
    pub fn admit(
        &mut self,
        entrant: &Entrant,
        unicode: &dyn Unicode,
    ) -> Result<MemberId, Declined> {
        self.evening.add(entrant, unicode)
    }

    /// Checks the asker, then the moment, then the rules. A declined request changes nothing.
    pub fn ask(
        &mut self,
        asker: Asker,
        request: &Request,
        venue: Venue,
        outside: &mut Outside,
    ) -> Result<Vec<Change>, Declined> {
        if request.is_late(self.view().map(|view| view.moment())) {
            return Err(Declined::Late);
        }
        if !self.allows(asker, request, venue) {
            return Err(Declined::NotAllowed);
        }
        match *request {
            Request::Act(_, action) => return self.act(asker, action),
            Request::GiveSeat { seat, to, .. } => return self.give_seat(seat, to),
            Request::Pick(_, seat, pick) => return self.pick(seat, pick),
            Request::ComputerMove(_) => return self.play_computers(),
            Request::Start { .. } => return self.start(venue, outside.random),
            Request::EndGame(_) => {
                self.clear_seats();
                return Ok(vec![Change::Ended]);
            }
            Request::Remove(id) => return Ok(self.remove(id)),
            Request::SetMode(mode) => self.evening.mode = mode,
            Request::SetClock(clock) => self.evening.clock = Some(clock),
            Request::Add(ref entrant) => _ = self.evening.add(entrant, outside.unicode)?,
            Request::AddComputer => _ = self.evening.add_computer(outside.unicode)?,
            Request::MoveUp(id) => self.evening.move_up(id),
            Request::Shuffle => self.evening.shuffle(outside.random),
        }
        Ok(vec![Change::Arranged])
    }

    fn remove(&mut self, id: MemberId) -> Vec<Change> {
        let played = self.evening.seat_played_by(id).filter(|&seat| {
            self.evening.member_at(seat).is_some_and(|holder| holder.id == id || !holder.is_listed)
        });
        // Refused if they are out already, or the game is over.
        let leaving = played.and_then(|seat| self.play(Action::Leave(seat)).ok());
        self.evening.unlist(id);
        leaving.into_iter().flatten().chain([Change::Arranged]).collect()
    }

    pub(crate) fn clear_seats(&mut self) {
        self.game = None;
        for member in &mut self.evening.members {
            (member.seat, member.cover) = (None, None);
        }
        self.evening.forget_the_gone();
    }
}

/// A game's id stands for its secrets, which have no comparison of their own.
impl PartialEq for Referee {
    fn eq(&self, other: &Self) -> bool {
        self.evening == other.evening && self.view() == other.view()
    }
}
