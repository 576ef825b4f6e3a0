//! The standings, the champions and the draw.

use super::*;

fn scores<const N: usize>(rows: [(u32, u32); N]) -> impl Iterator<Item = (char, Score)> {
    ('a'..).zip(rows.map(|(points, wins)| Score { points, wins }))
}

/// Every twist that a hundred draws give, in the order of [`Twist::ALL`].
fn drawn(mut draw: impl FnMut(&mut ChaCha8Rng) -> Option<Twist>) -> Vec<Option<Twist>> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let seen: Vec<_> = (0..100).map(|_| draw(&mut rng)).collect();
    [None].into_iter().chain(Twist::ALL.map(Some)).filter(|it| seen.contains(it)).collect()
}

#[test]
fn the_standings_go_by_points_and_then_by_seat() {
    assert_eq!(
        standings(scores([(3, 0), (7, 0), (3, 0), (7, 1), (9, 0)])),
        ['e', 'b', 'd', 'a', 'c']
    );
}

#[test]
fn level_points_go_to_more_wins_and_are_otherwise_shared() {
    assert_eq!(champions(scores([(11, 2), (12, 0)])), ['b']);
    assert_eq!(champions(scores([(12, 0), (12, 1), (11, 2)])), ['b']);
    assert_eq!(champions(scores([(12, 1), (12, 0), (12, 1)])), ['a', 'c']);
    assert_eq!(champions(scores([])), []);
}

#[test]
fn a_newcomer_starts_level_with_the_last_and_has_no_win() {
    let others = scores([(9, 0), (6, 1), (8, 1)]).map(|(_, score)| score);
    assert_eq!(Score::newcomer(others), Score { points: 6, wins: 0 });
    assert_eq!(Score::newcomer([]), Score::default());
}

#[test]
fn twists_are_drawn_without_repeats_from_those_that_fit() {
    let all = Twist::ALL.map(Some);
    for (played, players, possible) in [
        (&[][..], 4, &[None][..]),
        (&[None], 2, &all[..2]),
        (&[None], 3, &all[..3]),
        (&[None], 4, &all),
        (&[None, Some(Bounty), Some(Undead)], 4, &all[2..]),
        (&[None, Some(Bounty), Some(Undead)], 2, &[None]),
        (&[None, Some(Bounty), Some(Undead), None], 3, &[Some(Hunt)]),
    ] {
        assert_eq!(drawn(|rng| Twist::draw(played, players, rng)), possible, "{played:?}");
    }
}

#[test]
fn a_twist_is_kept_unless_the_table_shrinks_below_it() {
    let again = |players| drawn(|rng| Partners.keep_or_redraw(&[None, Some(Bounty)], players, rng));
    assert_eq!(again(4), [Some(Partners)]);
    assert_eq!(again(3), [Some(Undead), Some(Hunt)]);
}
