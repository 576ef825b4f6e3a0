//! A room on a device whose storage is full or blocked.

use super::*;

fn blocked() -> Tab {
    Tab::boot(full_browser(), 0)
}

#[test]
fn a_guest_and_a_seatless_host_are_told_and_a_reload_loses_neither_seat_nor_room() {
    let mut party = Party::hosted_by(blocked());
    party.join(blocked(), "Alex");
    party.join(Tab::new(), "Mo");
    party.start(ALEX);
    party.let_win(0);
    party.start(ALEX);
    party.attack(MO, 0);
    for phone in [HOST, ALEX, HOST, ALEX] {
        party.reload(phone);
        assert_eq!(party[phone].unsaved, Some(Unsaved::InRoom));
    }
    party.pass(3_000);
    party.attack(ALEX, 1);
    assert_eq!((party[MO].table().turns_played(), party[MO].score()), (2, vec![("Alex", 1)]));
    assert_eq!(party[MO].unsaved, None);

    party.act(ALEX, RoomAction::Depart);
    assert_eq!((party[ALEX].spare(), party[ALEX].reloaded().screen.name()), (None, "lobby"));
}

#[test]
fn the_spare_wins_over_an_older_save_and_goes_once_storage_works() {
    let mut party = Party::playing();
    party[HOST].browser().set_full(true);
    party.attack(HOST, 1);
    party[HOST].browser().set_full(false);
    party.reload(HOST);
    assert_eq!((party[HOST].unsaved, party[HOST].spare()), (None, None));
    assert_eq!(party[HOST].reloaded().table().turns_played(), 1);
}
