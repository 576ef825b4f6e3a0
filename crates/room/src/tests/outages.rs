//! The end of a clock, while the host's own network fails without a word.

use game_logic::{Action, Event, Moment, PublicView, Seat, showdown::Pick};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use referee::{ByKind, MoveClock, Request};

use super::{network::Outage, support::*, world::*};
use crate::*;

const ADA: Seat = Seat::new(0);
const BO: Seat = Seat::new(1);
const CASES: u64 = 300;

/// What Ada does, whose move is the only one that is awaited.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Conduct {
    /// She moves this long after the outage begins, or else as her countdown is about to end.
    Moves(u64),
    Dawdles,
    IsGone,
}

#[derive(Debug)]
struct Case {
    is_showdown: bool,
    relays: usize,
    round_trip: u64,
    outage: Outage,
    length: u64,
    /// What the host's clock shows as it begins.
    left: u64,
    conduct: Conduct,
}

impl Case {
    fn draw(number: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(number);
        // The short ones are the hard ones, since the host may not notice them.
        let length = TICK * rng.random_range(4..=if number.is_multiple_of(6) { 240 } else { 32 });
        Self {
            is_showdown: rng.random(),
            relays: rng.random_range(1..=2),
            round_trip: rng.random_range(0..=5) * 200,
            outage: Outage::ALL[rng.random_range(0..3)],
            length,
            left: TICK * rng.random_range(0..=32),
            conduct: match number % 5 {
                0 => Conduct::Dawdles,
                1 => Conduct::IsGone,
                _ => Conduct::Moves(rng.random_range(0..length + 8_000)),
            },
        }
    }

    /// Up to the moment at which the outage begins.
    fn set_up(&self, number: u64) -> World {
        let mut world = World::new(&[], self.relays, number);
        ["Ada", "Bo"].into_iter().for_each(|name| _ = world.join(name));
        world.ask(&Request::SetClock(MoveClock::Short));
        world.network.round_trip = self.round_trip;
        if self.is_showdown {
            world.start_showdown();
            world.run(1_000);
            world.pick(1, Pick::Counter);
        } else {
            world.start();
        }
        // Each guest's calls then come at a time of their own.
        for guest in [0, 1] {
            let pause = world.rng.random_range(0..2_000);
            world.run(pause);
            world.guests[guest].react(Reaction::Gasp, world.now);
            world.settle();
        }
        world.frozen.extend((self.conduct == Conduct::IsGone).then_some(0));
        world.run(world.left() - self.left.max(TICK));
        world
    }

    fn request(&self, moment: Moment) -> Request {
        if self.is_showdown {
            Request::Pick(moment, ADA, Pick::Smash(BO))
        } else {
            Request::Act(moment, Action::Attack(BO))
        }
    }
}

fn has_dozed(world: &World) -> bool {
    match world.host.referee().view().unwrap() {
        ByKind::Turns(view) => view.history()[0] == Event::DozedOff(ADA),
        ByKind::Showdown(_) => world.last_round().dozed.contains(&ADA),
    }
}

#[test]
fn a_move_chosen_before_zero_is_always_played_and_an_absent_player_still_dozes() {
    let mut chosen_late = 0;
    for number in 0..CASES {
        let case = Case::draw(number);
        let mut world = case.set_up(number);
        let (moment, begins) = (world.host.referee().view().unwrap().moment(), world.now);
        let shown = |world: &World, guest: usize| {
            let guest = &world.guests[guest];
            let is_current = guest.view().unwrap().moment() == moment;
            guest.countdown().filter(|_| is_current).map_or(0, |it| u64::from(it.milliseconds))
        };
        let (mut has_chosen, mut bo_waited) = (false, 0);
        world.begin_outage(case.outage);
        while world.host.referee().view().unwrap().moment() == moment {
            if let Conduct::Moves(after) = case.conduct
                && (!has_chosen && shown(&world, 0) > 0)
                && (shown(&world, 0) <= TICK || world.now >= begins + after)
            {
                has_chosen = true;
                chosen_late += u64::from(world.left() == 0);
                world.guests[0].wish(Wish::Request(case.request(moment)), world.now);
                world.settle();
            }
            if world.now == begins + case.length {
                world.end_outage();
            }
            world.run(TICK);
            let is_back = world.now > begins + case.length
                && world.guests[1].connection() == Connection::Online;
            bo_waited += TICK * u64::from(is_back && shown(&world, 1) == 0);
            assert!(world.now < begins + case.length + 30_000, "{case:?} is stuck");
        }
        assert_eq!(has_dozed(&world), !has_chosen, "{case:?}");
        if !has_chosen && case.conduct != Conduct::IsGone {
            assert_eq!(shown(&world, 0), 0, "Ada could still have moved in {case:?}");
        }
        assert!(bo_waited <= 12_000, "Bo waited at zero for {bo_waited} ms in {case:?}");
    }
    assert!(chosen_late >= CASES / 10, "only {chosen_late} moves came after the host's zero");
}

#[test]
fn with_no_outage_the_last_call_takes_one_round_trip() {
    for number in 0..20 {
        let conduct = if number % 2 == 0 { Conduct::Dawdles } else { Conduct::IsGone };
        let case = Case { conduct, left: TICK, ..Case::draw(number) };
        let mut world = case.set_up(number);
        let moment = world.host.referee().view().unwrap().moment();
        let wait = if conduct == Conduct::IsGone { 0 } else { case.round_trip };
        world.run(TICK + wait.next_multiple_of(TICK));
        assert!(world.host.referee().view().unwrap().moment() != moment, "{case:?}");
        assert!(has_dozed(&world));
    }
}
