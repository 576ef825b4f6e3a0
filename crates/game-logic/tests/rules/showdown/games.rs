//! What holds for whole games.

use super::*;
use crate::reference::Sample;

/// Anything that a front end might ask for, legal or not. False if it was refused.
pub fn act_at_random(game: &mut Showdown, seed: u64) -> bool {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let seats = game.view().seats().len() as u16;
    let [seat, target] = [(); 2].map(|()| Seat::new(rng.random_range(0..=seats)));
    let (moment, named) = (game.view().moment(), Move::ALL[rng.random_range(0..3)]);
    match rng.random_range(0..60) {
        0 => game.leave(seat).is_ok(),
        1..4 => game.hand_over(seat, Personality::ALL[rng.random_range(0..4)]).is_ok(),
        4..8 => game.take_back(seat).is_ok(),
        8..16 => game.close(moment).is_ok(),
        16..18 => game.close_with(moment, |_, seat, _| Pick::Jab(seat)).is_ok(),
        18..20 => game.pick(moment, seat, Pick::NoGuess).is_ok(),
        20..32 => game.pick(moment, seat, Pick::Guess(target, named)).is_ok(),
        _ => game.pick(moment, seat, Pick::throwing(named, target)).is_ok(),
    }
}

/// Plays the game out at random, and checks that a follower and a reloaded copy keep up with it.
pub fn follow_and_reload_at_every_point(mut game: Showdown, mut follower: ShowdownView, seed: u64) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let (opening, mut reloaded) = (game.view().moment(), game.clone());
    while game.view().winner().is_none() {
        let before = game.save();
        let action = rng.random();
        act_at_random(&mut reloaded, action);
        if !act_at_random(&mut game, action) {
            assert_eq!(game.save(), before, "a refusal changed the game");
        }
        for event in &game.view().history()[follower.history().len()..] {
            let step = postcard::to_allocvec(&event.step()).unwrap();
            assert_eq!(follower.follow(postcard::from_bytes(&step).unwrap()), Ok(event));
        }
        assert_eq!((&follower, reloaded.view()), (game.view(), game.view()));
        reloaded = Showdown::load(&game.save()).unwrap();
    }
    let mut order = game.view().finishing_order();
    order.sort();
    assert!(order.into_iter().eq(game.view().seats().iter().map(SeatView::seat)));
    assert_eq!(game.close(game.view().moment()), Err(ShowdownError::GameOver));
    if game.view().rounds_played() > 0 {
        assert_eq!(game.close(opening), Err(ShowdownError::Stale));
    }
}

#[test]
fn every_showdown_can_be_followed_and_saved_at_every_point() {
    for seed in 0..300 {
        let seats =
            [None, None, Some(Personality::Bully), None, Some(Personality::Tactician), None];
        let entrants = entrants(&seats[..2 + seed as usize % 5]);
        let follower = ShowdownView::new(GameId::new(1), entrants.clone()).unwrap();
        follow_and_reload_at_every_point(seeded(entrants, seed), follower, seed);
    }
}

#[test]
fn a_follower_refuses_to_hand_back_a_pick_that_was_not_made() {
    let mut view = ShowdownView::new(GameId::new(1), entrants(&[None; 3])).unwrap();
    for other in [1, 3] {
        let step = ShowdownStep::Left(Seat::new(0), vec![Seat::new(other)]);
        assert_eq!(view.follow(step), Err(ShowdownError::Impossible));
    }
}

#[test]
fn showdowns_match_a_million_games() {
    for (players, games, figures) in [
        (2, 100_000, [6.654, 0.471, 0.054, 0.0]),
        (4, 100_000, [8.721, 0.639, 0.116, 0.166]),
        (8, 50_000, [10.081, 0.676, 0.180, 0.563]),
        (30, 20_000, [11.910, 0.669, 0.254, 2.228]),
    ] {
        let entrants = entrants(&vec![Some(Personality::Wildcard); players]);
        let mut samples = <[Sample; 4]>::default();
        for seed in 0..games {
            let game = play_out(seeded(entrants.clone(), seed));
            let view = game.view();
            let is_photo_finish = view.rounds().any(|round| round.photo_finish.is_some());
            samples[0].add(view.rounds_played());
            samples[1].add(!is_photo_finish && view[view.winner().unwrap()].multiplier().is_some());
            samples[2].add(is_photo_finish);
            samples[3].add(view.rounds().map(|round| round.risen.len() as u32).sum::<u32>());
        }
        samples.iter().zip(figures).for_each(|(it, figure)| it.agrees_with(figure, 1e6, 1e-3));
    }
}

#[test]
fn the_biggest_table_plays_to_its_end() {
    let seats: Vec<_> = Personality::ALL.iter().copied().map(Some).cycle().take(300).collect();
    let game = play_out(seeded(entrants(&seats), 1));
    assert_eq!(Showdown::load(&game.save()).unwrap().view(), game.view());
}
