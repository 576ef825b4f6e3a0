//! A referee with what it borrows. Every request checks that being declined changes nothing.

use game_logic::*;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use referee::*;

pub const ADA: MemberId = MemberId(1);
pub const BO: MemberId = MemberId(2);
pub const CY: MemberId = MemberId(3);
pub const DI: MemberId = MemberId(4);

pub const A: Seat = Seat::new(0);
pub const B: Seat = Seat::new(1);
pub const C: Seat = Seat::new(2);

pub const ROOM: Venue = Venue::Room { away: &[] };
pub const BULLY: Personality = Personality::Bully;

pub fn person(name: &str) -> Entrant {
    Entrant::new(Name::new(name, &UnicodeTables).unwrap())
}

pub struct Party {
    pub referee: Referee,
    pub venue: Venue<'static>,
    random: ChaCha8Rng,
}

impl Party {
    /// Ada, Bo and Cy, at the start of a game.
    pub fn playing(venue: Venue<'static>) -> Self {
        Self::playing_at(Mode::default(), venue)
    }

    pub fn playing_at(mode: Mode, venue: Venue<'static>) -> Self {
        let referee = Referee::new(EveningId(1), mode);
        let mut party = Self { referee, venue, random: ChaCha8Rng::seed_from_u64(1) };
        ["Ada", "Bo", "Cy"].into_iter().for_each(|name| _ = party.admit(name));
        party.start();
        party
    }

    pub fn admit(&mut self, name: &str) -> MemberId {
        self.referee.admit(&person(name), &UnicodeTables).unwrap()
    }

    #[track_caller]
    pub fn ask(&mut self, asker: Asker, request: &Request) -> Result<Vec<Change>, Declined> {
        let state = |it: &Referee| (it.evening().clone(), it.game().map(AnyGame::save));
        let before = state(&self.referee);
        let outside = &mut Outside { unicode: &UnicodeTables, random: &mut self.random };
        let result = self.referee.ask(asker, request, self.venue, outside);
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

    /// Everyone else leaves. Returns the seat that is credited.
    pub fn win(&mut self, winner: Seat) -> Option<Seat> {
        let others = self.view().seats().iter().filter(|it| it.is_in_play() && it.seat() != winner);
        let others: Vec<_> = others.map(SeatView::seat).collect();
        let last = others.into_iter().flat_map(|seat| self.act(Action::Leave(seat))).last();
        let Some(Change::Finished(ending)) = last else { panic!("it ended in {last:?}") };
        assert_eq!(ending.view.winner(), Some(winner));
        ending.credited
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
