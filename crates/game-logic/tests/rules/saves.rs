//! What a release has stored must open in every later one: never edit the files that these read.

use game_logic::*;

use crate::support::*;

/// Both house rules, a computer seat, a forfeit, a leaving and a hand-over, played to its end.
const GOLDEN: &str = include_str!("../data/golden-v1.save");
const GOLDEN_HISTORY: &str = include_str!("../data/golden-v1.txt");

/// Every punch, hit and missed, an attack on someone wide open, and a zombie's bite.
const GOLDEN_BRAWL: &str = include_str!("../data/golden-brawl-v2.save");
const GOLDEN_BRAWL_HISTORY: &str = include_str!("../data/golden-brawl-v2.txt");

/// The standard rules, three turns in. The history is that of the game once it is played out.
const UNFINISHED: &str = include_str!("../data/unfinished-v1.save");
const UNFINISHED_HISTORY: &str = include_str!("../data/unfinished-v1.txt");

fn history(view: &View) -> String {
    let line = |event: &Event| match *event {
        Event::Turn(turn) => format!(
            "{} > {}: {}{:?}, {}\n",
            view[turn.attacker].name(),
            view[turn.target].name(),
            turn.punch.map(|punch| format!("{}, ", punch.name())).unwrap_or_default(),
            turn.outcome,
            turn.after
        ),
        Event::Left(seat) => format!("{} left\n", view[seat].name()),
        Event::TookBack(seat) => format!("{} came back\n", view[seat].name()),
        Event::DozedOff(seat) => format!("{} dozed off\n", view[seat].name()),
        Event::HandedOver(seat, personality) => {
            format!("{} became {personality}\n", view[seat].name())
        }
    };
    view.history().iter().map(line).collect()
}

#[test]
fn the_golden_game_replays_as_it_was_played() {
    let game = Game::load(GOLDEN.trim()).unwrap();
    // Git on Windows may check the file out with CRLF.
    assert_eq!(history(game.view()), GOLDEN_HISTORY.replace("\r\n", "\n"));
    assert_eq!(game.save(), GOLDEN.trim());
}

#[test]
fn the_golden_brawl_replays_as_it_was_played() {
    let game = Game::load(GOLDEN_BRAWL.trim()).unwrap();
    assert_eq!(history(game.view()), GOLDEN_BRAWL_HISTORY.replace("\r\n", "\n"));
    assert_eq!(game.save(), GOLDEN_BRAWL.trim());
    let as_classic = GOLDEN_BRAWL.trim().replacen("los2", "los1", 1);
    assert_eq!(Game::load(&as_classic).unwrap_err(), LoadError::Damaged);
}

#[test]
fn an_unfinished_game_plays_on_with_the_same_rolls() {
    let mut game = Game::load(UNFINISHED.trim()).unwrap();
    // Always the lowest seat, so that no computer player's choice matters.
    while let Some(target) = game.view().opponents().min() {
        act(&mut game, Action::Attack(target)).unwrap();
    }
    let view = game.view();
    assert_eq!(history(view), UNFINISHED_HISTORY);
    assert_eq!(view.finishing_order(), [4, 2, 1, 0, 3].map(Seat::new));
    assert_eq!(view.seats().iter().map(SeatView::kills).collect::<Vec<_>>(), [0, 0, 1, 0, 2]);
    assert_eq!((view[B].entrant().character, view[B].computer()), (3, Some(Personality::Bully)));
}

#[test]
fn personalities_are_stored_by_their_names_in_lower_case() {
    let json = r#"["wildcard","bully","avenger","tactician"]"#;
    assert_eq!(serde_json::to_string(Personality::ALL).unwrap(), json);
    assert_eq!(serde_json::from_str::<Vec<Personality>>(json).unwrap(), Personality::ALL);
}

#[test]
fn the_longest_game_that_can_be_played_can_be_loaded() {
    let mut game = seeded(setup(&[None; 2], Rules::STANDARD), 0);
    for seat in [A, B].into_iter().cycle().take(MAX_TURNS as usize) {
        act(&mut game, Action::Attack(seat)).unwrap();
    }
    assert_eq!(act(&mut game, Action::Attack(B)), Err(MoveError::TurnLimit));
    act(&mut game, Action::Leave(A)).unwrap();
    assert_eq!(Game::load(&game.save()).unwrap().view().phase(), Phase::Won(B));
}

#[test]
fn refusals_name_their_cause() {
    let golden = GOLDEN.trim();
    for (save, error) in [
        (String::new(), LoadError::NotASave),
        ("{}".to_owned(), LoadError::NotASave),
        (golden.replacen("los1", "los0", 1), LoadError::NotASave),
        (golden.replacen("los1", "los2", 1), LoadError::Damaged),
        (golden.replacen("los1", "los3", 1), LoadError::NotASave),
        (golden.replacen("los1", "los5", 1), LoadError::NewerVersion(5)),
        (golden.replacen("los1", "los1000000", 1), LoadError::NewerVersion(1_000_000)),
        ("x".repeat(MAX_SAVE_BYTES + 1), LoadError::TooLarge),
    ] {
        assert_eq!(Game::load(&save).unwrap_err(), error);
    }
    for length in "los1.".len()..golden.len() {
        assert_eq!(Game::load(&golden[..length]).unwrap_err(), LoadError::Damaged);
    }
}
