use game_logic::LoadError;

use super::*;

fn unsaved_after_a_turn() -> Tab {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    tab.browser().set_full(true);
    tab.attack("Alex");
    assert_eq!(tab.unsaved, Some(Unsaved::StorageRefused));
    tab
}

/// Another tab starts a game, and the browser says so.
fn hear_of_another_game(tab: &mut Tab) {
    tab.browser().set("save", &Tab::playing(&["Mo", "Bea"]).export());
    tab.follow_storage();
}

#[test]
fn only_this_tabs_own_changes_are_stored() {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    assert!(!tab.saves(|tab| tab.act(PlayAction::AimAt(Seat::new(0)))));
    assert!(!tab.saves(|tab| tab.act(InterfaceAction::Open(Dialog::Log))));
    assert!(!tab.saves(hear_of_another_game));
    assert!(tab.saves(|tab| tab.attack("Bea")));
}

#[test]
fn a_question_about_one_game_is_not_asked_of_another() {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    tab.act(InterfaceAction::Open(Dialog::Abandon));
    hear_of_another_game(&mut tab);
    assert!(tab.dialog.is_none());
}

#[test]
fn unsaved_play_and_another_tabs_save_both_wait_for_an_answer() {
    let mut tab = unsaved_after_a_turn();
    hear_of_another_game(&mut tab);
    assert!(!tab.saves(|tab| tab.attack("Sam")));
    assert_eq!((tab.seated()[0].0, tab.table().turns_played()), ("Sam", 2));
    assert!(tab.saves(|tab| tab.act(StorageAction::KeepThisTab)));

    let mut tab = unsaved_after_a_turn();
    hear_of_another_game(&mut tab);
    tab.act(StorageAction::UseOtherTab);
    assert_eq!((tab.seated()[0].0, tab.unsaved), ("Mo", None));
}

#[test]
fn an_unreadable_save_with_no_copy_is_kept_until_it_is_discarded() {
    let mut tab = Tab::boot(full_browser().with("save", "{"), 0);
    assert!(!tab.saves(|tab| tab.act(LobbyAction::Add(None))));
    assert_eq!(tab.notice, None, "nothing says that it has been set aside");
    assert_eq!(
        tab.act(StorageAction::Download(UnreadableSave::InPlace)),
        [Effect::Download(Download::UnreadableSave, "{".into())]
    );
    assert!(tab.saves(|tab| tab.act(StorageAction::Discard(UnreadableSave::InPlace))));
}

#[test]
fn a_damaged_game_does_not_take_the_roster_and_hall_of_fame_with_it() {
    let damaged = VERSION_1.replace("los1.", "los1.AAAA");
    let tab = Tab::open(&damaged);
    assert_eq!(tab.browser().get("set-aside:1"), Some(damaged));
    assert_eq!(tab.notice, Some(Notice::SetAside(ReadError::Game(LoadError::Damaged))));
    assert_eq!(tab.screen.name(), "lobby");
    assert_eq!((tab.names().len(), tab.records.hall_of_fame.players().len()), (8, 4));
}

#[test]
fn an_import_asks_first_and_then_replaces_everything() {
    let mut tab = Tab::playing(&["Ida", "Max"]);
    tab.leave(0);
    let before = tab.export();
    tab.act(InterfaceAction::OfferImport(stored::read_file(VERSION_1, true).map(Rc::new)));
    assert_eq!(tab.export(), before);
    assert!(tab.saves(|tab| tab.press(Control::Confirm)));
    assert_eq!(tab.export(), Tab::open(VERSION_1).export());
}

#[test]
fn a_refused_import_names_its_cause_and_changes_nothing() {
    let mut tab = Tab::open(VERSION_2);
    let before = tab.export();
    let garbled = stored::read_file(&VERSION_1.replace('ë', "\u{FFFD}"), false);
    tab.act(InterfaceAction::OfferImport(garbled.map(Rc::new)));
    assert_eq!(tab.dialog, Some(Dialog::Settings(Some(ReadError::Encoding))));
    assert!(!tab.is_offered(Control::Confirm));
    assert_eq!(tab.export(), before);
}

#[test]
fn the_question_before_an_import_has_the_ladder_that_will_replace_this_one() {
    let mut tab = Tab::open(VERSION_2);
    tab.act(InterfaceAction::OfferImport(stored::read_file(VERSION_1, true).map(Rc::new)));
    let Some(Dialog::Import(offered)) = tab.dialog.clone() else { panic!("it did not ask") };
    assert_ne!(tab.records.ladder, offered.records.ladder);
    tab.press(Control::Confirm);
    assert_eq!(tab.reloaded().records.ladder, offered.records.ladder);
}

#[test]
fn an_unreadable_save_is_set_aside_at_the_next_change_once_there_is_room() {
    let mut tab = Tab::boot(full_browser().with("save", "{"), 0);
    tab.browser().set_full(false);
    tab.act(LobbyAction::Add(None));
    assert_eq!((tab.browser().get("set-aside:1").as_deref(), tab.unsaved), (Some("{"), None));
    assert_eq!((&tab.set_aside[..], tab.reloaded().names().len()), (&[1][..], 3));
}

#[test]
fn a_room_that_was_closed_while_storage_was_full_stays_closed() {
    let mut tab = Tab::new();
    tab.act(AppAction::OpenRoom);
    tab.browser().set_full(true);
    tab.act(RoomAction::Depart);
    tab.browser().set_full(false);
    tab.act(LobbyAction::SetCount(3));
    assert_eq!((tab.unsaved, tab.reloaded().screen.name()), (None, "lobby"));
}
