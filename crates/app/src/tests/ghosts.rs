//! Every ghost gets five seconds in which they can act, and knows it.

use game_logic::showdown::{Move, Pick};
use referee::MoveClock;

use super::*;

const GHOST: Seat = SEATS[2];
const GUESS: Pick = Pick::Guess(SEATS[0], Move::Counter);
const FIVE_SECONDS: Option<TimeLeft> = Some(TimeLeft { seconds: 5, out_of: 5 });

/// Three seats, played on these phones, just as the round that killed the third begins to be shown.
fn haunted(mut party: Party, phones: [usize; 3], clock: MoveClock) -> Party {
    party.act(HOST, Request::Set(SHOWDOWN));
    party.act(HOST, Request::SetClock(clock));
    party.start(HOST);
    while !party[HOST].round_table().is_ghost(GHOST) {
        watch_showing(&mut party, HOST);
        for (seat, phone) in SEATS.into_iter().zip(phones) {
            pick_for(
                &mut party,
                phone,
                seat,
                if seat == GHOST { Pick::Counter } else { Pick::Jab(GHOST) },
            );
        }
    }
    party
}

fn pick_for(party: &mut Party, phone: usize, seat: Seat, pick: Pick) {
    if party[phone].picking().is_covered {
        party.press(phone, Control::Ready(seat));
    }
    party.pick(phone, pick);
}

fn on_three_phones(clock: MoveClock) -> Party {
    haunted(Party::gathered(&["Sam", ""]), [HOST, ALEX, MO], clock)
}

fn watch_showing(party: &mut Party, phone: usize) {
    while party[phone].round().shown().is_some() {
        party.pass(50);
    }
}

/// Whether it has rung, and told a screen reader.
fn was_warned(party: &mut Party, phone: usize) -> [bool; 2] {
    let effects = party.take_effects(phone);
    [Effect::Play(vec![Cue::YourTurn]), Effect::Announce(Announcement::LastChanceToGuess)]
        .map(|effect| effects.contains(&effect))
}

fn assert_has_five_seconds(mut party: Party) {
    assert_eq!((party[MO].time_left, party[MO].screen.is_called()), (FIVE_SECONDS, true));
    assert_eq!(was_warned(&mut party, MO), [true; 2]);
    party.pass(4_400);
    party.pick(MO, GUESS);
    assert_eq!(party[HOST].last_picks()[2], GUESS);
}

#[test]
fn a_ghost_is_warned_when_the_living_have_picked_with_or_without_a_clock() {
    for clock in [MoveClock::Off, MoveClock::Long] {
        let mut party = on_three_phones(clock);
        watch_showing(&mut party, MO);
        party.pick(HOST, Pick::Counter);
        [HOST, MO].into_iter().for_each(|phone| _ = party.take_effects(phone));
        party.pick(ALEX, Pick::Counter);
        assert_eq!(was_warned(&mut party, HOST), [false; 2]);
        assert_has_five_seconds(party);
    }
}

#[test]
fn a_ghosts_time_waits_for_its_showing_though_the_living_have_picked() {
    let mut party = on_three_phones(MoveClock::Short);
    for (phone, seat) in [HOST, ALEX].into_iter().zip(SEATS) {
        party.act(phone, Request::Pick(party[phone].round_table().moment(), seat, Pick::Counter));
        party.pass(200);
    }
    assert!(party[MO].round().shown().is_some() && party[MO].round_table().awaited().eq([GHOST]));
    party.take_effects(MO);
    watch_showing(&mut party, MO);
    assert_has_five_seconds(party);
}

#[test]
fn a_ghost_who_does_nothing_holds_the_round_up_for_five_seconds_only() {
    let mut party = on_three_phones(MoveClock::Off);
    watch_showing(&mut party, MO);
    let rounds = party[MO].round_table().rounds_played();
    [HOST, ALEX].into_iter().for_each(|phone| party.pick(phone, Pick::Counter));
    party.pass(5_000);
    assert_eq!(party[MO].round_table().rounds_played(), rounds + 1);
}

#[test]
fn a_ghost_behind_a_shared_devices_cover_has_as_long_as_anyone() {
    for (clock, wait) in [(MoveClock::Off, 60_000), (MoveClock::Short, 15_000)] {
        let mut party =
            haunted(Party::hosted_by(Tab::lobby(&["Sam", "Alex", "Mo"])), [HOST; 3], clock);
        watch_showing(&mut party, HOST);
        SEATS[..2].iter().for_each(|&seat| pick_for(&mut party, HOST, seat, Pick::Counter));
        assert_eq!(party[HOST].time_left.map(|it| it.out_of), clock.seconds());
        party.pass(wait);
        pick_for(&mut party, HOST, GHOST, GUESS);
        assert_eq!(party[HOST].last_picks()[2], GUESS);
    }
}
