use game_logic::{Action, PublicView, Seat, Unicode};
use rand::Rng;

use crate::{
    AnyGame, AnyView, Asker, Cup, Declined, Ending, Evening, EveningId, MemberId, Newcomer,
    NextGame, Occasion, Request, Situation, Step, Substitution, Venue,
};

/// An evening, and its present game with all of its secrets.
#[derive(Clone, Debug)]
pub struct Referee {
    pub(crate) occasion: Occasion,
    pub(crate) evening: Evening,
    pub(crate) game: Option<AnyGame>,
}

/// What the referee borrows from the program around it.
pub struct Outside<'a> {
    pub unicode: &'a dyn Unicode,
    pub random: &'a mut dyn Rng,
}

/// Something that a request did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// The members, who plays which seat, or the next game's settings.
    Arranged,
    Started,
    Played(Step),
    /// A secret pick was changed, which has to be saved and nothing more.
    Repicked,
    /// The game is over, and is in the score.
    Finished(Ending),
    /// The game was dropped for the lobby.
    Ended,
}

impl Referee {
    /// An evening with no members yet.
    pub fn new(id: EveningId, next_game: impl Into<NextGame>) -> Self {
        let evening = Evening { id, next_game: next_game.into(), ..Evening::default() };
        Self { occasion: Occasion::Evening, evening, game: None }
    }

    /// Goes on from what was stored. `None` if the parts do not belong together.
    pub fn restore(occasion: Occasion, evening: Evening, game: Option<AnyGame>) -> Option<Self> {
        let view = game.as_ref().map(AnyGame::view);
        let suits = match occasion {
            Occasion::Evening => true,
            Occasion::Rung(_) => view.is_some(),
            Occasion::Daily(_) => view.and_then(AnyView::showdown).is_some_and(daily::is_a_try),
        };
        let seats = view.map_or(0, |view| view.seats().len());
        (suits && evening.fits(seats)).then_some(Self { occasion, evening, game })
    }

    pub const fn occasion(&self) -> Occasion {
        self.occasion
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

    pub fn situation<'a>(&'a self, venue: &'a Venue) -> Situation<'a> {
        Situation { occasion: self.occasion, evening: &self.evening, view: self.view(), venue }
    }

    /// Lists a player who is not a member yet, and so cannot ask.
    pub fn admit(
        &mut self,
        newcomer: &Newcomer,
        unicode: &dyn Unicode,
    ) -> Result<MemberId, Declined> {
        self.evening.add(newcomer, unicode)
    }

    /// A declined request changes nothing.
    pub fn ask(
        &mut self,
        asker: Asker,
        request: &Request,
        venue: &Venue,
        outside: &mut Outside,
    ) -> Result<Vec<Change>, Declined> {
        self.situation(venue).check(asker, request)?;
        match *request {
            Request::Act(_, action) => return self.act(asker, action, venue),
            Request::GiveSeat { seat, to, .. } => return Ok(self.give_seat(seat, to)),
            Request::Pick(_, seat, pick) => return self.pick(seat, pick, venue),
            Request::ComputerMove(_) => return self.play_computers(),
            Request::Start { .. } | Request::Replay(_) => return self.start(venue, outside.random),
            Request::EndGame(_) => {
                let last = self.game.as_ref().and_then(|game| game.view().showdown());
                self.evening.cup = Cup::left_after(&self.evening, last);
                self.clear_seats();
                return Ok(vec![Change::Ended]);
            }
            Request::Remove(id) => return Ok(self.remove(id, asker, venue)),
            Request::Set(setting) => self.evening.next_game = self.evening.next_game.with(setting),
            Request::SkipIntro(_) => self.evening.is_intro_skipped = true,
            Request::SetClock(clock) => self.evening.clock = Some(clock),
            Request::Add(ref entrant) => {
                _ = self.admit(&entrant.clone().into(), outside.unicode)?;
            }
            Request::AddComputer { .. } => _ = self.evening.add_computer(outside.unicode)?,
            Request::MoveUp { member, past } => self.evening.swap(member, past),
            Request::Shuffle => self.evening.shuffle(outside.random),
        }
        Ok(vec![Change::Arranged])
    }

    /// A member's phone is in touch again, so a computer that somebody else put in the seat that
    /// they play stands up. Somebody who handed over by choice has to ask.
    pub fn welcome_back(&mut self, id: MemberId) -> Vec<Change> {
        let was_imposed = |&seat: &Seat| {
            let hand_over = self.view().and_then(|view| view.last_hand_over(seat));
            hand_over.is_some_and(|at| self.evening.imposed.contains(&at))
        };
        let seat = self.evening.seat_played_by(id).filter(was_imposed);
        // Refused unless the computer still has it.
        seat.and_then(|seat| self.play(Action::TakeBack(seat)).ok()).unwrap_or_default()
    }

    fn act(
        &mut self,
        asker: Asker,
        action: Action,
        venue: &Venue,
    ) -> Result<Vec<Change>, Declined> {
        match action {
            Action::Leave(seat) | Action::HandOver(seat, _) | Action::TakeBack(seat)
                if venue.is_room() && !self.situation(venue).is_played_by(asker, seat) =>
            {
                self.impose(action)
            }
            _ => self.play(action),
        }
    }

    /// Plays an action that the seat's own player did not ask for, and notes that.
    pub(crate) fn impose(&mut self, action: Action) -> Result<Vec<Change>, Declined> {
        let at = self.view().map_or(0, |view| view.events());
        let changes = self.play(action)?;
        self.evening.imposed.push(at);
        Ok([Change::Arranged].into_iter().chain(changes).collect())
    }

    /// Both people keep their own name and wins.
    fn give_seat(&mut self, seat: Seat, player: MemberId) -> Vec<Change> {
        self.substitute(seat, player);
        // Refused unless a computer has the seat.
        self.play(Action::TakeBack(seat)).into_iter().flatten().chain([Change::Arranged]).collect()
    }

    fn substitute(&mut self, seat: Seat, player: MemberId) {
        let after = self.view().map_or(0, |view| view.events());
        self.evening.substitutions.push(Substitution { after, seat, player });
    }

    /// A seat stays in the game for as long as its holder or a substitute is in the room.
    fn remove(&mut self, id: MemberId, asker: Asker, venue: &Venue) -> Vec<Change> {
        let mut changes = Vec::new();
        let is_under_way = self.view().is_some_and(|view| view.winner().is_none());
        if let Some(seat) = self.evening.seat_played_by(id).filter(|_| is_under_way) {
            match self.evening.holder(seat).filter(|holder| holder.id != id && holder.is_listed) {
                Some(holder) => self.substitute(seat, holder.id),
                // Refused if they are out already.
                None => changes = self.act(asker, Action::Leave(seat), venue).unwrap_or_default(),
            }
        }
        self.evening.unlist(id);
        changes.into_iter().chain([Change::Arranged]).collect()
    }

    pub(crate) fn clear_seats(&mut self) {
        self.game = None;
        self.evening.members.iter_mut().for_each(|member| member.seat = None);
        self.evening.substitutions.clear();
        self.evening.imposed.clear();
        self.evening.is_intro_skipped = false;
        self.evening.forget_the_gone();
    }
}

/// A game's id stands for its secrets, which have no comparison of their own.
impl PartialEq for Referee {
    fn eq(&self, other: &Self) -> bool {
        (self.occasion, &self.evening, self.view())
            == (other.occasion, &other.evening, other.view())
    }
}
