//! Plays Cups.

use game_logic::{
    Entrant, GameId, Seat, SetupError,
    showdown::{CupLength, CupSetup, Score, Showdown, Twist, champions, standings},
};

use crate::{
    contestant::{ShowdownContestant, entrant},
    run::{Run, seeds},
    showdown::play_and_count,
    tally::Tally,
};

/// Each Cup counts as one game, and as a win for each of its champions.
pub fn play(
    seats: &[ShowdownContestant],
    length: CupLength,
    run: &Run,
) -> Result<Tally, SetupError> {
    run.play(seats.len(), |cups, rng, tally| {
        let entrants: Vec<Entrant> = seats.iter().map(|seat| entrant(seat.personality)).collect();
        for _ in 0..cups {
            let (mut scores, mut played) = (vec![Score::default(); seats.len()], Vec::new());
            while played.len() < length.games() {
                let twist = Twist::draw(&played, seats.len(), rng);
                let cup = CupSetup::new(twist, standings(by_seat(&scores)))?;
                let seeds = seeds(rng);
                let mut game = Showdown::in_cup(GameId::new(0), entrants.clone(), cup, seeds)?;
                play_and_count(&mut game, seats, seeds.computers(), run, tally);
                for (score, seat) in scores.iter_mut().zip(0..) {
                    score.points += game.view().points(Seat::new(seat));
                }
                game.view().winners().for_each(|seat| scores[seat.index()].wins += 1);
                played.push(twist);
            }
            tally.games += 1;
            champions(by_seat(&scores)).iter().for_each(|seat| tally.wins[seat.index()] += 1);
        }
        Ok(())
    })
}

fn by_seat(scores: &[Score]) -> impl Iterator<Item = (Seat, Score)> {
    scores.iter().zip(0..).map(|(&score, seat)| (Seat::new(seat), score))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(seats: &str, length: CupLength, cups: u64) -> Tally {
        let seats: Vec<_> = seats.split(',').map(|seat| seat.parse().unwrap()).collect();
        play(&seats, length, &Run::new(cups, 1)).unwrap()
    }

    #[test]
    fn games_are_cups_and_wins_are_champions() {
        let tally = tally("wildcard:jab,wildcard:smash", CupLength::Five, 100);
        assert_eq!((tally.games, tally.showdowns, &tally.wins[..]), (100, 500, &[0, 100][..]));
        assert_eq!(tally.points[0], 0);
    }

    #[test]
    fn the_means_are_for_a_whole_cup() {
        let tally = tally("wildcard,wildcard,wildcard,wildcard", CupLength::Three, 10_000);
        assert!((tally.mean_steps() - 24.32).abs() < 0.2, "{tally:?}");
        assert!(tally.mean_points().iter().all(|points| (points - 13.12).abs() < 0.5), "{tally:?}");
        assert!(tally.wins.iter().sum::<u64>() > tally.games, "some Cups are shared");
    }
}
