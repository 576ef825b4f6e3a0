//! Plays Showdowns.

use game_logic::{
    ComputerSeed, GameId, PublicView, Seat, SetupError,
    showdown::{CupSetup, Pick, Round, Showdown, ShowdownView, Twist},
};

use crate::{
    contestant::{ShowdownContestant, entrant},
    run::{Run, seeds},
    tally::Tally,
};

/// With a twist, the standings are level, and so in seat order. Both of a winning pair win.
pub fn play(
    seats: &[ShowdownContestant],
    twist: Option<Twist>,
    run: &Run,
) -> Result<Tally, SetupError> {
    let level = || (0..seats.len()).map(|seat| Seat::new(seat as u16)).collect();
    let cup = twist.map(|twist| CupSetup::new(Some(twist), level())).transpose()?;
    run.play(seats.len(), |games, rng, tally| {
        let entrants: Vec<_> = seats.iter().map(|seat| entrant(seat.personality)).collect();
        for _ in 0..games {
            let (id, seeds) = (GameId::new(0), seeds(rng));
            let mut game = match cup.clone() {
                Some(cup) => Showdown::in_cup(id, entrants.clone(), cup, seeds),
                None => Showdown::new(id, entrants.clone(), seeds),
            }?;
            play_and_count(&mut game, seats, seeds.computers(), run, tally);
            tally.games += 1;
            game.view().winners().for_each(|seat| tally.wins[seat.index()] += 1);
        }
        Ok(())
    })
}

/// Counts all but `games` and `wins`, which mean something else in a run of Cups.
pub fn play_and_count(
    game: &mut Showdown,
    seats: &[ShowdownContestant],
    seed: ComputerSeed,
    run: &Run,
    tally: &mut Tally,
) {
    play_out(game, seats, seed);
    count(game.view(), tally);
    if run.count_choices {
        for (_, pick) in game.view().rounds().flat_map(Round::picks) {
            tally.choices += 1;
            tally.guesses += u64::from(pick.is_ghosts());
        }
    }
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
    tally.showdowns += 1;
    tally.steps += u64::from(view.rounds_played());
    tally.zombie_wins += u64::from(!is_photo_finish && view[winner].multiplier().is_some());
    tally.photo_finishes += u64::from(is_photo_finish);
    tally.risings += view.rounds().map(|round| round.risen.len() as u64).sum::<u64>();
    for (sum, seat) in tally.points.iter_mut().zip(view.seats()) {
        *sum += u64::from(view.points(seat.seat()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(seats: &str, games: u64) -> Tally {
        let seats: Vec<_> = seats.split(',').map(|seat| seat.parse().unwrap()).collect();
        play(&seats, None, &Run { count_choices: true, ..Run::new(games, 1) }).unwrap()
    }

    #[test]
    fn a_seat_keeps_to_its_cycle() {
        let seats = "wildcard:jab-smash-counter,bully:smash-counter-jab";
        assert_eq!(tally(seats, 100).wins, [0, 100]);
    }

    #[test]
    fn a_twist_is_played_with_the_standings_in_seat_order() {
        let seats = vec!["wildcard".parse().unwrap(); 4];
        let played = |twist| play(&seats, Some(twist), &Run::new(2_000, 1)).unwrap();
        let (pairs, bounty) = (played(Twist::Partners).wins, played(Twist::Bounty).points);
        assert_eq!((pairs[0], pairs[1], pairs[0] + pairs[1]), (pairs[3], pairs[2], 2_000));
        assert!(bounty[1..].iter().all(|&points| points > bounty[0] + 1_000), "{bounty:?}");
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
