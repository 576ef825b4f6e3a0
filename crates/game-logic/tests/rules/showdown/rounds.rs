//! Each cell of the table, and each boundary.

use Condition::*;
use Pick::{Counter, Guess, Jab, NoGuess, Smash};

use super::*;
use crate::support::{A, B, C, D};

/// Everyone else Jabs at A's Counter, for 20 plus a roll each.
fn pile_on_a(table: &mut Table, rolls: &[u8]) -> Round {
    let mut picks = vec![Jab(A); rolls.len() + 1];
    picks[0] = Counter;
    table.round(&picks, rolls)
}

/// A table of five, whose A died in round 1.
fn with_a_ghost() -> Table {
    let mut table = Table::new(5);
    pile_on_a(&mut table, &[5; 4]);
    table
}

#[test]
fn each_cell_of_the_table_deals_what_it_says() {
    let (by, on) = (A, B);
    for (throw, answer, strike, after) in [
        (Jab(B), Jab(C), Strike::Light { by, on }, [Excellent, VeryGood]),
        (Jab(B), Smash(C), Strike::Bounced { by, off: B }, [Excellent, Excellent]),
        (Jab(B), Counter, Strike::Heavy { by, on }, [Excellent, Average]),
        (Smash(B), Jab(C), Strike::Heavy { by, on }, [Excellent, Average]),
        (Smash(B), Smash(C), Strike::Heavy { by, on }, [Excellent, Average]),
        (Smash(B), Counter, Strike::CameBack { by, from: B }, [Average, Excellent]),
    ] {
        let mut table = Table::new(4);
        assert_eq!(table.round(&[throw, answer, Jab(D)], &[10]).strikes[0], strike);
        assert_eq!([A, B].map(|seat| table.condition(seat)), after, "{strike:?}");
    }
}

#[test]
fn one_counter_turns_back_every_smash_and_an_idle_one_topples() {
    let mut table = Table::new(4);
    table.round(&[Counter, Smash(A), Smash(A), Counter], &[0, 1, 11]);
    assert_eq!([A, B, C, D].map(|seat| table.condition(seat)), [Excellent, Good, Average, Good]);
}

#[test]
fn stakes_double_in_round_5_and_triple_in_round_9() {
    for (round, after) in [(4, VeryGood), (5, Good), (8, Good), (9, Average)] {
        let mut table = Table::new(3);
        table.skip_to(round);
        table.round(&[Jab(B), Jab(A), Counter], &[10, 10, 10]);
        assert_eq!([A, B, C].map(|seat| table.condition(seat)), [after; 3], "round {round}");
    }
}

#[test]
fn damage_is_added_up_before_anyone_falls_and_every_hitter_gets_the_kill() {
    for (total, outcome) in [
        (99, Outcome::Hit),
        (100, Outcome::Killed),
        (110, Outcome::Killed),
        (111, Outcome::Turned),
        (200, Outcome::Turned),
        (201, Outcome::Destroyed),
    ] {
        let hitters = if total < 200 { 4 } else { 10 };
        let mut rolls = vec![0; hitters];
        rolls[..2].copy_from_slice(&[
            (total - 20 * hitters) as u8 / 2,
            ((total - 20 * hitters) as u8).div_ceil(2),
        ]);
        let mut table = Table::new(hitters + 1);
        assert_eq!(pile_on_a(&mut table, &rolls).fate(A).unwrap().outcome, outcome, "{total}");
        assert!(
            table.view().seats()[1..].iter().all(|it| it.kills() == u16::from(outcome.is_kill()))
        );
    }
}

#[test]
fn a_counter_gets_the_kill_for_a_smash_that_came_back_and_a_topple_is_nobodys() {
    let mut table = Table::new(4);
    table.skip_to(9);
    table.round(&[Smash(B)], &[14, 20]);
    table.round(&[NoGuess], &[0, 14]);
    assert_eq!([A, C].map(|seat| table.condition(seat)), [Dead; 2]);
    assert_eq!([A, B, C, D].map(|seat| table.view()[seat].kills()), [0, 1, 0, 0]);
}

#[test]
fn a_zombie_multiplies_by_its_kills_from_1_to_3() {
    for (kills, times, after) in
        [(0, 1, Good), (1, 1, Good), (2, 2, Poor), (3, 3, Terrible), (4, 3, Terrible)]
    {
        let mut table = Table::new(10);
        let mut picks = [Counter; 10];
        for victim in 6..6 + kills {
            picks[..5].fill(Jab(Seat::new(victim)));
            table.round(&picks[..5], &[]);
        }
        // It takes 120 damage, and the stakes are doubled after four kills.
        let rolls: &[u8] = if kills < 4 { &[10; 4] } else { &[0; 3] };
        pile_on_a(&mut table, rolls);
        assert_eq!((table.condition(A), table.view()[A].multiplier()), (Zombie, Some(times)));
        let stakes = stakes(table.view().rounds_played() + 1) as u8;
        table.round(&[Jab(B), Jab(C)], &[20 / stakes]);
        assert_eq!(table.condition(B), after, "{kills} kills");
    }
}

#[test]
fn right_guesses_spook_once_with_one_plain_roll_and_are_no_attack() {
    let mut table = Table::new(7);
    table.round(&[Counter, Counter, Jab(A), Jab(A), Jab(A), Jab(A), Jab(A)], &[]);
    table.round(&[NoGuess, Counter, Jab(B), Jab(B), Jab(B), Jab(B), Jab(B)], &[]);
    table.skip_to(9);
    assert!(!table.round(&[Guess(C, Move::Jab)], &[]).strikes.contains(&Strike::Spooked(C)));
    let round = table.round(&[Guess(C, Move::Counter); 2], &[0, 0, 0, 0, 0, 10]);
    assert_eq!(
        (round.strikes[0], &round.strikes[5..]),
        (Strike::Toppled(C), &[Strike::Spooked(C)][..])
    );
    assert!(round.spookers(C).eq([A, B]));
    assert_eq!(table.condition(C), VeryGood);
}

#[test]
fn a_second_right_guess_by_round_8_raises_a_ghost() {
    for (second, rises) in [(3, true), (8, true), (9, false)] {
        let mut table = with_a_ghost();
        assert_eq!(table.view().guesses_to_rise(A), Some(2));
        assert_eq!(table.round(&[Guess(B, Move::Counter)], &[]).risen, []);
        table.skip_to(second);
        assert_eq!(table.view().guesses_to_rise(A), rises.then_some(1));
        assert_eq!(table.round(&[Guess(B, Move::Counter)], &[]).risen == [A], rises);
        assert_eq!(table.condition(A), if rises { Zombie } else { Dead });
    }
}

#[test]
fn a_ghost_rises_at_minus_50_and_only_once() {
    let mut table = with_a_ghost();
    let guess_twice =
        |table: &mut Table| (0..2).for_each(|_| _ = table.round(&[Guess(B, Move::Counter)], &[]));
    guess_twice(&mut table);
    pile_on_a(&mut table, &[5, 5]);
    assert_eq!(table.condition(A), Zombie);
    table.round(&[], &[1]);
    assert_eq!((table.condition(A), table.view().guesses_to_rise(A)), (Dead, None));
    guess_twice(&mut table);
    assert_eq!(table.condition(A), Dead);
}

#[test]
fn a_photo_finish_goes_to_the_most_health_and_then_the_earliest_seat() {
    for (rolls, winner, loser) in [([14, 15], A, B), ([15, 14], B, A), ([14, 14], A, B)] {
        let mut table = Table::new(2);
        table.skip_to(9);
        let round = table.round(&[Smash(B), Smash(A)], &[rolls[1], rolls[0]]);
        assert_eq!((round.photo_finish, table.view().winner()), (Some(winner), Some(winner)));
        assert_eq!([winner, loser].map(|seat| table.condition(seat)), [Critical, Dead]);
        assert_eq!([winner, loser].map(|seat| table.view()[seat].kills()), [1, 0]);
    }
}

#[test]
fn leaving_hands_back_the_picks_aimed_at_the_leaver() {
    let mut table = with_a_ghost();
    for (seat, pick) in [(A, Guess(B, Move::Jab)), (B, Jab(C)), (C, Smash(B)), (D, Jab(C))] {
        table.pick(seat, pick).unwrap();
    }
    assert_eq!(table.game.leave(B), Ok(&ShowdownEvent::Left { seat: B, handed_back: vec![A, C] }));
    assert!(table.view().awaited().eq([A, C, Seat::new(4)]) && !table.view().is_ghost(B));
    assert_eq!(table.pick(C, Smash(B)), Err(ShowdownError::BadPick(C)));
    let round = table.game.close(table.view().moment()).unwrap().round().unwrap();
    assert_eq!((&round.picks[..2], round.picks[3]), (&[None; 2][..], Some(Jab(C))));
    assert_eq!(round.dozed, [C, Seat::new(4)]);
    table.game.leave(C).unwrap();
    table.game.leave(Seat::new(4)).unwrap();
    assert_eq!(table.view().finishing_order(), [D, Seat::new(4), C, B, A]);
    assert_eq!((table.view().winner(), table.view().guesses_to_rise(A)), (Some(D), None));
}

#[test]
fn open_picks_and_hidden_health_leave_no_trace() {
    let [one, other] = [(1, Counter), (10, Smash(B))].map(|(roll, pick)| {
        let mut table = Table::new(3);
        table.round(&[Jab(B), Jab(A)], &[roll; 3]);
        assert_eq!((table.pick(A, Jab(C)), table.pick(A, pick)), (Ok(true), Ok(false)));
        (table.view().clone(), format!("{:?}", table.game))
    });
    assert_eq!(one, other);
}

#[test]
fn every_pick_serialises_to_the_same_size() {
    for seat in [0, 127, 128, 299].map(Seat::new) {
        let guesses = Move::ALL.map(|guess| Guess(seat, guess));
        for pick in [Jab(seat), Smash(seat), Counter, NoGuess].into_iter().chain(guesses) {
            let bytes = postcard::to_allocvec(&pick).unwrap();
            assert_eq!((bytes.len(), postcard::from_bytes(&bytes)), (3, Ok(pick)));
        }
    }
}
