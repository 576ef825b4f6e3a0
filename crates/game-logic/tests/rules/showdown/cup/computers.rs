use Personality::{Avenger, Bully, Tactician, Wildcard};

use super::{super::computers::aims, *};

#[track_caller]
fn assert_near<const N: usize>(seen: [i32; N], expected: [i32; N]) {
    assert!(seen.iter().zip(expected).all(|(a, b)| (a - b).abs() < 100), "{seen:?}");
}

#[test]
fn all_but_the_wildcard_go_for_a_bounty_or_a_quarry() {
    for mut table in [twisted(Bounty, &[C, B, A, D]), twisted(Hunt, &[B, C, A, D])] {
        // D is now the weakest, and B is A's attacker.
        table.round(&[Jab(D), Jab(A), Smash(D)], &[20, 1]);
        for (personality, targets) in [
            (Wildcard, [0, 1000, 1000, 1000]),
            (Bully, [0, 0, 1500, 1500]),
            (Avenger, [0, 1500, 1500, 0]),
            (Tactician, [0, 0, 3000, 0]),
        ] {
            assert_near(aims(personality, &table, A).1, targets);
        }
    }
}

#[test]
fn every_personality_spares_its_partner() {
    let mut table = twisted(Partners, &seats(4));
    table.round(&[Counter, Jab(D)], &[20]);
    for &personality in Personality::ALL {
        assert_eq!(aims(personality, &table, A).1[D.index()], 0, "{personality}");
    }
    assert_near(aims(Wildcard, &table, A).1, [0, 1500, 1500, 0]);
}

#[test]
fn a_ghost_guesses_its_prizes_favourite_move() {
    let mut table = twisted(Bounty, &[C, B, A, D]);
    table.round(&[Counter, Jab(A), Jab(A), Jab(A)], &[20, 20, 0]);
    table.skip_to(8);
    for personality in [Bully, Avenger, Tactician] {
        let (moves, targets) = aims(personality, &table, A);
        assert!(moves[Move::Counter as usize] > 2_100, "{personality}: {moves:?}");
        assert_eq!(targets, [0, 0, 3000, 0], "{personality}");
    }
}

#[test]
fn the_tactician_takes_its_share_of_5_000_cups() {
    for (opponent, goal) in [(Wildcard, 1_650), (Bully, 1_750), (Avenger, 1_750)] {
        let takes = |&seed: &u64| {
            let (mut table, seat) = ([Some(opponent); 4], Seat::new(seed as u16 % 4));
            table[seat.index()] = Some(Tactician);
            Cup::of_three(&entrants(&table), seed).champions() == [seat]
        };
        let taken = (0..5_000).filter(takes).count();
        assert!(taken >= goal, "{taken} against {opponent}");
    }
}

#[test]
fn always_smashing_takes_less_than_its_share_of_cups_from_three_tacticians() {
    let entrants = entrants(&[None, Some(Tactician), Some(Tactician), Some(Tactician)]);
    let smash_and_close = |game: &mut Showdown, seed| {
        let (moment, (named, target)) = (game.view().moment(), Wildcard.aim(game.view(), A, seed));
        let pick = if game.view().is_ghost(A) { Guess(target, named) } else { Smash(target) };
        game.pick(moment, A, pick).unwrap();
        game.close(moment).unwrap();
    };
    let takes =
        |&seed: &u64| Cup::of_three_with(&entrants, seed, smash_and_close).champions().contains(&A);
    let taken = (0..1_000).filter(takes).count();
    assert!(taken < 250, "{taken}");
}

#[test]
fn the_biggest_table_plays_each_twist_to_its_end() {
    let table: Vec<_> = Personality::ALL.iter().copied().map(Some).cycle().take(300).collect();
    for twist in Twist::ALL {
        let game = play_out(seeded_in_cup(entrants(&table), Cup::new(300).setup(Some(twist)), 1));
        assert_eq!(Showdown::load(&game.save()).unwrap().view(), game.view());
    }
}
