use game_logic::NameError;

use super::*;
use crate::lobby::Problems;

#[test]
fn starting_shows_every_problem_and_fixing_one_clears_it() {
    let mut tab = Tab::lobby(&["Sam", " ", "sam "]);
    assert_eq!(
        tab.form().problems,
        Problems::default(),
        "nothing is objected to while it is being typed"
    );
    tab.act(AppAction::Start);
    let names = |tab: &Tab| tab.form().problems.names.clone();
    assert_eq!(names(&tab), [(RowId(1), NameError::Blank), (RowId(2), NameError::Duplicate(0))]);
    assert_eq!(tab.names(), ["Sam", " ", "sam "]);

    tab.act(LobbyAction::Rename(RowId(1), "Alex".to_owned()));
    assert_eq!(names(&tab), [(RowId(2), NameError::Duplicate(0))]);
}

#[test]
fn a_bad_count_is_refused_and_loses_no_name() {
    for typed in ["", "1", "-3", "2.5", "1e9", "31", "999"] {
        let mut tab = Tab::lobby(&["Sam", "Alex", "Mo"]);
        tab.act(LobbyAction::TypeCount(typed.to_owned()));
        tab.act(AppAction::Start);
        assert_eq!(tab.form().problems, Problems { count: true, names: vec![] }, "{typed:?}");
        assert_eq!(tab.names(), ["Sam", "Alex", "Mo"]);
    }
}

#[test]
fn a_smaller_count_only_hides_names_even_over_a_reload() {
    let mut tab = Tab::lobby(&["Sam", "Alex", "Mo"]);
    tab.act(LobbyAction::TypeCount("2".to_owned()));
    let mut tab = tab.reloaded();
    assert_eq!(tab.names(), ["Sam", "Alex"]);
    tab.act(LobbyAction::TypeCount("3".to_owned()));
    assert_eq!(tab.names(), ["Sam", "Alex", "Mo"]);
}

#[test]
fn rows_move_and_go_with_their_text() {
    let mut tab = Tab::lobby(&["Sam", "Alex", "Mo"]);
    tab.act(LobbyAction::Move(RowId(2)));
    assert_eq!(tab.names(), ["Sam", "Mo", "Alex"]);
    tab.act(LobbyAction::Move(RowId(0)));
    assert_eq!(tab.names(), ["Mo", "Sam", "Alex"]);
    tab.act(LobbyAction::Remove(RowId(0)));
    assert_eq!(tab.names(), ["Mo", "Alex"]);
    tab.act(LobbyAction::Remove(RowId(1)));
    assert_eq!(tab.names(), ["Mo", "Alex"], "a game needs two");
}

#[test]
fn a_shuffle_can_reach_every_order() {
    let shuffled = |seed| {
        let mut tab = Tab::lobby(&["A", "B", "C"]).seeded(seed);
        tab.act(LobbyAction::Shuffle);
        tab.names().concat()
    };
    let orders: std::collections::BTreeSet<_> = (0..60).map(shuffled).collect();
    assert_eq!(Vec::from_iter(orders), ["ABC", "ACB", "BAC", "BCA", "CAB", "CBA"]);
}

#[test]
fn thirty_seats_all_look_different_whatever_is_chosen() {
    let mut tab = Tab::lobby(&[""; 30]);
    tab.act(LobbyAction::Add(None));
    tab.act(LobbyAction::SetCharacter(RowId(0), Character::from_number(5)));
    let rows = tab.roster.rows();
    assert_eq!(
        [rows[0].character, rows[5].character],
        [Character::from_number(5), Character::from_number(0)]
    );
    let looks: std::collections::BTreeSet<_> =
        rows.iter().map(|row| row.character.stored_name()).collect();
    assert_eq!((rows.len(), looks.len()), (30, 30));
}

#[test]
fn a_new_computer_player_needs_no_typing_and_never_makes_a_duplicate() {
    let mut tab = Tab::lobby(&["Sam", "pirate"]);
    tab.act(LobbyAction::Add(Some(Personality::Bully)));
    tab.act(LobbyAction::Add(Some(Personality::Bully)));
    tab.act(LobbyAction::Rename(RowId(0), "CHEF".to_owned()));
    tab.act(AppAction::Start);
    let names: Vec<_> = tab.seated().into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["CHEF", "pirate", "Cat", "Chef 2"]);
}

#[test]
fn a_hidden_row_comes_back_only_as_its_own_kind() {
    let last = |tab: &Tab| tab.roster.rows().last().map(|row| (row.name.clone(), row.computer));
    let mut tab = Tab::lobby(&["Sam", "Alex", "Bully", "Mo"]);
    tab.act(LobbyAction::SetCount(2));
    tab.act(LobbyAction::Add(None));
    assert_eq!(last(&tab), Some(("Mo".to_owned(), None)));
    tab.act(LobbyAction::SetCount(4));
    assert_eq!(last(&tab), Some(("Bully".to_owned(), Some(Personality::Bully))));

    let mut full = Tab::lobby(&["Friend"; 30]);
    full.act(LobbyAction::SetCount(29));
    full.act(LobbyAction::Add(Some(Personality::Bully)));
    assert_eq!(last(&full), Some((String::new(), Some(Personality::Bully))));
    assert_eq!(full.reloaded().roster.hidden_rows()[0].name, "Friend");
}

#[test]
fn a_bad_count_typed_key_by_key_cuts_no_rows() {
    for keys in [&["3", "31"][..], &["", "2", "2.", "2.5"], &["61"]] {
        let mut tab = Tab::lobby(&["A", "B", "C", "D", "E", "F"]);
        for &text in keys {
            tab.act(LobbyAction::TypeCount(text.to_owned()));
        }
        assert_eq!(tab.names(), ["A", "B", "C", "D", "E", "F"], "{keys:?}");
    }
}

#[test]
fn removals_are_undone_into_their_places() {
    let mut tab = Tab::lobby(&["Sam", "Alex", "Mo", "Bea"]);
    tab.act(LobbyAction::Remove(RowId(1)));
    tab.act(LobbyAction::Remove(RowId(3)));
    tab.act(LobbyAction::Add(None));
    tab.act(LobbyAction::UndoRemove);
    tab.act(LobbyAction::UndoRemove);
    assert_eq!(
        (tab.names(), tab.form().loss.as_ref()),
        (vec!["Sam", "Alex", "Mo", "Bea", ""], None)
    );
    let rows = tab.roster.rows();
    let is_unique = |row: &Row| {
        rows.iter().filter(|other| other.id == row.id || other.character == row.character).count()
            == 1
    };
    assert!(rows.iter().all(is_unique), "{rows:?}");
}

#[test]
fn a_refused_start_goes_to_the_first_problem_and_says_it_again() {
    let mut tab = Tab::lobby(&["Sam", "sam"]);
    let first = tab.act(AppAction::Start);
    assert!(first.contains(&Effect::Focus(Place::NameField(RowId(1)))));
    assert_eq!(announced(&first), []);
    let second = tab.act(AppAction::Start);
    assert_eq!(announced(&second), [Announcement::Name(NameError::Duplicate(0))]);
}

#[test]
fn empty_names_play_as_their_characters() {
    let mut tab = Tab::new();
    tab.act(AppAction::Start);
    assert_eq!(tab.seated(), [("Viking", None), ("Witch", None)]);
}

#[test]
fn the_count_takes_arabic_and_wide_digits() {
    for typed in ["١٢", "۱۲", "１２"] {
        let mut tab = Tab::new();
        tab.act(LobbyAction::TypeCount(typed.to_owned()));
        assert_eq!(tab.names().len(), 12, "{typed}");
    }
}

#[test]
fn a_pasted_list_is_read_however_it_was_written() {
    for text in [
        "Sam\nMary Jo\nMo",
        "Sam\r\n\r\nMary Jo\r\nMo\r\n",
        "Sam\tMary Jo\tMo",
        "Sam, Mary Jo; Mo",
        "1. Sam\n2) Mary Jo\n• Mo",
        "・Sam\n・Mary Jo\n* Mo",
        "١. Sam\n２．Mary Jo\n(10) Mo",
        "1.Sam\n-Mary Jo\n– Mo",
        "Sam,\nMary Jo ，\nMo;",
        "Sam，Mary Jo；Mo，",
        "1. Sam, 2. Mary Jo, 3. Mo",
        "Sam, Mary Jo and Mo",
        "Sam, Mary Jo, and Mo",
        "Sam, Mary Jo & Mo",
        "Sam, Mary Jo und Mo",
        "Sam, Mary Jo\r\nMo",
        "Sam and Mary Jo\nMo",
        "1 - Sam\n2 – Mary Jo\n3: Mo",
        "1\tSam\r\n2\tMary Jo\r\n3\tMo\r\n",
    ] {
        assert_eq!(names_in(text), ["Sam", "Mary Jo", "Mo"], "{text:?}");
    }
    assert_eq!(names_in("Sam, Alex, Mo,\nDi, Bea"), ["Sam", "Alex", "Mo", "Di", "Bea"]);
    let names = [
        "50 Cent",
        "2Pac",
        "3.14",
        "Jean-Luc",
        "*NSYNC",
        "Smith, J.",
        "Silva e Costa",
        "7",
        "山田・太郎",
    ];
    assert_eq!(names_in(&names.join("\n")), names);
}

#[test]
fn a_pasted_list_overwrites_the_rows_from_there_on_and_doubles_nobody() {
    for (row, pasted, expected) in [
        (0, "Sam, Alex, Mo", &["Sam", "Alex", "Bully", "Mo"][..]),
        (0, "Di, Bea", &["Di", "Bea", "Bully", "Mo"]),
        (0, "mo, Di", &["mo", "Di", "Bully"]),
        (1, "Di, Sam, Mo, Bea", &["Sam", "Di", "Bully", "Mo", "Bea"]),
        (3, "Sam, Alex", &["Sam", "Alex", "Bully", "Mo"]),
    ] {
        let mut tab = Tab::lobby(&["Sam", "Alex", "Bully", "Mo", "Bea"]);
        tab.act(LobbyAction::SetCount(4));
        tab.act(LobbyAction::FillNames(RowId(row), names_in(pasted)));
        assert_eq!(tab.names(), expected, "{pasted}");
        tab.act(LobbyAction::SetCount(6));
        tab.act(AppAction::Start);
        assert_eq!(tab.screen.name(), "game", "a hidden row doubles somebody in {pasted}");
    }
}

#[test]
fn the_names_that_a_pasted_list_replaced_can_be_brought_back() {
    let mut tab = Tab::lobby(&["Sam", "Alex", "Mo"]);
    tab.act(LobbyAction::FillNames(RowId(1), names_in("Di, Mo, Bea")));
    assert!(
        matches!(&tab.form().loss, Some(Loss::Replaced(rows)) if rows.len() == 1 && rows[0].name == "Alex")
    );
    tab.press(Control::UndoRemove);
    assert_eq!((tab.names(), tab.form().loss.as_ref()), (vec!["Sam", "Alex", "Mo"], None));
}

#[test]
fn a_pasted_list_says_who_found_no_seat() {
    let mut tab = Tab::lobby(&["Sam", "Alex", "Mo", "Bea"]);
    tab.act(LobbyAction::FillNames(RowId(3), names_in(&"Friend\n".repeat(30))));
    assert_eq!((tab.names().len(), &tab.notice), (30, &Some(Notice::NamesLeftOut(3))));
    tab.act(JoinAction::Open);
    assert_eq!(tab.notice, None, "it was about the lobby");
}

#[test]
fn a_colour_is_kept_at_once_and_only_a_figure_closes_the_picker() {
    let (mut tab, picker) = (Tab::new(), Dialog::Character(RowId(0)));
    tab.act(InterfaceAction::Open(picker.clone()));
    tab.act(LobbyAction::SetOutfit(RowId(0), Character::new(0, 2)));
    assert_eq!(
        (tab.reloaded().roster.rows()[0].character.outfit(), &tab.dialog),
        (2, &Some(picker))
    );
    tab.act(LobbyAction::SetCharacter(RowId(0), Character::new(5, 2)));
    assert_eq!(tab.dialog, None);
}

#[test]
fn a_language_is_said_to_be_coming_or_missing_only_while_it_is() {
    let mut tab = Tab::new();
    for (action, is_coming, notice) in [
        (InterfaceAction::ChooseLanguage("de".to_owned()), true, None),
        (InterfaceAction::LanguageLoaded(None), false, Some(Notice::LanguageMissing)),
        (InterfaceAction::ChooseLanguage("de".to_owned()), true, None),
        (InterfaceAction::LanguageLoaded(None), false, Some(Notice::LanguageMissing)),
        (InterfaceAction::LanguageLoaded(Some("de".to_owned())), false, None),
    ] {
        tab.act(action);
        assert_eq!((tab.is_language_coming, &tab.notice), (is_coming, &notice));
    }
}

#[test]
fn house_rules_outlast_a_look_at_showdown_and_a_reload() {
    let mut tab = Tab::new();
    for setting in [Setting::QuickGame(true), Setting::LiteralZombies(true), SHOWDOWN] {
        tab.press(Control::Set(setting));
    }
    assert!(!tab.is_offered(Control::Set(Setting::QuickGame(false))));
    let mut tab = tab.reloaded();
    tab.press(Control::Set(Setting::Kind(GameKind::Classic)));
    tab.press(Control::Start);
    assert_eq!(
        tab.table().rules(),
        Rules::STANDARD.with_quick_game(true).with_literal_zombies(true)
    );
}
