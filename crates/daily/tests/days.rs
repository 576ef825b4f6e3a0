//! What each habit throws, and the days that may never change.

use daily::{CaseState, Day, Habit, Mark, Notebook, PLAYER, Puzzle, Solution, is_decided, marks};
use game_logic::{
    ComputerSeed, Entrant, GameId, Name, PublicView, Roll, Seat, UnicodeTables,
    showdown::{
        Move::{self, Counter, Jab, Smash},
        Pick, Showdown,
    },
};

fn four() -> Vec<Entrant> {
    vec![Entrant::new(Name::new("Player", &UnicodeTables).unwrap()); 4]
}

/// What seat 1 throws after an opening Jab, while the player throws these moves at it. Its own
/// target always Smashes.
fn answers(habit: Habit, players: [Move; 4]) -> [Move; 4] {
    let [own, second, third] = [1, 2, 3].map(Seat::new);
    let dice = || Roll::new(1).unwrap();
    let mut game = Showdown::with_dice(GameId::new(0), four(), dice, ComputerSeed::new(0)).unwrap();
    let mut thrown = Jab;
    players.map(|players| {
        let moment = game.view().moment();
        let picks = [(players, own), (thrown, second), (Smash, third), (Jab, second)];
        for (seat, (named, target)) in (0..).map(Seat::new).zip(picks) {
            game.pick(moment, seat, Pick::throwing(named, target)).unwrap();
        }
        game.close(moment).unwrap();
        thrown = habit.next_move(game.view(), own).unwrap();
        thrown
    })
}

#[test]
fn each_habit_throws_what_the_manual_says() {
    for habit in Habit::ALL {
        let expected = match habit {
            Habit::Clockwork => [Smash, Counter, Jab, Smash],
            Habit::Rewind => [Counter, Smash, Jab, Counter],
            Habit::DoubleTake => [Jab, Smash, Smash, Counter],
            Habit::Seesaw => [Smash, Jab, Smash, Jab],
            Habit::Stubborn => [Jab; 4],
            Habit::Copycat => [Smash, Jab, Counter, Counter],
            Habit::Echo => [Jab, Smash, Jab, Counter],
            Habit::OneUp => [Counter, Smash, Jab, Jab],
            Habit::Pushover => [Jab, Counter, Smash, Smash],
            Habit::HotHand => [Smash; 4],
            Habit::Grudge => [Counter, Smash, Smash, Smash],
            Habit::Flinch => [Counter; 4],
        };
        assert_eq!(answers(habit, [Smash, Jab, Counter, Counter]), expected, "{habit:?}");
    }
    assert_eq!(answers(Habit::Flinch, [Counter, Counter, Jab, Jab]), [Jab, Jab, Counter, Counter]);
}

/// The day's table, and how it goes for a player who goes round the moves at the first opponent.
fn described(day: Day) -> String {
    let puzzle = Puzzle::of(day);
    let mut game = puzzle.start(GameId::new(0), four()).unwrap();
    while !is_decided(game.view()) {
        let view = game.view();
        let named = Move::ALL[view.rounds_played() as usize % 3];
        let target = view.in_play().find(|&seat| seat != PLAYER).unwrap();
        let pick = if view.is_ghost(PLAYER) {
            Pick::Guess(target, named)
        } else {
            Pick::throwing(named, target)
        };
        let moment = view.moment();
        puzzle.play_round(&mut game, moment, pick).unwrap();
    }
    let marks: String = marks(game.view()).iter().map(|it| format!("{it:?}").remove(0)).collect();
    let words: Vec<_> = game.view().seats().iter().map(|seat| seat.status().word()).collect();
    let (habits, characters) = (puzzle.habits().map(Habit::key).join(" "), puzzle.characters());
    format!("{} {habits} {characters:?} {marks} {}", day.number(), words.join(", "))
}

#[test]
fn a_year_of_days_is_as_it_was_released() {
    let golden: Vec<_> = include_str!("year.txt").lines().collect();
    assert_eq!(golden.len(), 365);
    for (day, line) in (Day::FIRST.0..).map(Day).zip(golden) {
        assert_eq!(described(day), line);
    }
}

#[test]
fn a_ghosts_round_has_its_mark_with_a_guess_or_without() {
    let mut haunted_rounds = [0; 2];
    for (day, guesses) in (Day::FIRST.0..).map(Day).zip([false, true].repeat(30)) {
        let (puzzle, mut as_ghost) = (Puzzle::of(day), Vec::new());
        let mut game = puzzle.start(GameId::new(0), four()).unwrap();
        while !is_decided(game.view()) {
            let (view, moment) = (game.view(), game.view().moment());
            let target = view.in_play().find(|&seat| seat != PLAYER).unwrap();
            as_ghost.push(view.is_ghost(PLAYER));
            let pick = match (view.is_ghost(PLAYER), guesses) {
                (false, _) => Pick::Smash(target),
                (true, true) => Pick::Guess(target, Jab),
                (true, false) => Pick::NoGuess,
            };
            puzzle.play_round(&mut game, moment, pick).unwrap();
        }
        let marked: Vec<_> = marks(game.view()).iter().map(|&it| it == Mark::Ghost).collect();
        assert_eq!(marked, as_ghost, "{day:?}");
        haunted_rounds[usize::from(guesses)] += as_ghost.iter().filter(|&&it| it).count();
    }
    assert!(haunted_rounds.iter().all(|&rounds| rounds >= 5), "barely tested: {haunted_rounds:?}");
}

#[test]
fn a_year_of_pars_is_as_it_was_released() {
    let pinned: Vec<u32> =
        include_str!("pars.txt").split_whitespace().map(|par| par.parse().unwrap()).collect();
    let pars: Vec<_> = (Day::FIRST.0..).take(365).map(|day| Puzzle::of(Day(day)).par()).collect();
    assert_eq!(pars, pinned);
}

/// A try in which the player Jabs for this many rounds, or until the fight is over.
fn jabbed(puzzle: &Puzzle, rounds: u32) -> Showdown {
    let mut game = puzzle.start(GameId::new(0), four()).unwrap();
    while game.view().rounds_played() < rounds && !is_decided(game.view()) {
        let (view, moment) = (game.view(), game.view().moment());
        let target = view.in_play().find(|&seat| seat != PLAYER).unwrap();
        let pick = if view.is_ghost(PLAYER) { Pick::NoGuess } else { Pick::Jab(target) };
        puzzle.play_round(&mut game, moment, pick).unwrap();
    }
    game
}

#[test]
fn a_wrong_name_adds_two_rounds_once_and_three_right_ones_solve_it() {
    let (puzzle, mut notebook) = (Puzzle::of(Day::FIRST), Notebook::default());
    let [first, ..] = puzzle.habits();
    assert_eq!(notebook.name(&puzzle, jabbed(&puzzle, 0).view(), Seat::new(1), first), None);
    let game = jabbed(&puzzle, 2);
    let mut name = |seat, habit| notebook.name(&puzzle, game.view(), Seat::new(seat), habit);
    assert_eq!([name(2, first), name(2, first), name(0, first)], [Some(false), None, None]);
    assert!((1..).zip(puzzle.habits()).all(|(seat, habit)| name(seat, habit) == Some(true)));
    assert_eq!(notebook.solution(game.view()), Some(Solution::Solved { score: 4 }));
}

#[test]
fn after_the_fight_each_mask_has_one_name_and_any_habit_that_fits_is_right() {
    let mut lookalikes = 0;
    for puzzle in (Day::FIRST.0..).take(30).map(|day| Puzzle::of(Day(day))) {
        let (early, ended) = (jabbed(&puzzle, 1), jabbed(&puzzle, 99));
        for (seat, own) in (1..).map(Seat::new).zip(puzzle.habits()) {
            assert!(own.fits(ended.view(), seat));
            for habit in Habit::ALL.into_iter().filter(|&habit| habit != own) {
                assert!(!puzzle.is_right(early.view(), seat, habit));
                let (mut notebook, fits) = (Notebook::default(), habit.fits(ended.view(), seat));
                notebook.name(&puzzle, ended.view(), seat, habit);
                let expected = if fits { CaseState::Named(habit) } else { CaseState::Missed };
                assert_eq!(notebook.case(seat).unwrap().state, expected);
                lookalikes += usize::from(fits);
            }
        }
    }
    assert!((10..200).contains(&lookalikes), "{lookalikes}");
}
