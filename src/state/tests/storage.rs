use game_logic::LoadError;

use super::*;
use crate::save::tests::{VERSION_1, VERSION_2};

fn unsaved_after_a_turn() -> Tab {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    tab.browser.is_full = true;
    tab.attack("Alex");
    assert_eq!(tab.unsaved, Some(Unsaved::StorageRefused));
    tab
}

fn other_tabs_save() -> StorageAction {
    found(&Tab::playing(&["Mo", "Bea"]).export())
}

#[test]
fn only_this_tabs_own_changes_are_stored() {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    assert!(!saves(&tab.act(PlayAction::AimAt(Seat::new(0)))));
    assert!(!saves(&tab.act(InterfaceAction::Open(Dialog::Log))));
    assert!(!saves(&tab.act(other_tabs_save())));
    assert!(saves(&tab.attack("Bea")));
}

#[test]
fn a_question_about_one_game_is_not_asked_of_another() {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    tab.act(InterfaceAction::Open(Dialog::Abandon));
    tab.act(other_tabs_save());
    assert!(tab.dialog.is_none());
}

#[test]
fn unsaved_play_and_another_tabs_save_both_wait_for_an_answer() {
    let mut tab = unsaved_after_a_turn();
    tab.act(other_tabs_save());
    assert!(!saves(&tab.attack("Sam")));
    assert_eq!((tab.seated()[0].0, tab.table().turns_played()), ("Sam", 2));
    assert!(saves(&tab.act(StorageAction::KeepThisTab)));

    let mut tab = unsaved_after_a_turn();
    tab.act(other_tabs_save());
    tab.act(StorageAction::UseOtherTab);
    assert_eq!((tab.seated()[0].0, tab.unsaved), ("Mo", None));
}

#[test]
fn an_unreadable_save_with_no_copy_is_kept_until_it_is_discarded() {
    let mut tab =
        Tab::boot(Browser { save: Some("{".into()), is_full: true, ..Browser::default() }, 0, 1);
    let effects = tab.act(LobbyAction::Add(None));
    assert!(!saves(&effects) && effects.contains(&Effect::SetAside("{".into())));
    assert_eq!(tab.notice, None, "nothing says that it has been set aside");
    assert_eq!(
        tab.act(StorageAction::Download(UnreadableSave::InPlace)),
        [Effect::DownloadUnreadable("{".into())]
    );
    assert!(saves(&tab.act(StorageAction::Discard(UnreadableSave::InPlace))));
}

#[test]
fn a_damaged_game_does_not_take_the_roster_and_hall_of_fame_with_it() {
    let damaged = VERSION_1.replace("los1.", "los1.AAAA");
    let tab = Tab::open(&damaged);
    assert_eq!(tab.browser.set_aside, [damaged]);
    assert_eq!(tab.notice, Some(Notice::SetAside(ReadError::Game(LoadError::Damaged))));
    assert_eq!(tab.screen.name(), "lobby");
    assert_eq!((tab.names().len(), tab.hall_of_fame.players().len()), (8, 4));
}

#[test]
fn an_import_asks_first_and_then_replaces_everything() {
    let mut tab = Tab::playing(&["Ida", "Max"]);
    tab.leave(0);
    let before = tab.export();
    tab.act(StorageAction::OfferImport(save::read_file(VERSION_1, true).map(Rc::new)));
    assert_eq!(tab.export(), before);
    assert!(saves(&tab.act(StorageAction::ConfirmImport)));
    assert_eq!(tab.export(), Tab::open(VERSION_1).export());
}

#[test]
fn a_refused_import_names_its_cause_and_changes_nothing() {
    let mut tab = Tab::open(VERSION_2);
    let before = tab.export();
    let garbled = save::read_file(&VERSION_1.replace('ë', "\u{FFFD}"), false);
    tab.act(StorageAction::OfferImport(garbled.map(Rc::new)));
    assert_eq!(tab.dialog, Some(Dialog::Settings(Some(ReadError::Encoding))));
    tab.act(StorageAction::ConfirmImport);
    assert_eq!(tab.export(), before);
}

#[test]
fn the_question_before_an_import_has_the_ladder_that_will_replace_this_one() {
    let mut tab = Tab::open(VERSION_2);
    tab.act(StorageAction::OfferImport(save::read_file(VERSION_1, true).map(Rc::new)));
    let Some(Dialog::Import(offered)) = tab.dialog.clone() else { panic!("it did not ask") };
    assert_ne!(tab.ladder, offered.ladder);
    tab.act(StorageAction::ConfirmImport);
    assert_eq!(tab.reloaded().ladder, offered.ladder);
}
