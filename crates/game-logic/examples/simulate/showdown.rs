//! Plays Showdowns.

use game_logic::{
    ComputerSeed, GameId, PublicView, SetupError,
    showdown::{Pick, Round, Showdown, ShowdownView},
};

use crate::{
    contestant::{ShowdownContestant, entrant},
    run::Run,
    tally::Tally,
};

pub fn play(seats: &[ShowdownContestant], run: &Run) -> Result<Tally, SetupError> {
    run.play(seats.len(), |games, tally| {
        let entrants: Vec<_> = seats.iter().map(|seat| entrant(seat.personality)).collect();
        for seeds in games {
            let mut game = Showdown::new(GameId::new(0), entrants.clone(), seeds)?;
            play_out(&mut game, seats, seeds.computers());
            count(game.view(), tally);
            if run.count_choices {
                for (_, pick) in game.view().rounds().flat_map(Round::picks) {
                    tally.choices += 1;
                    tally.guesses += u64::from(pick.is_ghosts());
                }
            }
        }
        Ok(())
    })
}

fn play_out(game: &mut Showdown, seats: &[ShowdownContestant], seed: ComputerSeed) {
    while game.view().winner().is_none() {
        game.close_with(game.view().moment(), |view, seat, personality| {
            let cycle = &seats[seat.index()].cycle;
            if cycle.is_empty() || view.is_ghost(seat) {
                return personality.pick(view, seat, seed);
            }
            let (_, target) = personality.aim(view, seat, seed);
            Pick::throwing(cycle[view.rounds_played() as usize % cycle.len()], target)
        })
        .expect("computer players keep to the rules");
    }
}

fn count(view: &ShowdownView, tally: &mut Tally) {
    let winner = view.winner().expect("the game was played out");
    let is_photo_finish = view.rounds().next_back().is_some_and(|it| it.photo_finish.is_some());
    tally.games += 1;
    tally.steps += u64::from(view.rounds_played());
    tally.zombie_wins += u64::from(!is_photo_finish && view[winner].multiplier().is_some());
    tally.photo_finishes += u64::from(is_photo_finish);
    tally.risings += view.rounds().map(|round| round.risen.len() as u64).sum::<u64>();
    tally.wins[winner.index()] += 1;
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(seats: &str, games: u64) -> Tally {
        let seats: Vec<_> = seats.split(',').map(|seat| seat.parse().unwrap()).collect();
        play(&seats, &Run { count_choices: true, ..Run::new(games, 1) }).unwrap()
    }

    #[test]
    fn a_seat_keeps_to_its_cycle() {
        let seats = "wildcard:jab-smash-counter,bully:smash-counter-jab";
        assert_eq!(tally(seats, 100).wins, [0, 100]);
    }

    #[test]
    fn the_counts_are_near_the_reference_figures() {
        let tally = tally("wildcard,wildcard,wildcard,wildcard", 10_000);
        assert!((tally.mean_steps() - 8.721).abs() < 0.1, "{tally:?}");
        let counts = [tally.zombie_wins, tally.photo_finishes, tally.risings];
        assert!(counts.iter().zip([6_390, 1_160, 1_660]).all(|(a, b)| a.abs_diff(b) < 200));
        assert_eq!(tally.share_of_steps(tally.choices), 1.0);
        assert!((1..tally.choices / 2).contains(&tally.guesses));
    }
}
