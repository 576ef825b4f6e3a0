use app::{Seating, Table, testing::Tab};
use game_logic::*;
use referee::{Asker, Evening, Naming, Occasion, Venue};

use super::*;
use crate::story::{self, tests::MO_WINS};

fn played(turns: &[(u16, u8)]) -> Table {
    shared(&story::tests::played(turns))
}

fn shared(view: &View) -> Table {
    let view = referee::ByKind::Turns(view);
    let evening = Evening::of_game(view, std::iter::repeat(Naming::Typed));
    let seating =
        Seating::new(view, Occasion::Evening, evening, Venue::OnePhone, Some(Asker::Host));
    Table::after(None, view, seating).split().turns().unwrap()
}

#[test]
fn every_turn_says_who_did_what_to_whom_and_what_it_left() {
    let view = played(&MO_WINS);
    let told = |turn: usize| commentary::facts(&view, turn - 1).text();
    assert_eq!(told(1), "Sam hit Mo: now average.");
    assert_eq!(told(5), "Alex hit Mo too hard: now a zombie, and still playing!");
    assert_eq!(told(7), "Sam forfeited the turn.");
    assert_eq!(told(8), "Alex missed Mo: still a zombie.");
    assert_eq!(told(9), "Mo killed Sam: dead, and out of the game.");
    assert_eq!(told(12), "Alex hit Mo: hurt, but still a zombie.");
}

#[test]
fn a_hit_that_changes_no_word_still_counts() {
    let view = played(&[(2, 20), (2, 15), (0, 0), (2, 10)]);
    let told = commentary::facts(&view, view.history().len() - 1).text();
    assert_eq!(told, "Sam hit Mo: hurt, but still critical.");
}

#[test]
fn a_dozen_misses_get_a_dozen_remarks() {
    let misses = [(1, 0), (2, 0), (0, 0)].repeat(4);
    let remark = |turns| {
        let view = played(&misses[..turns]);
        commentary::aside(&view)
    };
    let remarks: std::collections::BTreeSet<_> = (1..=misses.len()).map(remark).collect();
    assert_eq!(remarks.len(), misses.len());
}

#[test]
fn a_name_is_never_a_template_and_keeps_its_own_direction() {
    let [attacker, target] = ["{ $target }", "שרה"].map(Argument::typed);
    let said = say!(attack, attacker = attacker, target = target).text();
    assert_eq!(said, "{ $target } attacks \u{2068}שרה\u{2069}");
}

#[test]
fn the_summary_tells_the_whole_game() {
    let view = played(&MO_WINS);
    let expected = "Last One Standing: Mo wins!
The last zombie shambling after 15 turns.

1. Mo: winner, 2 kills
2. Alex: out at turn 15, 0 kills
3. Sam: out at turn 9, 0 kills

Longest undead: Mo, 10 turns
Most misses: Alex, 3 misses
Most targeted: Mo, 8 attacks";
    assert_eq!(ending::summary(&view.any(), Seat::new(2)), expected);
}

#[test]
fn a_zombies_hit_may_have_dealt_nothing_so_it_is_not_said_to_hurt() {
    let table = played(&[&MO_WINS[..8], &[(0, 0)]].concat());
    assert_eq!(commentary::headline(&table).text(), "Mo hit Sam: still critical.");
}

#[test]
fn you_is_the_only_person_at_the_device_and_never_a_name() {
    let mut shared = Tab::playing(&["You", "Alex"]);
    assert_eq!(
        say!(turn_heading, player = shared.table().player(Seat::new(0))).text(),
        "You’s turn"
    );
    shared.attack("You");
    shared.attack("You");
    assert!(commentary::headline(shared.table()).text().contains(" You: "));

    let mut solo = Tab::playing(&["Bully", "Sam"]);
    solo.play_turn();
    assert!(commentary::headline(solo.table()).text().contains(" you: "));
}

#[test]
fn a_tied_award_names_everyone() {
    let table = played(&[(1, 0), (2, 0), (0, 0), (1, 0), (2, 0)]).any();
    let awards = story::awards(table.borrowed());
    assert_eq!(ending::award_winners(&table, &awards[0]).text(), "Sam, Alex");
}

#[test]
fn a_departure_is_the_headline_and_only_the_one_that_broke_a_stalemate_says_so() {
    let names = ["Sam", "Alex", "Mo", "Bea"].map(|name| Name::new(name, &UnicodeTables).unwrap());
    let rules = Rules::STANDARD.with_quick_game(true).with_literal_zombies(true);
    let setup = Setup::new(names.map(Entrant::new).to_vec(), rules).unwrap();
    let mut rolls = [15, 15, 15, 20].into_iter().cycle();
    let dice = || Roll::new(rolls.next().unwrap()).unwrap();
    let mut game = Game::with_dice(GameId::new(1), setup, dice, ComputerSeed::new(0));
    let mut play = |action| {
        game.play(game.view().moment(), action).unwrap();
        shared(game.view())
    };
    // Sam turns each of the others in four hits, while they forfeit.
    for victim in [1, 2, 3].into_iter().flat_map(|victim| [victim; 4]) {
        for target in [victim, 1, 2, 3] {
            play(Action::Attack(Seat::new(target)));
        }
    }
    let table = play(Action::Leave(Seat::new(0)));
    assert_eq!(commentary::headline(&table).text(), "Sam left the game.");
    assert_eq!(commentary::aside(&table), Some(say!(stalemate_broken).text()));
    assert_eq!(commentary::aside(&play(Action::Leave(Seat::new(1)))), None);
}

#[test]
fn each_punch_has_its_own_sentence_and_a_jab_is_not_said_to_hurt() {
    let names = ["Sam", "Alex"].map(|name| Entrant::new(Name::new(name, &UnicodeTables).unwrap()));
    let setup = Setup::new(names.to_vec(), Rules::STANDARD.with_brawl(true)).unwrap();
    let mut rolls = [12, 3, 2, 0, 15, 0].into_iter();
    let dice = || Roll::new(rolls.next().unwrap()).unwrap();
    let mut game = Game::with_dice(GameId::new(1), setup, dice, ComputerSeed::new(0));
    for (target, punch, said) in [
        (1, Punch::Jab, "Sam jabbed Alex: now very good."),
        (0, Punch::Swing, "Alex swung at Sam and missed: still excellent."),
        (1, Punch::Jab, "Sam jabbed Alex: still very good."),
        (
            0,
            Punch::Haymaker,
            "Alex threw a haymaker at Sam and missed: still excellent. Alex is wide open!",
        ),
        (1, Punch::Haymaker, "Sam landed a haymaker on Alex: now poor."),
    ] {
        game.play(game.view().moment(), Action::Punch(Seat::new(target), punch)).unwrap();
        assert_eq!(commentary::headline(&shared(game.view())).text(), said);
    }
}

#[test]
fn every_rung_has_a_name_and_a_lesson_of_its_own() {
    let each = |say: fn(usize) -> String| {
        (0..ladder::RUNGS.len()).map(say).collect::<std::collections::BTreeSet<_>>().len()
    };
    assert_eq!(
        each(|rung| say!(rung_name, rung = ladder::RUNGS[rung].key).text()),
        ladder::RUNGS.len()
    );
    assert_eq!(each(|rung| names::lesson(rung).text()), ladder::RUNGS.len());
}
