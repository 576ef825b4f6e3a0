use game_logic::*;
use referee::ByKind;

use super::*;

const SAM: Seat = Seat::new(0);
const ALEX: Seat = Seat::new(1);
const MO: Seat = Seat::new(2);

/// A quick game of Sam, Alex and Mo, in which each turn is a target's seat and a roll.
pub fn played(turns: &[(u16, u8)]) -> View {
    let entrants =
        ["Sam", "Alex", "Mo"].map(|name| Entrant::new(Name::new(name, &UnicodeTables).unwrap()));
    let setup = Setup::new(entrants.to_vec(), Rules::STANDARD.with_quick_game(true)).unwrap();
    let next = std::cell::Cell::new(0);
    let dice = || Roll::new(next.get()).unwrap();
    let mut game = Game::with_dice(GameId::new(1), setup, dice, ComputerSeed::new(0));
    for &(target, roll) in turns {
        next.set(roll);
        game.play(game.view().moment(), Action::Attack(Seat::new(target))).unwrap();
    }
    game.view().clone()
}

/// Mo turns on turn 5, then kills Sam on turn 9 and Alex on turn 15. A row is a round.
#[rustfmt::skip]
pub const MO_WINS: [(u16, u8); 15] = [
    (2, 15), (2, 15), (0, 20),
    (2, 15), (2, 20), (0, 20),
    (0, 0), (2, 3), (0, 10),
    (2, 4), (1, 20),
    (2, 10), (1, 20),
    (2, 5), (1, 15),
];

#[test]
fn a_timeline_has_a_period_for_each_word() {
    let periods = timeline(ByKind::Turns(&played(&MO_WINS)), MO);
    let told: Vec<_> =
        periods.iter().map(|period| (period.status.word(), period.from, period.until)).collect();
    let expected = [
        ("excellent", 0, 1),
        ("average", 1, 2),
        ("terrible", 2, 4),
        ("critical", 4, 5),
        ("zombie", 5, 15),
    ];
    assert_eq!(told, expected);
}

#[test]
fn everyone_who_earned_an_award_gets_one_before_anyone_gets_two() {
    let given = awards(ByKind::Turns(&played(&MO_WINS)));
    let given: Vec<_> =
        given.iter().map(|award| (award.feat, &award.winners[..], award.count)).collect();
    assert_eq!(
        given,
        [
            (Feat::TurnsUndead, &[MO][..], 10),
            (Feat::Misses, &[ALEX], 3),
            (Feat::TimesTargeted, &[MO], 8)
        ]
    );
}

#[test]
fn nobody_is_awarded_for_doing_nothing() {
    assert_eq!(awards(ByKind::Turns(&played(&[]))), []);
}

#[test]
fn one_of_anything_earns_no_award_and_nor_does_what_everybody_did() {
    let misses = [(1, 0), (2, 0), (0, 0)].repeat(2);
    let earned = |turns| awards(ByKind::Turns(&played(&misses[..turns]))).len();
    assert_eq!([1, 4, 6].map(earned), [0, 3, 0]);
}

#[test]
fn a_recap_at_a_table_of_people_is_what_was_done_to_the_reader() {
    let view = played(&MO_WINS[..5]);
    let lines =
        |seat| recap(&view, Some(seat)).into_iter().map(|(index, _)| index).collect::<Vec<_>>();
    assert_eq!([lines(MO), lines(SAM)], [vec![3], vec![]]);
}

#[test]
fn a_round_ends_when_the_turn_has_gone_round_those_still_in_play() {
    let rounds = [0, 2, 3, 9, 10, 11].map(|turns| round(&played(&MO_WINS[..turns])));
    assert_eq!(rounds, [1, 1, 2, 4, 4, 5]);
}
