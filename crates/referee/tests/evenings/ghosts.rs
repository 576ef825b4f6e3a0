//! How long a round waits for the dead.

use game_logic::{PublicView, showdown::Pick};
use referee::*;

use crate::support::*;

/// Ada and Bo have beaten Cy to death, and play on.
fn haunted() -> Party {
    let mut party = Party::showdown();
    for _ in 0..100 {
        while party.rounds().in_play().count() == 3 {
            party.play_round([Pick::Jab(C), Pick::Jab(C), Pick::Counter]);
        }
        if party.rounds().is_ghost(C) && party.rounds().winner().is_none() {
            return party;
        }
        party.start_again();
    }
    panic!("Cy never died");
}

#[test]
fn a_ghost_holds_a_round_up_for_five_seconds_and_then_makes_no_guess() {
    for (clock, with_host) in MoveClock::ALL.map(|it| [(it, vec![]), (it, vec![CY])]).concat() {
        let mut party = haunted();
        party.venue = Venue::Room { away: Vec::new(), with_host };
        party.host(&Request::SetClock(clock));
        party.pick(A, Pick::Counter);
        assert_eq!(party.limit().map(|it| it.seconds), clock.seconds(), "Bo has all of his time");
        party.pick(B, Pick::Counter);
        assert_eq!(
            party.limit(),
            Some(TimeLimit { wait: Wait::Guesses { restarts: 0 }, seconds: 5 })
        );
        party.time_up();
        let round = party.last_round();
        assert_eq!(round.picks, [Some(Pick::Counter), Some(Pick::Counter), None]);
        assert_eq!(round.dozed, []);
    }
}

#[test]
fn a_ghost_who_has_to_be_passed_the_device_gets_a_whole_clock() {
    for clock in MoveClock::ALL {
        let mut party = haunted();
        party.venue = Venue::Room { away: Vec::new(), with_host: vec![BO, CY] };
        party.host(&Request::SetClock(clock));
        [A, B].into_iter().for_each(|seat| _ = party.pick(seat, Pick::Counter));
        let whole =
            |seconds| TimeLimit { wait: Wait::SharedGuess { seat: C, restarts: 0 }, seconds };
        assert_eq!(party.limit(), clock.seconds().map(whole));
        let rounds = party.rounds().rounds_played();
        party.time_up();
        assert_eq!(party.rounds().rounds_played() > rounds, clock != MoveClock::Off);
    }
}
