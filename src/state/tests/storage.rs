use game_logic::LoadError;

use super::*;
use crate::save::{ReadError, tests::VERSION_1};

fn unsaved_after_a_turn() -> Tab {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    tab.attack("Alex");
    tab.act(StorageAction::Wrote(Err(Unsaved::StorageRefused)));
    tab
}

fn other_tabs_save() -> StorageAction {
    StorageAction::Found(Tab::playing(&["Mo", "Bea"]).json().into())
}

#[test]
fn only_this_tabs_own_changes_are_stored() {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    assert!(!tab.act(SessionAction::AimAt(Seat::new(0))).contains(&Effect::Save));
    assert!(!tab.act(InterfaceAction::Open(Dialog::Log)).contains(&Effect::Save));
    assert!(!tab.act(other_tabs_save()).contains(&Effect::Save));
    assert!(tab.attack("Bea").contains(&Effect::Save));
}

#[test]
fn a_question_about_one_game_is_not_asked_of_another() {
    let mut tab = Tab::playing(&["Sam", "Alex"]);
    tab.act(InterfaceAction::Open(Dialog::Abandon));
    tab.act(other_tabs_save());
    assert!(tab.interface.dialog.is_none());
}

#[test]
fn unsaved_play_and_another_tabs_save_both_wait_for_an_answer() {
    let mut tab = unsaved_after_a_turn();
    tab.act(other_tabs_save());
    assert!(!tab.attack("Sam").contains(&Effect::Save));
    assert_eq!((tab.seated()[0].0, tab.table().turns_played()), ("Sam", 2));
    assert!(tab.act(StorageAction::KeepThisTab).contains(&Effect::Save));

    let mut tab = unsaved_after_a_turn();
    tab.act(other_tabs_save());
    tab.act(StorageAction::UseOtherTab);
    assert_eq!((tab.seated()[0].0, tab.storage.unsaved), ("Mo", None));
}

#[test]
fn an_unreadable_save_with_no_copy_is_kept_until_it_is_discarded() {
    let mut tab = Tab::open("{");
    let effects = tab.act(LobbyAction::Add(None));
    assert!(!effects.contains(&Effect::Save) && effects.contains(&Effect::SetAside("{".into())));
    assert_eq!(tab.interface.notice, None, "nothing says that it has been set aside");
    assert_eq!(
        tab.act(StorageAction::Download(UnreadableSave::InPlace)),
        [Effect::Download { file_name: UNREADABLE_FILE, text: "{".into() }]
    );
    assert!(tab.act(StorageAction::Discard(UnreadableSave::InPlace)).contains(&Effect::Save));
}

#[test]
fn a_damaged_game_does_not_take_the_roster_and_hall_of_fame_with_it() {
    let mut tab = Tab::open(&VERSION_1.replace("los1.", "los1.AAAA"));
    tab.act(StorageAction::CopiedAside);
    assert_eq!(tab.interface.notice, Some(Notice::SetAside(ReadError::Game(LoadError::Damaged))));
    assert_eq!(tab.screen().name(), "lobby");
    assert_eq!((tab.names().len(), tab.hall_of_fame.players().len()), (8, 4));
}

#[test]
fn an_import_asks_first_and_then_replaces_everything() {
    let mut tab = Tab::playing(&["Ida", "Max"]);
    tab.leave(0);
    let before = tab.json();
    tab.act(StorageAction::OfferImport(Ok(VERSION_1.to_owned())));
    assert_eq!(tab.json(), before);
    assert!(tab.act(StorageAction::ConfirmImport).contains(&Effect::Save));
    assert_eq!(tab.json(), Tab::open(VERSION_1).json());
}
