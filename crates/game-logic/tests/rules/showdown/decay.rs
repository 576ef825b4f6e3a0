//! Decay, and places that are shared.

use game_logic::{showdown::*, *};

fn wildcards(players: usize, seed: u8) -> Showdown {
    let wildcard = Entrant::new(Name::new("W", &UnicodeTables).unwrap())
        .with_computer(Some(Personality::Wildcard));
    let seeds = Seeds::new(DiceSeed::new([seed; 32]), ComputerSeed::new(seed.into()));
    Showdown::new(GameId::new(1), vec![wildcard; players], seeds).unwrap()
}

#[test]
fn every_zombie_and_nobody_else_has_a_decay_which_only_gets_worse() {
    let mut seen = Vec::new();
    for seed in 0..100 {
        let mut game = wildcards(6, seed);
        while game.view().winner().is_none() {
            let before = game.view().clone();
            let risen = game.close(before.moment()).unwrap().round().unwrap().risen.clone();
            for (old, new) in before.seats().iter().zip(game.view().seats()) {
                assert_eq!(
                    new.decay().is_some(),
                    new.status() == Status::Seated(Condition::Zombie)
                );
                assert!(new.decay().is_none() || new.decay() >= old.decay());
                assert!(!risen.contains(&new.seat()) || new.decay() == Some(Decay::Rotting));
                seen.push(new.decay());
            }
        }
    }
    assert!(Decay::ALL.iter().all(|&decay| seen.contains(&Some(decay))));
}

#[test]
fn those_who_fell_together_share_a_place() {
    let mut shared = 0;
    for seed in 0..50 {
        let mut game = wildcards(6, seed);
        let mut last_round = [0; 6];
        while game.view().winner().is_none() {
            game.close(game.view().moment()).unwrap();
            game.view()
                .in_play()
                .for_each(|seat| last_round[seat.index()] = game.view().rounds_played());
        }
        for (seat, own) in game.view().seats().iter().zip(last_round) {
            let outlasted_by = last_round.iter().filter(|&&other| other > own).count();
            assert_eq!(game.view().place(seat.seat()), 1 + outlasted_by);
            shared += usize::from(last_round.iter().filter(|&&other| other == own).count() > 1);
        }
    }
    assert!(shared > 0);
}
