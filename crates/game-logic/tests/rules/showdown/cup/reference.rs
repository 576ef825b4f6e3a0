//! Figures from an independent model, in which Wildcards play and the first standings are level.

use super::*;
use crate::reference::Sample;

fn wildcards(players: usize) -> Vec<Entrant> {
    entrants(&vec![Some(Personality::Wildcard); players])
}

#[test]
fn each_twist_matches_a_million_games() {
    for (twist, figures) in [
        (None, [(4, 8.719, 4.078), (8, 10.082, 3.878)]),
        (Some(Bounty), [(4, 8.721, 4.806), (8, 10.081, 4.297)]),
        (Some(Undead), [(4, 5.931, 3.174), (8, 7.142, 2.931)]),
        (Some(Hunt), [(4, 8.721, 5.046), (8, 10.081, 4.357)]),
        (Some(Partners), [(4, 7.851, 5.051), (8, 9.838, 4.422)]),
    ] {
        for (players, mean_rounds, mean_points) in figures {
            let (entrants, cup) = (wildcards(players), Cup::new(players).setup(twist));
            let [mut rounds, mut points] = <[Sample; 2]>::default();
            for seed in 0..20_000 {
                let game = play_out(seeded_in_cup(entrants.clone(), cup.clone(), seed));
                let total: u32 = cup.standings().iter().map(|&it| game.view().points(it)).sum();
                rounds.add(game.view().rounds_played());
                points.add(f64::from(total) / players as f64);
            }
            rounds.agrees_with(mean_rounds, 1e6, 1e-3);
            points.agrees_with(mean_points, 1e6, 1e-3);
        }
    }
}

#[test]
fn cups_of_three_match_200_000() {
    for (players, mean_rounds, mean_points) in [(4, 24.32, 13.12), (8, 28.65, 11.88)] {
        let entrants = wildcards(players);
        let [mut rounds, mut points] = <[Sample; 2]>::default();
        for seed in 0..20_000 {
            let cup = Cup::of_three(&entrants, seed);
            let total: u32 = cup.scores.iter().map(|(_, score)| score.points).sum();
            rounds.add(cup.rounds);
            points.add(f64::from(total) / players as f64);
        }
        rounds.agrees_with(mean_rounds, 2e5, 1e-2);
        points.agrees_with(mean_points, 2e5, 1e-2);
    }
}
