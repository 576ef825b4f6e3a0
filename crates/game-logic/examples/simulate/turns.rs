//! Plays Classic games and Brawls.

use game_logic::{Action, Game, GameId, Phase, Rules, Setup, SetupError, View};

use crate::{
    contestant::{Contestant, entrant},
    run::{Run, seeds},
    tally::Tally,
};

pub fn play(seats: &[Contestant], rules: Rules, run: &Run) -> Result<Tally, SetupError> {
    run.play(seats.len(), |games, rng, tally| {
        // A setup for each batch, so that cores do not contend for the names' reference counts.
        let setup =
            Setup::new(seats.iter().map(|seat| entrant(seat.personality)).collect(), rules)?;
        for _ in 0..games {
            let mut game = Game::new(GameId::new(0), setup.clone(), seeds(rng));
            play_out(&mut game, seats);
            count(game.view(), tally);
            if run.count_choices {
                tally.choices += choices(game.view());
            }
        }
        Ok(())
    })
}

fn play_out(game: &mut Game, seats: &[Contestant]) {
    while let Some(mut action) = game.computer_move() {
        if let Action::Punch(_, punch) = &mut action
            && let Phase::Turn(acting) = game.view().phase()
        {
            *punch = seats[acting.index()].only_punch.unwrap_or(*punch);
        }
        game.play(game.view().moment(), action).expect("computer players keep to the rules");
    }
}

fn count(view: &View, tally: &mut Tally) {
    let Phase::Won(winner) = view.phase() else {
        unreachable!("every seat is a computer player");
    };
    tally.games += 1;
    tally.steps += u64::from(view.turns_played());
    tally.zombie_wins += u64::from(view[winner].multiplier().is_some());
    tally.wins[winner.index()] += 1;
}

/// The turns with more than one opponent, or a punch to pick.
fn choices(view: &View) -> u64 {
    let (mut in_play, mut choices) = (view.seats().len(), 0);
    for turn in view.turns() {
        choices += u64::from(in_play > 2 || turn.punch.is_some());
        in_play -= usize::from(turn.outcome.is_kill());
    }
    choices
}

#[cfg(test)]
mod tests {
    use super::*;
    use game_logic::Personality::{Avenger, Bully, Tactician, Wildcard};
    use game_logic::Punch;

    const BRAWL: Rules = Rules::STANDARD.with_brawl(true);

    fn on_cores(cores: usize, seed: u64) -> Tally {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(cores).build().unwrap();
        let seats = [Tactician, Wildcard, Bully, Avenger].map(Contestant::from);
        pool.install(|| play(&seats, Rules::STANDARD, &Run::new(200, seed))).unwrap()
    }

    #[test]
    fn the_result_follows_the_seed_and_not_the_cores() {
        let alone = on_cores(1, 5);
        assert_eq!((alone.games, alone.wins.iter().sum()), (200, 200));
        assert_eq!(alone, on_cores(3, 5));
        assert_ne!(alone, on_cores(3, 6));
    }

    #[test]
    fn a_classic_duel_has_no_choice_and_a_bigger_table_has_some() {
        let share = |players| {
            let run = Run { count_choices: true, ..Run::new(50, 1) };
            let tally = play(&vec![Wildcard.into(); players], Rules::STANDARD, &run).unwrap();
            tally.share_of_steps(tally.choices)
        };
        assert_eq!(share(2), 0.0);
        assert!((0.15..0.25).contains(&share(4)));
    }

    #[test]
    fn one_seat_is_refused() {
        let played = play(&[Bully.into()], Rules::STANDARD, &Run::new(1, 1));
        assert_eq!(played, Err(SetupError::PlayerCount(1)));
    }

    #[test]
    fn a_seat_with_one_punch_throws_no_other() {
        let zombie_wins = |only_punch| {
            let seats = [Contestant { personality: Wildcard, only_punch }; 3];
            play(&seats, BRAWL, &Run::new(200, 1)).unwrap().zombie_wins
        };
        assert!(zombie_wins(None) > 0);
        assert_eq!(zombie_wins(Some(Punch::Jab)), 0, "a Jab cannot raise a zombie");
    }

    /// A short trial, in which the Tactician must beat chance by three standard errors.
    /// `cargo xtask bench strategy` holds it to its goals, over many more games.
    #[test]
    fn the_tactician_wins_more_than_its_share() {
        for (rules, opponent, players, games) in [
            (Rules::STANDARD, Bully, 4, 100),
            (Rules::STANDARD, Avenger, 4, 100),
            (BRAWL, Wildcard, 4, 240),
            (BRAWL, Wildcard, 2, 1_000),
            (BRAWL, Bully, 2, 1_000),
        ] {
            let wins_from = |seat: usize| {
                let mut seats = vec![Contestant::from(opponent); players];
                seats[seat] = Tactician.into();
                let played =
                    play(&seats, rules, &Run::new(games / players as u64, seat as u64 + 1));
                played.unwrap().wins[seat]
            };
            let share = (0..players).map(wins_from).sum::<u64>() as f64 / games as f64;
            let chance = 1.0 / players as f64;
            let least = chance + 3.0 * (chance * (1.0 - chance) / games as f64).sqrt();
            assert!(share >= least, "won {share} of {players} with {opponent}, {rules:?}");
        }
    }
}
