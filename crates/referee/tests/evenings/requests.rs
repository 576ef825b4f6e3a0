//! Who may ask what, and until when.

use game_logic::{Action::*, *};
use referee::{Request::*, *};

use crate::support::*;

/// It is Ada's turn, Cy is away, Di has no seat, and member 5 is a computer.
fn party() -> Party {
    let mut party = Party::playing(room_without(CY));
    party.admit("Di");
    party.host(&party.add_computer());
    party
}

#[test]
fn each_asker_may_ask_only_what_is_theirs() {
    let it = party();
    let game = it.view().id();
    let askers = [Asker::Guest(ADA), Asker::Guest(BO), Asker::Captain(BO), Asker::Host];
    let cases = [
        (it.to(Attack(B)), [true, false, false, true]),
        (it.to(Action::Punch(B, game_logic::Punch::Swing)), [true, false, false, true]),
        (it.to(Leave(A)), [true, false, false, true]),
        (it.to(HandOver(B, BULLY)), [false, true, true, true]),
        (it.to(Leave(C)), [false, false, true, true]),
        (it.to(HandOver(C, BULLY)), [false, false, true, true]),
        (it.to(DozeOff(A)), [false; 4]),
        (GiveSeat { game, seat: C, to: DI }, [false, false, true, true]),
        (GiveSeat { game, seat: A, to: DI }, [false, false, false, true]),
        (Remove(ADA), [true, false, false, true]),
        (Remove(CY), [false, false, true, true]),
        (Remove(MemberId(5)), [false, false, true, true]),
        (Add(person("Eve")), [false, false, false, true]),
    ];
    let for_captains = [
        EndGame(game),
        Set(Setting::QuickGame(true)),
        SetClock(MoveClock::Long),
        it.add_computer(),
        MoveUp { member: BO, past: ADA },
        Shuffle,
    ];
    let for_captains = for_captains.map(|request| (request, [false, false, true, true]));
    for (request, allowed) in cases.into_iter().chain(for_captains) {
        let results = askers.map(|asker| party().ask(asker, &request).err());
        let expected = allowed.map(|is_allowed| (!is_allowed).then_some(Declined::NotAllowed));
        assert_eq!(results, expected, "{request:?}");
        let situation = it.referee.situation(&it.venue);
        assert_eq!(askers.map(|asker| situation.check(asker, &request).err()), expected);
    }
}

#[test]
fn only_the_host_moves_a_computer_and_only_its_player_takes_the_seat_back() {
    let mut party = party();
    assert_eq!(party.ask(Asker::Host, &ComputerMove(party.view().moment())), Err(Declined::Late));
    party.act(HandOver(A, BULLY));
    let computer_move = ComputerMove(party.view().moment());
    for (asker, request) in [
        (Asker::Guest(ADA), party.to(Attack(B))),
        (Asker::Captain(ADA), computer_move.clone()),
        (Asker::Captain(BO), party.to(TakeBack(A))),
    ] {
        assert_eq!(party.ask(asker, &request), Err(Declined::NotAllowed));
    }
    party.host(&computer_move);
    party.ask(Asker::Guest(ADA), &party.to(TakeBack(A))).unwrap();
    assert_eq!((party.view().turns_played(), party.view()[A].computer()), (1, None));
}

#[test]
fn a_move_belongs_to_its_moment_and_going_belongs_to_its_game() {
    let mut party = party();
    let game = party.view().id();
    let moves = [party.to(Attack(C)), party.to(DozeOff(B)), ComputerMove(party.view().moment())];
    let comings_and_goings = [
        party.to(HandOver(B, BULLY)),
        party.to(TakeBack(B)),
        GiveSeat { game, seat: C, to: DI },
        party.to(Leave(C)),
        EndGame(game),
    ];
    party.act(Attack(B));
    for request in moves.iter().chain([&Start { after: None }, &Start { after: Some(game) }]) {
        assert_eq!(party.ask(Asker::Host, request), Err(Declined::Late), "{request:?}");
    }
    comings_and_goings.iter().for_each(|request| _ = party.host(request));
    party.start();
    for request in moves.iter().chain(&comings_and_goings) {
        assert_eq!(party.ask(Asker::Host, request), Err(Declined::Late), "{request:?}");
    }
}

#[test]
fn a_declined_request_says_why_and_changes_nothing() {
    let mut party = Party::playing(ROOM);
    party.win(A);
    [BO, CY].into_iter().for_each(|id| _ = party.host(&Remove(id)));
    let long = Entrant::new(Name::from_stored(&"x".repeat(25)).unwrap());
    for (request, cause) in [
        (Start { after: Some(party.view().id()) }, Declined::TooFewPlayers),
        (Add(person("ADA")), Declined::NameTaken),
        (Add(long), Declined::Name(NameError::TooLong)),
        (party.to(Leave(A)), Declined::Late),
    ] {
        assert_eq!(party.ask(Asker::Host, &request), Err(cause));
    }
    (1..MAX_PLAYERS).for_each(|_| _ = party.host(&party.add_computer()));
    for request in [party.add_computer(), Add(person("Bo"))] {
        assert_eq!(party.ask(Asker::Host, &request), Err(Declined::Full));
    }
}

#[test]
fn time_is_up_only_for_a_person_who_is_on_the_clock() {
    let mut party = party();
    assert_eq!((party.limit(), party.time_up()), (None, vec![]));
    party.host(&SetClock(MoveClock::Long));
    assert_eq!(party.limit(), Some(TimeLimit { wait: Wait::Turn(A), seconds: 40 }));
    assert_eq!(party.referee.time_up(&Venue::OnePhone), []);
    assert_eq!(party.time_up().len(), 2);
    assert_eq!((party.view().history()[0], party.view().turns_played()), (Event::DozedOff(A), 1));
    assert_eq!(party.limit().unwrap().wait, Wait::Turn(B));
    party.act(HandOver(B, BULLY));
    assert_eq!(party.time_up(), []);
}

#[test]
fn the_evening_notes_what_a_seats_own_player_did_not_ask_for() {
    let cases = [(Asker::Guest(CY), false), (Asker::Captain(BO), true), (Asker::Host, true)];
    for (asker, is_imposed) in cases {
        for request in [party().to(HandOver(C, BULLY)), party().to(Leave(C)), Remove(CY)] {
            let mut party = party();
            party.act(Attack(B));
            party.ask(asker, &request).unwrap();
            let expected = Vec::from_iter(is_imposed.then_some(1));
            assert_eq!(party.referee.evening().imposed, expected, "{asker:?} {request:?}");
            party.start_again();
            assert!(!party.referee.evening().imposed.contains(&1));
        }
    }
}
