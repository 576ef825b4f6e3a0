//! Showdown on several phones.

use game_logic::showdown::Pick;

use super::*;

const PHONES: [usize; 3] = [HOST, ALEX, MO];

impl Party {
    /// Sam on the host's device, then Alex and Mo.
    pub(super) fn showdown() -> Self {
        let mut party = Self::gathered(&["Sam", ""]);
        party.act(HOST, Request::Set(SHOWDOWN));
        party.start(HOST);
        party
    }

    pub(super) fn peek(&mut self, phone: usize) -> Option<Pick> {
        assert_eq!(self[phone].picking().peeked, None, "a neighbour can see the screen");
        self.act(phone, RoundAction::Peek(true));
        let peeked = self[phone].picking().peeked;
        self.act(phone, RoundAction::Peek(false));
        peeked
    }

    fn scene(&self, phone: usize) -> Option<usize> {
        self[phone].round().on_stage().map(|it| it.at)
    }
}

#[test]
fn a_changed_pick_outlives_every_reload_and_is_shown_only_to_its_owner_who_asks() {
    for is_full in [false, true] {
        let mut party = Party::showdown();
        party.phones.iter().for_each(|phone| phone.tab.browser().set_full(is_full));
        let picks = [Pick::Smash(SEATS[2]), Pick::Jab(SEATS[0]), Pick::Counter];
        for phone in [HOST, ALEX] {
            party.pick(phone, Pick::Counter);
            party.pick(phone, picks[phone]);
        }
        PHONES.into_iter().for_each(|phone| party.reload(phone));
        assert_eq!(PHONES.map(|phone| party.peek(phone)), [Some(picks[0]), Some(picks[1]), None]);
        party.pick(MO, picks[MO]);
        assert_eq!(PHONES.map(|phone| party[phone].last_picks()), [picks; 3]);
    }
}

#[test]
fn a_pick_made_with_no_network_arrives_after_a_reload() {
    let mut party = Party::showdown();
    party.cut_off(ALEX);
    party.pick(ALEX, Pick::Smash(SEATS[2]));
    party.reload(ALEX);
    assert!(party[ALEX].status().is_sending && !party[ALEX].round().is_called());
    assert!(!party[HOST].round().table.has_picked(SEATS[1]));
    party.reconnect(ALEX);
    [HOST, MO].into_iter().for_each(|phone| party.pick(phone, Pick::Counter));
    assert_eq!(party[MO].last_picks()[1], Pick::Smash(SEATS[2]));
}

#[test]
fn nobody_elses_page_depends_on_an_open_pick_and_nor_does_the_size_of_a_message() {
    for picker in [HOST, ALEX] {
        let after = |pick| {
            let mut party = Party::showdown();
            party.watch();
            party.pick(picker, pick);
            party.pass(3_000);
            let size = |it: &Effect| {
                if let Effect::Send(_, bytes) = it { Some(bytes.len()) } else { None }
            };
            let seen = |(index, phone): (usize, &Phone)| {
                // The picker's own screen marks the tapped card until the move is tapped.
                let drawn = party.pages_of(index);
                let from = if index == picker { drawn.len() - 1 } else { 0 };
                (drawn[from..].to_vec(), phone.effects.iter().filter_map(size).collect())
            };
            party.phones.iter().enumerate().map(seen).collect::<Vec<(_, Vec<_>)>>()
        };
        let first = after(Pick::Counter);
        for pick in [Pick::Jab(SEATS[2]), Pick::Smash(SEATS[1 - picker])] {
            assert!(after(pick) == first, "{pick:?} shows");
        }
    }
}

#[test]
fn every_screen_shows_the_same_scene_and_the_clock_starts_after_them() {
    let mut party = Party::showdown();
    PHONES.into_iter().for_each(|phone| party.pick(phone, Pick::Counter));
    party.act(ALEX, RoundAction::SkipShow);
    assert!(party.scene(HOST).is_some());
    while party.scene(HOST).is_some() {
        assert_eq!(PHONES.map(|phone| party.scene(phone)), [party.scene(HOST); 3]);
        party.pass(50);
    }
    for phone in PHONES {
        assert_eq!(party[phone].time_left, Some(TimeLeft { seconds: 20, out_of: 20 }));
        assert!(party[phone].round().is_called());
    }
    party.pass(19_500);
    assert_eq!(party[ALEX].round().table.rounds_played(), 1);
    party.pass(1_000);
    assert_eq!(party[ALEX].round().table.rounds_played(), 2);
}

#[test]
fn a_device_that_arrives_after_the_showing_has_the_result() {
    let mut party = Party::showdown();
    party.pick(ALEX, Pick::Counter);
    party.cut_off(ALEX);
    [HOST, MO].into_iter().for_each(|phone| party.pick(phone, Pick::Counter));
    party.pass(referee::LONGEST_SHOWING.into());
    let watcher = party.watch();
    party.drawn.retain(|&(phone, _)| phone != ALEX);
    party.reconnect(ALEX);
    for phone in [ALEX, watcher] {
        let drawn = party.pages_of(phone);
        let mut rounds = drawn.iter().filter_map(|page| round_on(page));
        assert!(rounds.all(|round| round.shown().is_none()));
        assert_eq!(party[phone].last_picks(), [Pick::Counter; 3]);
    }
}

#[test]
fn a_pick_aimed_at_a_leaver_is_handed_back_with_a_word() {
    let mut party = Party::showdown();
    party.pick(ALEX, Pick::Jab(SEATS[2]));
    party.play(MO, Action::Leave(SEATS[2]));
    assert_eq!(party[ALEX].round().slip, Some(Slip::PickHandedBack(SEATS[2])));
    assert!(party[ALEX].round().is_called());
    assert_eq!((party.peek(ALEX), party[HOST].round().slip), (None, None));
}

#[test]
fn the_host_picks_for_a_guest_who_is_away_unless_they_come_back_and_pick() {
    let mut party = Party::showdown();
    party.cut_off(ALEX);
    party.act(HOST, RoundAction::PickFor(party[HOST].round().table.moment(), SEATS[1]));
    assert_eq!(party[HOST].picking().seat, SEATS[1]);
    party.reconnect(ALEX);
    party.pick(ALEX, Pick::Counter);
    assert_eq!(party[HOST].picking().seat, SEATS[0]);
}

#[test]
fn people_who_share_the_hosts_device_are_covered_and_cannot_peek() {
    let mut party = Party::gathered(&["Sam", "Bea"]);
    party.act(HOST, Request::Set(SHOWDOWN));
    party.start(HOST);
    for seat in [SEATS[0], SEATS[1]] {
        assert_eq!((party[HOST].picking().seat, party[HOST].picking().is_covered), (seat, true));
        party.act(HOST, RoundAction::PickFor(party[HOST].round().table.moment(), seat));
        assert_eq!(party.peek(HOST), None);
        party.pick(HOST, Pick::Counter);
    }
    assert_eq!(party[HOST].round().picking(), None);
}

#[test]
fn a_room_that_the_third_release_stored_opens_with_its_round_and_its_open_pick() {
    let stored = |name| fixture(&format!("release-3/{name}"));
    let now = 20_000;
    let mut party = Party::new(now, 0);
    let host =
        Browser::default().with("save", &stored("host-save")).with("room", &stored("host-room"));
    party.add(Tab::boot(host, now));
    party.add(Tab::boot(Browser::default().with("room", &stored("guest-room")), now));
    party.pass(3_000);
    assert_eq!(party.code(), "T81S-YQFR-82JY");
    assert_eq!(party[ALEX].status().connection, room::Connection::Online);
    assert_eq!(
        party[ALEX].last_picks(),
        [Pick::Smash(SEATS[1]), Pick::Jab(SEATS[2]), Pick::Counter]
    );
    assert_eq!(party.peek(ALEX), Some(Pick::Smash(SEATS[2])));
    assert!(party[HOST].round().table.has_picked(SEATS[1]));
}

#[test]
fn a_phone_that_reloads_or_is_still_or_missed_the_round_joins_the_scene_that_the_others_are_in() {
    let mut party = Party::showdown();
    party.act(MO, InterfaceAction::SetStill(true));
    party.pick(ALEX, Pick::Smash(SEATS[0]));
    party.pick(MO, Pick::Smash(SEATS[0]));
    party.phones[ALEX].is_cut_off = true;
    party.drawn.clear();
    party.pick(HOST, Pick::Counter);
    party.phones[ALEX].is_cut_off = false;
    party.reload(ALEX);
    party.reload(HOST);
    assert_eq!(PHONES.map(|phone| party.scene(phone)), [Some(0); 3]);
    party.pass(1_000);
    party.reload(ALEX);
    assert_eq!(PHONES.map(|phone| party.scene(phone)), [Some(1); 3]);
    let round = |page: &Page| match &page.screen {
        Screen::Showdown(model) => model.stage.clone(),
        other => panic!("{other:?}"),
    };
    let is_hurt = |page: &Page| round(page).table_for_card(SEATS[1]).rounds_played() == 1;
    assert!(is_hurt(&party[HOST]) && !party.pages_of(MO).iter().any(|page| is_hurt(page)));
    let is_shown = |page: &Rc<Page>| {
        round(page).table.rounds_played() == 0 || round(page).on_stage().is_some()
    };
    assert!(party.drawn.iter().filter(|it| it.1.screen.is_game()).all(|(_, page)| is_shown(page)));
}

#[test]
fn a_phone_that_reloads_or_is_still_waits_for_a_blow_to_land() {
    let mut party = Party::playing();
    party.act(MO, InterfaceAction::SetStill(true));
    party.phones.iter_mut().for_each(|phone| phone.tab.waits_for_blows = true);
    party.tap(HOST, PlayAction::AimAt(SEATS[1]));
    party.tap(HOST, PlayAction::Attack(party[HOST].table().moment(), game_logic::Punch::Swing));
    party.pass(100);
    let reloaded = party[ALEX].reloaded();
    for page in [&party[HOST], &party[MO], &*reloaded.drawn[0]].map(|page: &Page| page) {
        let Screen::Game(model) = &page.screen else { panic!("{page:?}") };
        assert!(model.stage.wind_up.is_some() && model.stage.table.turns_played() == 0);
    }
}

#[test]
fn a_change_of_pick_is_signed_and_can_be_undone_and_the_last_seconds_are_heard() {
    let mut party = Party::showdown();
    party.pick(ALEX, Pick::Smash(SEATS[2]));
    assert!(!party[ALEX].picking().is_changed);
    party.pick(ALEX, Pick::Counter);
    assert!(party[ALEX].picking().is_changed);
    party.press(ALEX, Control::UndoChange);
    party.act(HOST, referee::Request::SetClock(referee::MoveClock::Short));
    while party[HOST].round().table.rounds_played() == 0 {
        party.pass(250);
    }
    assert_eq!(party[HOST].last_picks()[1], Pick::Smash(SEATS[2]));
    let ticks = [ALEX, MO].map(|phone| {
        party.take_effects(phone).iter().filter(|&it| *it == Effect::Play(vec![Cue::Tick])).count()
    });
    assert_eq!(ticks, [0, 5]);
}
