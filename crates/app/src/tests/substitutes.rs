//! Bea plays Alex's seat: who is credited, and how it goes back.

use super::*;

const BEA: usize = 3;
const SEAT: Seat = SEATS[1];

/// Sam is the captain, and sits first. Alex is away, and Bea has Alex's seat. The phones are the
/// television, Alex, Mo, Bea and Sam.
fn substituted() -> (Party, usize) {
    let mut party = Party::gathered(&["", ""]);
    party.add(Tab::new());
    let sam = party.join(Tab::new(), "Sam");
    let id = party[HOST].member("Sam");
    party.press(HOST, Control::MakeCaptain(id));
    (0..2).for_each(|_| party.press(HOST, Control::MoveUp(id)));
    party.start(HOST);
    party.cut_off(ALEX);
    party.knock(BEA, &party.code(), "Bea");
    party.press(sam, Control::Room);
    party.press(sam, Control::GiveSeat(SEAT, party[HOST].member("Bea")));
    party.press(sam, Control::Confirm);
    (party, sam)
}

/// Games played, wins and kills.
fn fame(party: &Party, name: &str) -> Option<[u32; 3]> {
    let host = party[HOST].reloaded();
    let row = host.records.hall_of_fame.players().iter().find(|it| it.name == name);
    row.map(|it| [it.played, it.won, it.kills])
}

#[test]
fn a_substitutes_kill_and_win_are_hers_even_if_she_has_left_the_room() {
    for leaves in [false, true] {
        let (mut party, sam) = substituted();
        // Sam and Mo only ever forfeit.
        while party[HOST].table()[SEAT].kills() == 0 {
            let acting = party[HOST].table().acting().unwrap();
            let target = if acting == SEAT { SEATS[0] } else { acting };
            party.play([sam, BEA, MO][acting.index()], Action::Attack(target));
        }
        if leaves {
            party.act(BEA, RoomAction::Depart);
        }
        party.play(MO, Action::Leave(SEATS[2]));
        assert_eq!((party[MO].table().winner(), party[MO].score()), (Some(SEAT), vec![("Bea", 1)]));
        assert_eq!(fame(&party, "Bea"), Some([1, 1, 1]));
        assert_eq!(fame(&party, "Alex"), leaves.then_some([1, 0, 0]));
    }
}

#[test]
fn a_seat_that_went_to_a_computer_is_the_substitutes_again_when_she_returns() {
    let (mut party, _) = substituted();
    party.cut_off(BEA);
    party.play(HOST, Action::HandOver(SEAT, Personality::Bully));
    party.reconnect(BEA);
    assert_eq!(party[BEA].table().viewer(), Some(SEAT));
}

#[test]
fn the_holder_the_substitute_and_the_captain_can_each_give_the_seat_back() {
    let back = Control::ReturnSeat(SEAT);
    for giver in 0..3 {
        let (mut party, sam) = substituted();
        party.press(BEA, Control::Room);
        assert!(!party[BEA].is_offered(back), "Alex is still away");
        party.reconnect(ALEX);
        [MO, sam].into_iter().for_each(|phone| party.press(phone, Control::Room));
        assert_eq!(party[ALEX].table().lent_seat(), Some(SEAT));
        let phones = [ALEX, BEA, sam, MO];
        assert_eq!(phones.map(|phone| party[phone].is_offered(back)), [true, true, true, false]);

        party.press(phones[giver], back);
        assert_eq!([ALEX, BEA].map(|phone| party[phone].table().viewer()), [Some(SEAT), None]);
    }
}

#[test]
fn the_holder_is_offered_the_seat_back_on_its_turn_and_in_a_showdown() {
    let (mut party, sam) = substituted();
    party.attack(sam, 2);
    party.reconnect(ALEX);
    party.press(ALEX, Control::ReturnSeat(SEAT));
    assert!(party[ALEX].screen.is_called());

    let mut party = Party::showdown();
    let bea = party.join(Tab::new(), "Bea");
    let (game, to) = (party[HOST].round_table().id(), party[HOST].member("Bea"));
    party.act(HOST, Request::GiveSeat { game, seat: SEAT, to });
    assert_eq!([ALEX, bea].map(|phone| party[phone].screen.is_called()), [false, true]);
    party.press(ALEX, Control::ReturnSeat(SEAT));
    assert_eq!([ALEX, bea].map(|phone| party[phone].screen.is_called()), [true, false]);
}
