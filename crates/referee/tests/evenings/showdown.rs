//! Picks, the round's clock and the length of its showing.

use game_logic::{showdown::*, *};
use rand::{SeedableRng, rngs::ChaCha8Rng};
use referee::*;

use crate::support::*;

impl Party {
    fn showdown() -> Self {
        Self::playing_at(Mode::Showdown, ROOM)
    }

    /// Ada and Bo have beaten Cy to death, and play on.
    fn haunted() -> Self {
        let mut party = Self::showdown();
        for _ in 0..100 {
            while party.rounds().in_play().count() == 3 {
                party.play_round([Pick::Jab(C), Pick::Jab(C), Pick::Counter]);
            }
            if party.rounds().is_ghost(C) && party.rounds().winner().is_none() {
                return party;
            }
            party.host(&Request::EndGame(party.rounds().id()));
            party.start();
        }
        panic!("Cy never died");
    }

    fn rounds(&self) -> &ShowdownView {
        self.referee.view().unwrap().showdown().unwrap()
    }

    fn last_round(&self) -> &Round {
        self.rounds().rounds().next_back().unwrap()
    }

    #[track_caller]
    fn pick(&mut self, seat: Seat, pick: Pick) -> Vec<Change> {
        self.host(&Request::Pick(self.rounds().moment(), seat, pick))
    }

    fn play_round(&mut self, picks: [Pick; 3]) {
        [A, B, C].into_iter().zip(picks).for_each(|(seat, pick)| _ = self.pick(seat, pick));
    }

    fn limit(&self) -> Option<u32> {
        self.referee.time_limit().map(|limit| limit.milliseconds)
    }

    fn wait(&self) -> Wait {
        self.referee.time_limit().unwrap().wait
    }
}

fn showing(round: &Round, is_last: bool) -> u32 {
    Scene::all(round, is_last).iter().map(Scene::milliseconds).sum()
}

#[test]
fn a_pick_can_be_changed_until_the_last_one_closes_the_round() {
    let mut party = Party::showdown();
    let picked = Change::Played(Step::Showdown(ShowdownStep::Picked(A)));
    assert_eq!(party.pick(A, Pick::Jab(B)), [picked]);
    party.pick(B, Pick::Counter);
    assert_eq!(party.pick(A, Pick::Smash(C)), [Change::Repicked]);
    let late = Request::Pick(party.rounds().moment(), A, Pick::Counter);
    party.pick(C, Pick::Jab(A));
    assert_eq!(party.last_round().picks, [Pick::Smash(C), Pick::Counter, Pick::Jab(A)].map(Some));
    assert_eq!(party.ask(Asker::Guest(ADA), &late), Err(Declined::Late));
}

#[test]
fn a_guest_picks_for_its_own_seat_alone_and_nobody_closes_a_round_early() {
    let mut party = Party::showdown();
    let now = party.rounds().moment();
    let for_ada = Request::Pick(now, A, Pick::Counter);
    for asker in [Asker::Guest(BO), Asker::Captain(BO)] {
        assert_eq!(party.ask(asker, &for_ada), Err(Declined::NotAllowed));
    }
    for request in [
        Request::Pick(now, A, Pick::Jab(A)),
        Request::Pick(now, A, Pick::Jab(Seat::new(3))),
        Request::Pick(now, A, Pick::Guess(B, Move::Jab)),
        Request::Act(now, Action::Attack(B)),
        Request::ComputerMove(now),
    ] {
        assert!(party.ask(Asker::Host, &request).is_err(), "{request:?}");
    }
    party.ask(Asker::Guest(ADA), &for_ada).unwrap();
}

#[test]
fn the_clock_is_twenty_seconds_after_the_lesson_or_the_showing() {
    let mut party = Party::showdown();
    assert_eq!(party.limit(), Some(LESSON_MILLISECONDS + 20_000));
    party.play_round([Pick::Counter; 3]);
    assert_eq!(party.limit(), Some(showing(party.last_round(), false) + 20_000));
    party.host(&Request::EndGame(party.rounds().id()));
    party.start();
    assert_eq!(party.limit(), Some(20_000), "only the first has a lesson");
    party.host(&Request::SetClock(MoveClock::Off));
    assert_eq!(party.limit(), None);
}

#[test]
fn when_time_is_up_a_wildcard_picks_for_whoever_has_not() {
    let mut party = Party::showdown();
    let wait = party.wait();
    party.pick(B, Pick::Smash(A));
    party.referee.time_up(wait);
    let round = party.last_round();
    assert_eq!((round.picks[1], &round.dozed[..]), (Some(Pick::Smash(A)), &[A, C][..]));
    assert_eq!(party.referee.time_up(wait), [], "that was the last round's clock");
}

#[test]
fn a_ghost_holds_a_round_up_for_five_seconds_and_then_makes_no_guess() {
    for clock in MoveClock::ALL {
        let mut party = Party::haunted();
        party.host(&Request::SetClock(clock));
        party.pick(A, Pick::Counter);
        assert!(party.limit().is_none_or(|limit| limit > 20_000), "Bo has all of his time");
        party.pick(B, Pick::Counter);
        assert_eq!(party.limit(), Some(5_000));
        party.referee.time_up(party.wait());
        let round = party.last_round();
        assert_eq!(round.picks, [Some(Pick::Counter), Some(Pick::Counter), None]);
        assert_eq!(round.dozed, []);
    }
}

#[test]
fn a_pick_that_is_handed_back_gets_a_new_clock() {
    let mut party = Party::showdown();
    let first = party.wait();
    party.pick(A, Pick::Jab(C));
    party.act(Action::Leave(C));
    assert_eq!(party.rounds().awaited().collect::<Vec<_>>(), [A, B]);
    assert_eq!((party.referee.time_up(first), party.limit()), (vec![], Some(20_000)));
}

#[test]
fn a_win_counts_once_in_the_evenings_score() {
    let mut party = Party::showdown();
    let mut changes = Vec::new();
    while let Some(limit) = party.referee.time_limit() {
        changes.extend(party.referee.time_up(limit.wait));
    }
    let winner = party.rounds()[party.rounds().winner().unwrap()].name().as_str();
    assert_eq!((party.score(), party.referee.evening().games), (vec![(winner, 1)], 1));
    assert_eq!(changes.iter().filter(|it| matches!(it, Change::Finished(_))).count(), 1);
}

/// In milliseconds, for every round of some games among Wildcards.
fn showings(players: usize) -> Vec<u32> {
    let wildcard = person("Wildcard").with_computer(Some(Personality::Wildcard));
    let (random, mut lengths) = (&mut ChaCha8Rng::seed_from_u64(1), Vec::new());
    for _ in 0..500 {
        let referee =
            Referee::starting_with(vec![wildcard.clone(); players], Mode::Showdown, random);
        let mut game = referee.unwrap().game().cloned().unwrap().showdown().unwrap();
        while game.view().winner().is_none() {
            let round = game.close(game.view().moment()).unwrap().round().unwrap().clone();
            lengths.push(showing(&round, game.view().winner().is_some()));
        }
    }
    lengths
}

#[test]
fn a_showing_takes_about_eight_seconds_with_eight_and_never_fifteen() {
    let eight = showings(8);
    let mean = eight.iter().sum::<u32>() / eight.len() as u32;
    let longest = [2, 4, 8, 12, 30].into_iter().flat_map(showings).max().unwrap();
    println!("{mean} ms with eight, and at most {longest} ms");
    assert!((7_000..=9_000).contains(&mean) && longest <= 15_000);
}
