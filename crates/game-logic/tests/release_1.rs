//! The first release (e278728), as a program outside the crate uses it. Never edit this file: if it
//! stops compiling or passing, the crate has broken such programs.
//!
//! It leaves free what a later release may change: new items, new variants and fields of
//! `non_exhaustive` types, the wording of messages, the choices of computer players, and the format
//! that new saves are written in.

// A deprecation breaks nobody, and a new lint must not force an edit.
#![allow(deprecated, clippy::all)]

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    ops::{Index, RangeInclusive},
    panic::{RefUnwindSafe, UnwindSafe},
};

use game_logic::{
    Action, ComputerSeed, Condition, Dice, DiceSeed, Entrant, Event, Game, GameId, LoadError,
    MAX_SAVE_BYTES, MAX_TURNS, Moment, MoveError, Name, NameError, NameKey, OutOfPlay, Outcome,
    Personality, Phase, Player, Roll, Rules, Seat, SeatView, SeededDice, Seeds, Setup, SetupError,
    Status, TargetError, Turn, Unicode, UnicodeTables, View,
};
use serde::{Serialize, de::DeserializeOwned};

const ADA: Seat = Seat::new(0);
const BO: Seat = Seat::new(1);
const CY: Seat = Seat::new(2);
const DI: Seat = Seat::new(3);

// Traits.

macro_rules! assert_implements {
    ([$($bounds:tt)+] for $($implementor:ty),+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$implementor>();)+
        };
    };
}

assert_implements!(
    [Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static] for
    Action, ComputerSeed, Condition, DiceSeed, Entrant, Event, Game, Game<SeededDice>,
    Game<fn() -> Roll>, GameId, LoadError, Moment, MoveError, Name, NameError, NameKey, OutOfPlay,
    Outcome, Personality, Phase, Player, Roll, Rules, Seat, SeatView, SeededDice, Seeds, Setup,
    SetupError, Status, TargetError, Turn, UnicodeTables, View
);
assert_implements!(
    [Copy] for
    Action, ComputerSeed, Condition, DiceSeed, Event, GameId, LoadError, Moment, MoveError,
    NameError, OutOfPlay, Outcome, Personality, Phase, Roll, Rules, Seat, Seeds, SetupError, Status,
    TargetError, Turn, UnicodeTables
);
assert_implements!(
    [Eq] for
    Action, Condition, Entrant, Event, GameId, LoadError, Moment, MoveError, Name, NameError,
    NameKey, OutOfPlay, Outcome, Personality, Phase, Rules, Seat, SeatView, Setup, SetupError,
    Status, TargetError, Turn, View
);
assert_implements!([Hash] for Condition, GameId, Moment, Outcome, Personality, Seat);
assert_implements!([Ord] for Condition, Seat);
assert_implements!([Display] for Condition, Name, Personality);
assert_implements!([Error] for LoadError, MoveError, NameError, OutOfPlay, SetupError, TargetError);
assert_implements!([Default] for Rules);
assert_implements!([Serialize + DeserializeOwned] for Personality);
assert_implements!([Index<Seat, Output = SeatView>] for View);
assert_implements!([Dice] for SeededDice, fn() -> Roll, Box<dyn FnMut() -> Roll>);
assert_implements!([Unicode] for UnicodeTables);
assert_implements!([Debug] for Game<AlwaysTwenty>);

/// Dice with the one required method, and no other trait.
struct AlwaysTwenty;

impl Dice for AlwaysTwenty {
    fn roll(&mut self) -> Roll {
        Roll::new(20).unwrap()
    }
}

/// Unicode with the two required methods, and no other trait.
struct Ascii;

impl Unicode for Ascii {
    fn normalise(&self, text: &str) -> String {
        text.to_ascii_lowercase()
    }

    fn count_graphemes(&self, text: &str) -> usize {
        text.len()
    }
}

// Signatures.

const _: fn(u64) -> ComputerSeed = ComputerSeed::new;
const _: fn([u8; 32]) -> DiceSeed = DiceSeed::new;
const _: fn(u64) -> GameId = GameId::new;
const _: fn(DiceSeed, ComputerSeed) -> Seeds = Seeds::new;
const _: fn(u8) -> Option<Roll> = Roll::new;
const _: fn(DiceSeed) -> SeededDice = SeededDice::new;
const _: fn(&mut (dyn Dice + 'static)) -> Roll = Dice::roll;

const _: fn(Condition) -> &'static str = Condition::word;
const _: fn(Condition) -> bool = Condition::is_alive;
const _: fn(Status) -> &'static str = Status::word;
const _: fn(Outcome) -> bool = Outcome::is_kill;
const _: fn(&Event) -> Option<&Turn> = Event::turn;
const _: fn(u16) -> Seat = Seat::new;
const _: fn(Seat) -> usize = Seat::index;

const _: fn(&str, &dyn Unicode) -> Result<Name, NameError> = Name::new;
const _: fn(&[&str], &dyn Unicode) -> Vec<Result<Name, NameError>> = Name::check_all;
const _: fn(&Name) -> &str = Name::as_str;
const _: fn(&str, &dyn Unicode) -> NameKey = NameKey::new;
const _: fn(&NameKey) -> bool = NameKey::is_blank;

const _: &'static [Personality] = Personality::ALL;
const _: fn(Personality) -> &'static str = Personality::name;
const _: fn(Personality) -> &'static str = Personality::description;
const _: fn(Personality, &View, ComputerSeed) -> Option<Seat> = Personality::choose;

const _: fn(Name) -> Player = Player::new;
const _: fn(&Player) -> &Name = Player::name;
const _: fn(&Player) -> Condition = Player::get_condition;
const _: fn(&Player) -> bool = Player::is_alive;
const _: fn(&Player) -> bool = Player::is_in_play;
const _: fn(&mut Player, &mut Player, &mut AlwaysTwenty) -> Result<Outcome, OutOfPlay> =
    Player::attack;
const _: fn(&mut Player, u16) -> Result<Outcome, OutOfPlay> = Player::inflict_damage;

const _: fn(Rules, bool) -> Rules = Rules::with_quick_game;
const _: fn(Rules, bool) -> Rules = Rules::with_literal_zombies;
const _: fn(Rules) -> bool = Rules::quick_game;
const _: fn(Rules) -> bool = Rules::literal_zombies;
const _: fn(Rules, Condition) -> Option<RangeInclusive<i16>> = Rules::living_range;

const _: fn(Name) -> Entrant = Entrant::new;
const _: fn(Entrant, u8) -> Entrant = Entrant::with_character;
const _: fn(Entrant, Option<Personality>) -> Entrant = Entrant::with_computer;
const _: fn(Entrant) -> (Name, u8, Option<Personality>) =
    |Entrant { name, character, computer, .. }| (name, character, computer);
const _: fn(Vec<Entrant>, Rules) -> Result<Setup, SetupError> = Setup::new;

const _: fn(Turn) -> (u32, Seat, Option<u16>, Seat, Outcome, Condition, Condition) =
    |Turn { number, attacker, multiplier, target, outcome, before, after, .. }| {
        (number, attacker, multiplier, target, outcome, before, after)
    };

const _: fn(GameId, Setup, Seeds) -> Game = Game::new;
const _: fn(&Game) -> String = Game::save;
const _: fn(&str) -> Result<Game, LoadError> = Game::load;
const _: fn(GameId, Setup, AlwaysTwenty, ComputerSeed) -> Game<AlwaysTwenty> = Game::with_dice;
const _: fn(&Game<AlwaysTwenty>) -> &View = Game::view;
const _: fn(&mut Game<AlwaysTwenty>, Moment, Action) -> Result<Event, MoveError> = Game::play;
const _: fn(&Game<AlwaysTwenty>) -> Option<Action> = Game::computer_move;

const _: fn(&View) -> Rules = View::rules;
const _: fn(&View) -> bool = View::stalemate_broken;
const _: fn(&View) -> &[SeatView] = View::seats;
const _: fn(&View) -> &[Event] = View::history;
const _: fn(&View) -> u32 = View::turns_played;
const _: fn(&View) -> Moment = View::moment;
const _: fn(&View) -> Phase = View::phase;
const _: fn(&View) -> Vec<Seat> = View::finishing_order;
const _: fn(&View, &str, &dyn Unicode) -> Result<Seat, TargetError> = View::find_target;
const _: fn(&View) -> Setup = View::rematch;
const _: fn(&View) = |view| {
    fn auto_traits<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>(_: &T) {}
    fn turns<'a>(_: impl DoubleEndedIterator<Item = &'a Turn>) {}
    fn seats(_: impl ExactSizeIterator<Item = Seat>) {}
    auto_traits(&(view.turns(), view.opponents()));
    turns(view.turns());
    seats(view.opponents());
};

const _: fn(&SeatView) -> Seat = SeatView::seat;
const _: fn(&SeatView) -> &Entrant = SeatView::entrant;
const _: fn(&SeatView) -> &Name = SeatView::name;
const _: fn(&SeatView) -> Option<Personality> = SeatView::computer;
const _: fn(&SeatView) -> Status = SeatView::status;
const _: fn(&SeatView) -> bool = SeatView::is_in_play;
const _: fn(&SeatView) -> u16 = SeatView::kills;
const _: fn(&SeatView) -> Option<u16> = SeatView::multiplier;
const _: fn(&SeatView) -> u32 = SeatView::hits_in_condition;

// Functions that are `const`.

const fn _are_const(game: &Game, seat: &SeatView, event: &Event, name: Name) -> Entrant {
    let _ = (GameId::new(0), Seeds::new(DiceSeed::new([0; 32]), ComputerSeed::new(0)));
    let _ = (Roll::new(0), Seat::new(0).index(), Outcome::Hit.is_kill(), event.turn());
    let _ = (Condition::Good.word(), Condition::Good.is_alive(), Status::Left.word());
    let _ = (Personality::Bully.name(), Personality::Bully.description());
    let rules = Rules::STANDARD.with_quick_game(true).with_literal_zombies(true);
    let _ = (rules.quick_game(), rules.literal_zombies());
    let view = game.view();
    let _ = (view.rules(), view.stalemate_broken(), view.turns_played(), view.moment());
    let _ = (seat.seat(), seat.entrant(), seat.name(), seat.computer(), seat.status());
    let _ = (seat.is_in_play(), seat.kills(), seat.multiplier(), seat.hits_in_condition());
    Entrant::new(name)
}

// Enums that cannot grow: no wildcard arms.

fn condition_word(condition: Condition) -> &'static str {
    match condition {
        Condition::Excellent => "excellent",
        Condition::VeryGood => "very good",
        Condition::Good => "good",
        Condition::Average => "average",
        Condition::Poor => "poor",
        Condition::VeryPoor => "very poor",
        Condition::Terrible => "terrible",
        Condition::Critical => "critical",
        Condition::Zombie => "zombie",
        Condition::Dead => "dead",
    }
}

fn status_word(status: Status) -> &'static str {
    match status {
        Status::Seated(condition) => condition_word(condition),
        Status::Left => "left",
    }
}

fn outcome_word(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Miss => "miss",
        Outcome::Hit => "hit",
        Outcome::Killed => "killed",
        Outcome::Turned => "turned",
        Outcome::Destroyed => "destroyed",
        Outcome::Forfeit => "forfeit",
    }
}

fn event_line(event: &Event) -> String {
    match *event {
        Event::Turn(Turn {
            number, attacker, multiplier, target, outcome, before, after, ..
        }) => {
            let (attacker, target) = (attacker.index(), target.index());
            let times = multiplier.map_or(String::new(), |times| format!(" x{times}"));
            format!(
                "{number}: {attacker}>{target}{times} {}, {before} to {after}",
                outcome_word(outcome)
            )
        }
        Event::Left(seat) => format!("{} left", seat.index()),
        Event::HandedOver(seat, personality) => format!("{} is {personality}", seat.index()),
    }
}

fn acting_seat(phase: Phase) -> Option<Seat> {
    match phase {
        Phase::Turn(seat) => Some(seat),
        Phase::Won(_) => None,
    }
}

fn target_error_text(error: TargetError) -> String {
    match error {
        TargetError::Blank => "blank".to_owned(),
        TargetError::Unknown => "unknown".to_owned(),
        TargetError::OutOfPlay(seat) => format!("{} is out", seat.index()),
    }
}

// Enums that can grow: each released variant with its fields, then a wildcard arm.

const _: fn(Action) -> Option<(Seat, Option<Personality>)> = |action| match action {
    Action::Attack(seat) | Action::Leave(seat) => Some((seat, None)),
    Action::HandOver(seat, personality) => Some((seat, Some(personality))),
    _ => None,
};

const _: fn(MoveError) -> Option<Seat> = |error| match error {
    MoveError::Stale | MoveError::GameOver | MoveError::TurnLimit => None,
    MoveError::NoSuchSeat(seat) | MoveError::OutOfPlay(seat) => Some(seat),
    MoveError::AlreadyComputer(seat) => Some(seat),
    _ => None,
};

const _: fn(NameError) -> Option<usize> = |error| match error {
    NameError::Blank | NameError::TooLong | NameError::TooLarge => None,
    NameError::ControlCharacter => None,
    NameError::Duplicate(index) => Some(index),
    _ => None,
};

const _: fn(SetupError) -> Option<usize> = |error| match error {
    SetupError::PlayerCount(count) => Some(count),
    _ => None,
};

const _: fn(LoadError) -> (Option<u32>, Option<(usize, MoveError)>) = |error| match error {
    LoadError::TooLarge | LoadError::NotASave | LoadError::Damaged => (None, None),
    LoadError::TooManyTurns | LoadError::ImpossibleSetup => (None, None),
    LoadError::NewerVersion(version) => (Some(version), None),
    LoadError::ImpossibleAction { number, cause } => (None, Some((number, cause))),
    _ => (None, None),
};

// A variant marked `non_exhaustive` could still be matched, but no longer built.
const _: LoadError = LoadError::ImpossibleAction { number: 1, cause: MoveError::Stale };

fn personality_name(personality: Personality) -> &'static str {
    match personality {
        Personality::Wildcard => "Wildcard",
        Personality::Bully => "Bully",
        Personality::Avenger => "Avenger",
        Personality::Tactician => "Tactician",
        _ => "a later personality",
    }
}

// Behaviour.

const PERSONALITIES: [Personality; 4] =
    [Personality::Wildcard, Personality::Bully, Personality::Avenger, Personality::Tactician];

/// The history of `seeded_game` once `play_to_the_end` has finished it.
const HISTORY: &str = "\
1: 0>1 miss, excellent to excellent
2: 1>1 forfeit, excellent to excellent
3 left
1 is Bully
3: 2>0 miss, excellent to excellent
4: 4>0 miss, excellent to excellent
5: 0>1 hit, excellent to good
6: 1>0 miss, excellent to excellent
7: 2>0 hit, excellent to good
8: 4>0 hit, good to average
9: 0>1 hit, good to poor
10: 1>0 miss, average to average
11: 2>0 hit, average to very poor
12: 4>0 miss, very poor to very poor
13: 0>1 hit, poor to very poor
14: 1>0 hit, very poor to critical
15: 2>0 miss, critical to critical
16: 4>0 miss, critical to critical
17: 0>1 hit, very poor to critical
18: 1>0 hit, critical to critical
19: 2>0 hit, critical to critical
20: 4>0 turned, critical to zombie
21: 0>1 x1 hit, critical to critical
22: 1>0 hit, zombie to zombie
23: 2>0 miss, zombie to zombie
24: 4>0 miss, zombie to zombie
25: 0>1 x1 hit, critical to critical
26: 1>0 miss, zombie to zombie
27: 2>0 miss, zombie to zombie
28: 4>0 hit, zombie to zombie
29: 0>1 x1 hit, critical to critical
30: 1>0 miss, zombie to zombie
31: 2>0 hit, zombie to zombie
32: 4>0 hit, zombie to zombie
33: 0>1 x1 hit, critical to critical
34: 1>0 hit, zombie to zombie
35: 2>0 hit, zombie to zombie
36: 4>0 destroyed, zombie to dead
37: 1>2 hit, excellent to good
38: 2>1 killed, critical to dead
39: 4>2 hit, good to average
40: 2>4 hit, excellent to good
41: 4>2 miss, average to average
42: 2>4 hit, good to poor
43: 4>2 hit, average to very poor
44: 2>4 miss, poor to poor
45: 4>2 miss, very poor to very poor
46: 2>4 hit, poor to very poor
47: 4>2 miss, very poor to very poor
48: 2>4 hit, very poor to critical
49: 4>2 hit, very poor to terrible
50: 2>4 miss, critical to critical
51: 4>2 hit, terrible to critical
52: 2>4 hit, critical to critical
53: 4>2 hit, critical to critical
54: 2>4 miss, critical to critical
55: 4>2 killed, critical to dead
";

/// What the first release saved for `seeded_game`, before `play_to_the_end`.
const SAVE: &str = "los1.AQcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHAQAAAAUDQWRhAAACQm8DAAJDeQADAkRpAAAEWm_DqwAABRAQMRMALTOYKg";

fn name(text: &str) -> Name {
    Name::new(text, &UnicodeTables).unwrap()
}

fn new_game(entrants: Vec<Entrant>, rules: Rules) -> Game {
    let seeds = Seeds::new(DiceSeed::new([7; 32]), ComputerSeed::new(1));
    Game::new(GameId::new(1), Setup::new(entrants, rules).unwrap(), seeds)
}

fn play(game: &mut Game<impl Dice>, action: Action) -> Result<Event, MoveError> {
    game.play(game.view().moment(), action)
}

/// Five seats under the standard rules, after every kind of action.
fn seeded_game() -> Game {
    let entrants = vec![
        Entrant::new(name("Ada")),
        Entrant::new(name("Bo")).with_character(3),
        Entrant::new(name("Cy")).with_computer(Some(Personality::Avenger)),
        Entrant::new(name("Di")),
        Entrant::new(name("Zoë")),
    ];
    let mut game = new_game(entrants, Rules::STANDARD);
    for action in [
        Action::Attack(BO),
        Action::Attack(BO),
        Action::Leave(DI),
        Action::HandOver(BO, Personality::Bully),
        Action::Attack(ADA),
    ] {
        let event = play(&mut game, action).unwrap();
        assert_eq!(game.view().history().last(), Some(&event));
    }
    game
}

/// Everyone attacks the lowest other seat in play, so no computer player's choice matters.
fn play_to_the_end(game: &mut Game) -> String {
    while acting_seat(game.view().phase()).is_some() {
        let target = game.view().opponents().min().unwrap();
        play(game, Action::Attack(target)).unwrap();
    }
    game.view().history().iter().map(|event| event_line(event) + "\n").collect()
}

#[test]
fn constants_keep_their_values() {
    assert_eq!((MAX_TURNS, MAX_SAVE_BYTES), (100_000_u32, 5_000_000_usize));
    assert_eq!((Name::MAX_GRAPHEMES, Name::MAX_BYTES), (24_usize, 1024_usize));
    assert_eq!(Setup::PLAYERS, 2_usize..=300);
    assert_eq!(Rules::default(), Rules::STANDARD);
    assert!(!Rules::STANDARD.quick_game() && !Rules::STANDARD.literal_zombies());
    assert!(Roll::new(20).is_some() && Roll::new(21).is_none());
}

#[test]
fn conditions_keep_their_order_words_and_ranges() {
    let all = [&Condition::LIVING[..], &[Condition::Zombie, Condition::Dead]].concat();
    assert!(all.is_sorted());
    for (index, condition) in all.into_iter().enumerate() {
        assert_eq!((condition as usize, condition.is_alive()), (index, index < 8));
        assert_eq!(condition.word(), condition_word(condition));
        assert_eq!(condition.to_string(), condition_word(condition));
    }
    let ranges = |rules: Rules| Condition::LIVING.map(|word| rules.living_range(word).unwrap());
    assert_eq!(
        ranges(Rules::STANDARD),
        [100..=100, 90..=99, 80..=89, 70..=79, 60..=69, 50..=59, 40..=49, 1..=39]
    );
    assert_eq!(
        ranges(Rules::STANDARD.with_quick_game(true)),
        [50..=50, 45..=49, 40..=44, 35..=39, 30..=34, 25..=29, 20..=24, 1..=19]
    );
    assert_eq!(Rules::STANDARD.living_range(Condition::Zombie), None);
}

#[test]
fn outcomes_keep_their_numbers_and_kills() {
    use Outcome::{Destroyed, Forfeit, Hit, Killed, Miss, Turned};
    let all = [Miss, Hit, Killed, Turned, Destroyed, Forfeit];
    assert_eq!(all.map(|outcome| outcome as u8), [0, 1, 2, 3, 4, 5]);
    assert_eq!(all.map(Outcome::is_kill), [false, false, true, false, true, false]);
}

#[test]
fn personalities_keep_their_names_and_serialised_form() {
    assert_eq!(PERSONALITIES.map(|personality| personality as u8), [0, 1, 2, 3]);
    for personality in PERSONALITIES {
        assert!(Personality::ALL.contains(&personality));
        assert_eq!(personality.name(), personality_name(personality));
        assert!(!personality.description().is_empty());
    }
    let json = r#"["wildcard","bully","avenger","tactician"]"#;
    assert_eq!(serde_json::to_string(&PERSONALITIES).unwrap(), json);
    assert_eq!(serde_json::from_str::<[Personality; 4]>(json).unwrap(), PERSONALITIES);
}

#[test]
fn a_player_works_without_a_game() {
    let [mut ada, mut bo] = ["Ada", "Bo"].map(name).map(Player::new);
    assert_eq!(ada.name().to_string(), "Ada");
    assert_eq!(ada.attack(&mut bo, &mut || Roll::new(9).unwrap()), Ok(Outcome::Miss));
    assert_eq!(ada.attack(&mut bo, &mut AlwaysTwenty), Ok(Outcome::Hit));
    assert_eq!(bo.get_condition(), Condition::Good);
    assert_eq!(bo.inflict_damage(91), Ok(Outcome::Turned));
    assert!(!bo.is_alive() && bo.is_in_play());
    assert_eq!(bo.inflict_damage(90), Ok(Outcome::Destroyed));
    assert_eq!(bo.inflict_damage(1), Err(OutOfPlay));
}

#[test]
fn names_are_checked_with_either_unicode() {
    let (long, large) = ("x".repeat(25), "x".repeat(1025));
    for unicode in [&UnicodeTables as &dyn Unicode, &Ascii] {
        assert_eq!(
            Name::check_all(&[" Sam ", "SAM", " ", "a\tb", &long, &large], unicode),
            [
                Ok(name("Sam")),
                Err(NameError::Duplicate(0)),
                Err(NameError::Blank),
                Err(NameError::ControlCharacter),
                Err(NameError::TooLong),
                Err(NameError::TooLarge),
            ]
        );
        assert_eq!(NameKey::new("O’Neil", unicode), NameKey::new("o'neil", unicode));
        assert!(NameKey::new("\u{200B}", unicode).is_blank());
    }
    assert_eq!(UnicodeTables.normalise("ZOE\u{308}"), "zo\u{EB}");
    assert_eq!(UnicodeTables.count_graphemes("Zoe\u{308}"), 3);
}

#[test]
fn refusals_keep_their_variants() {
    assert_eq!(Setup::new(Vec::new(), Rules::STANDARD), Err(SetupError::PlayerCount(0)));

    let mut game = seeded_game();
    let find = |typed| game.view().find_target(typed, &UnicodeTables).map_err(target_error_text);
    assert_eq!(find("cy"), Ok(CY));
    assert_eq!(
        ["", "Eve", "Di"].map(|typed| find(typed).unwrap_err()),
        ["blank", "unknown", "3 is out"]
    );

    let (earlier, absent) = (game.view().moment(), Seat::new(5));
    assert_eq!(play(&mut game, Action::Attack(DI)), Err(MoveError::OutOfPlay(DI)));
    assert_eq!(play(&mut game, Action::Leave(absent)), Err(MoveError::NoSuchSeat(absent)));
    let hand_over = Action::HandOver(CY, Personality::Bully);
    assert_eq!(play(&mut game, hand_over), Err(MoveError::AlreadyComputer(CY)));
    play_to_the_end(&mut game);
    assert_eq!(game.play(earlier, Action::Attack(ADA)), Err(MoveError::Stale));
    assert_eq!(play(&mut game, Action::Attack(ADA)), Err(MoveError::GameOver));

    let refusal = |save: &str| Game::load(save).unwrap_err();
    assert_eq!(refusal("hello"), LoadError::NotASave);
    assert_eq!(refusal(&SAVE[..SAVE.len() - 4]), LoadError::Damaged);
    assert_eq!(refusal("los1000000.AAAA"), LoadError::NewerVersion(1_000_000));
    assert_eq!(refusal(&"x".repeat(MAX_SAVE_BYTES + 1)), LoadError::TooLarge);
}

#[test]
fn a_seeded_game_plays_as_released() {
    let mut game = seeded_game();
    assert_eq!(play_to_the_end(&mut game), HISTORY);

    let view = game.view();
    let summary = |seat: &SeatView| {
        assert_eq!(seat.status().word(), status_word(seat.status()));
        assert_eq!(&view[seat.seat()], seat);
        (seat.status().word(), seat.kills(), seat.multiplier(), seat.hits_in_condition())
    };
    assert_eq!(
        view.seats().iter().map(summary).collect::<Vec<_>>(),
        [
            ("dead", 0, None, 0),
            ("dead", 0, None, 0),
            ("dead", 1, None, 0),
            ("left", 0, None, 0),
            ("critical", 2, None, 1)
        ]
    );
    assert_eq!(view.phase(), Phase::Won(Seat::new(4)));
    assert_eq!(view.finishing_order(), [4, 2, 1, 0, 3].map(Seat::new));
    assert_eq!((view.turns_played(), view.turns().count()), (55, 55));
    assert_eq!((view.rules(), view.stalemate_broken()), (Rules::STANDARD, false));
    assert_eq!((view[BO].name().as_str(), view[BO].entrant().character), ("Bo", 3));
    assert_eq!(view[BO].computer(), Some(Personality::Bully));
}

#[test]
fn released_and_new_saves_open_and_play_on_with_the_same_rolls() {
    let game = seeded_game();
    for save in [SAVE, &game.save()] {
        let mut loaded = Game::load(save).unwrap();
        assert_eq!(loaded.view(), game.view());
        assert_eq!(play_to_the_end(&mut loaded), HISTORY);
        assert_eq!(Game::load(&loaded.save()).unwrap().view(), loaded.view());
    }
}

#[test]
fn a_rematch_seats_the_same_entrants_and_the_next_seat_starts() {
    let first = seeded_game();
    let setup = first.view().rematch();
    let mut second = Game::with_dice(GameId::new(2), setup, AlwaysTwenty, ComputerSeed::new(0));
    for (before, after) in first.view().seats().iter().zip(second.view().seats()) {
        assert_eq!((after.entrant(), after.is_in_play()), (before.entrant(), true));
    }
    let turn = *play(&mut second, Action::Attack(ADA)).unwrap().turn().unwrap();
    assert_eq!((turn.attacker, turn.after), (BO, Condition::Good));
}

#[test]
fn computer_players_finish_a_game_with_plain_attacks_under_the_released_rules() {
    for (quick, literal) in [(false, false), (false, true), (true, false), (true, true)] {
        let rules = Rules::STANDARD.with_quick_game(quick).with_literal_zombies(literal);
        let entrant = |it: Personality| Entrant::new(name(it.name())).with_computer(Some(it));
        let mut game = new_game(PERSONALITIES.map(entrant).to_vec(), rules);
        while let Some(action) = game.computer_move() {
            let Action::Attack(target) = action else { panic!("{action:?} is no plain attack") };
            assert!(game.view().opponents().any(|seat| seat == target));
            play(&mut game, action).unwrap();
        }
        assert_eq!(acting_seat(game.view().phase()), None);
        assert_eq!(Personality::Bully.choose(game.view(), ComputerSeed::new(1)), None);
    }
}
