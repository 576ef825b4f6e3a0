//! What scores, and how much.

use ReadKind::*;

use super::*;

fn plain(players: usize) -> Table {
    Table::in_cup(CupSetup::new(None, seats(players)).unwrap())
}

/// The kind, the seat that was read and the points.
fn read(table: &Table, round: &Round, seat: Seat) -> Option<(ReadKind, Seat, u32)> {
    table.view().read(round, seat).map(|it| (it.kind, it.on, it.points))
}

#[test]
fn only_the_move_that_beats_the_others_is_a_read() {
    for (throw, answer, by_a, by_b) in [
        (Jab(B), Jab(C), None, None),
        (Jab(B), Smash(C), None, None),
        (Jab(B), Counter, Some((JabOnCounter, B, 1)), None),
        (Smash(B), Jab(C), Some((SmashOnJab, B, 1)), None),
        (Smash(B), Smash(C), None, None),
        (Smash(B), Counter, None, Some((CounterOnSmash, A, 1))),
        (Counter, Smash(C), None, None),
    ] {
        let mut table = plain(4);
        let round = table.round(&[throw, answer, Smash(D), Smash(C)], &[]);
        let reads = [A, B].map(|seat| read(&table, &round, seat));
        assert_eq!(reads, [by_a, by_b], "{throw:?} at {answer:?}");
    }
}

#[test]
fn every_right_guess_is_a_read_even_when_it_is_too_late_to_rise() {
    let mut table = plain(7);
    table.round(&[Counter, Counter, Jab(A), Jab(A), Jab(A), Jab(A), Jab(A)], &[]);
    table.round(&[NoGuess, Counter, Jab(B), Jab(B), Jab(B), Jab(B), Jab(B)], &[]);
    table.skip_to(9);
    let round = table.round(&[Guess(C, Move::Jab), NoGuess], &[]);
    assert_eq!(table.view().reads(&round).count(), 0);
    let round = table.round(&[Guess(C, Move::Counter); 2], &[]);
    let reads = [A, B].map(|by| Read { by, on: C, kind: RightGuess, points: 1 });
    assert!(table.view().reads(&round).eq(reads));
}

#[test]
fn a_counter_scores_once_for_the_most_valuable_smash_that_it_caught() {
    for (mut table, on, points) in [
        (plain(4), B, 1),
        (twisted(Bounty, &[C, A, B, D]), C, 2),
        (twisted(Hunt, &[B, D, A, C]), D, 2),
    ] {
        let round = table.round(&[Counter, Smash(A), Smash(A), Smash(A)], &[]);
        assert_eq!(read(&table, &round, A), Some((CounterOnSmash, on, points)));
        assert_eq!(table.view().points(A), points);
    }
}

#[test]
fn a_read_on_the_bounty_or_on_your_quarry_is_worth_2() {
    let standings = [C, B, A, D];
    for (twist, points) in [(Bounty, [2, 2, 1, 1]), (Hunt, [1, 2, 2, 2]), (Undead, [1; 4])] {
        let mut table = twisted(twist, &standings);
        table.round(&[Jab(C), Jab(C), Counter, Smash(A)], &[]);
        table.round(&[Smash(B), Smash(A), Jab(D), Counter], &[]);
        assert_eq!([A, B, C, D].map(|seat| table.view().points(seat)), points, "{twist:?}");
    }
}

#[test]
fn a_ghosts_guess_at_the_bounty_is_worth_2() {
    let mut table = twisted(Bounty, &[B, A, C, D, E]);
    table.round(&[Counter, Jab(A), Jab(A), Jab(A), Jab(A)], &[5; 4]);
    let round = table.round(&[Guess(B, Move::Counter)], &[]);
    assert_eq!(read(&table, &round, A), Some((RightGuess, B, 2)));
}

#[test]
fn the_last_one_standing_scores_5() {
    let mut table = plain(2);
    table.round(&[Smash(B), Jab(A)], &[]);
    assert_eq!((table.view().points(A), table.view().winners().count()), (1, 0));
    table.game.leave(B).unwrap();
    assert_eq!([A, B].map(|seat| table.view().points(seat)), [6, 0]);
}
