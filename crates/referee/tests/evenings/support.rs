//! A referee with what it borrows. Every request checks that being declined changes nothing.

use game_logic::{showdown::*, *};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use referee::*;

pub const ADA: MemberId = MemberId(1);
pub const BO: MemberId = MemberId(2);
pub const CY: MemberId = MemberId(3);
pub const DI: MemberId = MemberId(4);

pub const A: Seat = Seat::new(0);
pub const B: Seat = Seat::new(1);
pub const C: Seat = Seat::new(2);

pub const ROOM: Venue = Venue::Room { away: Vec::new(), with_host: Vec::new() };
pub const BULLY: Personality = Personality::Bully;

pub fn person(name: &str) -> Entrant {
    Entrant::new(Name::new(name, &UnicodeTables).unwrap())
}

pub fn room_without(away: MemberId) -> Venue {
    Venue::Room { away: vec![away], with_host: Vec::new() }
}

pub fn random(number: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(number)
}

pub struct Party {
    pub referee: Referee,
    pub venue: Venue,
    random: ChaCha8Rng,
}

impl Party {
    pub fn around(referee: Referee, venue: Venue) -> Self {
        Self { referee, venue, random: random(1) }
    }

    /// Ada, Bo and Cy, at the start of a game.
    pub fn playing(venue: Venue) -> Self {
        Self::playing_at(Mode::default(), venue)
    }

    pub fn playing_at(mode: Mode, venue: Venue) -> Self {
        let mut party = Self::around(Referee::new(EveningId(1), mode), venue);
        ["Ada", "Bo", "Cy"].into_iter().for_each(|name| _ = party.admit(name));
        party.start();
        party
    }

    pub fn admit(&mut self, name: &str) -> MemberId {
        self.referee.admit(&person(name).into(), &UnicodeTables).unwrap()
    }

    #[track_caller]
    pub fn ask(&mut self, asker: Asker, request: &Request) -> Result<Vec<Change>, Declined> {
        let state = |it: &Referee| (it.evening().clone(), it.game().map(AnyGame::save));
        let before = state(&self.referee);
        let outside = &mut Outside { unicode: &UnicodeTables, random: &mut self.random };
        let result = self.referee.ask(asker, request, &self.venue, outside);
        if result.is_err() {
            assert_eq!(state(&self.referee), before, "{request:?} was declined");
        }
        result
    }

    #[track_caller]
    pub fn host(&mut self, request: &Request) -> Vec<Change> {
        self.ask(Asker::Host, request).unwrap()
    }

    pub fn to(&self, action: Action) -> Request {
        Request::Act(self.referee.view().unwrap().moment(), action)
    }

    #[track_caller]
    pub fn act(&mut self, action: Action) -> Vec<Change> {
        self.host(&self.to(action))
    }

    #[track_caller]
    pub fn start(&mut self) {
        self.host(&Request::Start { after: self.referee.view().map(|view| view.id()) });
    }

    pub fn add_computer(&self) -> Request {
        Request::AddComputer { beside: self.referee.evening().computers() }
    }

    pub fn give(&self, seat: Seat, to: MemberId) -> Request {
        Request::GiveSeat { game: self.referee.view().unwrap().id(), seat, to }
    }

    /// Ends the game, finished or not, and starts another.
    pub fn start_again(&mut self) {
        self.host(&Request::EndGame(self.referee.view().unwrap().id()));
        self.start();
    }

    pub fn limit(&self) -> Option<TimeLimit> {
        self.referee.situation(&self.venue).time_limit()
    }

    pub fn time_up(&mut self) -> Vec<Change> {
        self.referee.time_up(&self.venue)
    }

    /// Everyone else leaves. Returns whose win it is.
    pub fn win(&mut self, winner: Seat) -> Option<MemberId> {
        let view = self.referee.view().unwrap();
        let others = view.seats().iter().filter(|it| it.is_in_play() && it.seat() != winner);
        let others: Vec<_> = others.map(SeatView::seat).collect();
        let last = others.into_iter().flat_map(|seat| self.act(Action::Leave(seat))).last();
        let Some(Change::Finished(ending)) = last else { panic!("it ended in {last:?}") };
        assert_eq!(self.referee.view().unwrap().winner(), Some(winner));
        ending.winners.first().copied()
    }

    pub fn view(&self) -> &View {
        self.referee.view().unwrap().turns().unwrap()
    }

    pub fn seated(&self) -> Vec<&str> {
        self.view().seats().iter().map(|seat| seat.name().as_str()).collect()
    }

    pub fn score(&self) -> Vec<(&str, u32)> {
        let score = self.referee.evening().score();
        score.into_iter().map(|member| (member.entrant.name.as_str(), member.wins)).collect()
    }
}

impl Party {
    pub fn showdown() -> Self {
        Self::playing_at(Mode::Showdown, ROOM)
    }

    pub fn rounds(&self) -> &ShowdownView {
        self.referee.view().unwrap().showdown().unwrap()
    }

    pub fn last_round(&self) -> &Round {
        self.rounds().rounds().next_back().unwrap()
    }

    pub fn to_pick(&self, seat: Seat, pick: Pick) -> Request {
        Request::Pick(self.rounds().moment(), seat, pick)
    }

    #[track_caller]
    pub fn pick(&mut self, seat: Seat, pick: Pick) -> Vec<Change> {
        self.host(&self.to_pick(seat, pick))
    }

    pub fn play_round(&mut self, picks: [Pick; 3]) {
        [A, B, C].into_iter().zip(picks).for_each(|(seat, pick)| _ = self.pick(seat, pick));
    }
}
