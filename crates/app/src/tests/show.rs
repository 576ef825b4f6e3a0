//! The wind-up, the captain's pace and the announcer.

use game_logic::{Condition, Outcome, Seat};
use room::{Hurry, Order};

use super::*;

fn waiting(mut tab: Tab) -> Tab {
    tab.waits_for_blows = true;
    tab
}

fn spoken(effects: &[Effect]) -> Vec<Speech> {
    let speech = |it: &Effect| if let Effect::Speak(it) = it { Some(it.clone()) } else { None };
    effects.iter().filter_map(speech).collect()
}

#[test]
fn a_blow_is_saved_at_the_tap_and_shown_heard_and_announced_only_when_it_lands() {
    let mut tab = waiting(Tab::playing(&["Sam", "Alex", "Mo"]));
    let before = tab.table().clone();
    let effects = tab.attack("Alex");
    assert!(announced(&effects).is_empty());
    let cues: Vec<_> = effects.iter().filter(|it| matches!(it, Effect::Play(_))).collect();
    assert_eq!(cues, [&Effect::Play(vec![Cue::WindUp(500)])]);
    assert_eq!((tab.table(), tab.reloaded().table().turns_played()), (&before, 1));

    assert!(!tab.saves(|tab| tab.attack("Mo")), "the turn cannot be played twice");
    tab.act(InterfaceAction::Open(Dialog::Log));
    assert_eq!(announced(&tab.wait()).len(), 1);
    assert_eq!((tab.table().turns_played(), tab.stage().wind_up), (1, None));
}

fn first_opponent(tab: &Tab) -> Option<Seat> {
    tab.table().opponents().next()
}

#[test]
fn a_wind_up_depends_on_the_punch_and_the_condition_before_it_and_never_on_the_result() {
    let mut seen = Vec::new();
    for seed in 0..30 {
        let mut tab = waiting(Tab::lobby(&["Sam", "Alex"]).seeded(seed));
        tab.act(LobbyAction::Set(BRAWL));
        tab.act(AppAction::Start);
        while let Some(target) = first_opponent(&tab) {
            let punch = Punch::ALL[(tab.table().turns_played() as usize + seed as usize) % 3];
            let before = tab.table().clone();
            tab.act(PlayAction::AimAt(target));
            tab.act(PlayAction::Attack(before.moment(), punch));
            assert_eq!((tab.table(), tab.screen.name()), (&before, "game"));
            let pause = tab.pause().unwrap();
            tab.wait();
            let turn = *tab.table().last_turn().unwrap();
            let expected = match (turn.punch == Some(Punch::Haymaker), turn.before) {
                (true, Condition::Critical) => 1_100,
                (true, _) | (_, Condition::Critical) => 800,
                _ => 500,
            };
            assert_eq!(pause, expected);
            seen.push((pause, turn.outcome));
        }
    }
    for met in [(1_100, Outcome::Miss), (1_100, Outcome::Turned), (800, Outcome::Killed)] {
        assert!(seen.contains(&met), "{met:?}");
    }
}

#[test]
fn reduced_motion_the_faster_paces_and_a_forfeit_have_no_wind_up() {
    let paced = |pace| AppAction::ChangeSettings(Settings { pace, ..Settings::default() });
    for (setting, target) in [
        (InterfaceAction::SetStill(true).into(), "Alex"),
        (paced(Pace::Fast), "Alex"),
        (paced(Pace::Skip), "Alex"),
        (paced(Pace::Normal), "Sam"),
    ] {
        let mut tab = waiting(Tab::playing(&["Sam", "Alex"]));
        tab.act(setting);
        tab.attack(target);
        assert_eq!(tab.table().turns_played(), 1);
    }
}

fn televised(computers: usize) -> Party {
    let mut party = Party::gathered(&["", ""]);
    (0..computers).for_each(|_| party.add_computer(ALEX));
    party.start(ALEX);
    party.phones.iter_mut().for_each(|phone| phone.tab.waits_for_blows = true);
    party
}

fn turns(party: &Party) -> [u32; 3] {
    [HOST, ALEX, MO].map(|phone| party[phone].table().turns_played())
}

#[test]
fn every_screen_in_a_room_winds_up_and_a_second_blow_lands_the_first() {
    let mut party = televised(0);
    party.act(ALEX, Request::SetClock(referee::MoveClock::Short));
    party.tap(ALEX, PlayAction::AimAt(Seat::new(1)));
    party.tap(ALEX, PlayAction::Attack(party[ALEX].table().moment(), Punch::Swing));
    party.pass(300);
    assert_eq!((turns(&party), party[HOST].time_left), ([0; 3], None));

    party.on(MO, |tab| tab.notify(InterfaceAction::SetStill(true)));
    party.pass(400);
    assert_eq!(turns(&party), [1; 3]);
    party.pass(500);
    party.tap(MO, PlayAction::Attack(party[MO].table().moment(), Punch::Swing));
    party.pass(100);
    assert_eq!(turns(&party), [1; 3]);
    party.tap(HOST, Request::Act(party[MO].table().moment(), Action::Leave(Seat::new(0))));
    party.pass(100);
    assert_eq!(turns(&party), [2; 3]);
}

#[test]
fn the_captain_and_not_the_television_hurries_computers_and_every_screen_keeps_up() {
    let mut party = televised(3);
    let hurry = |hurry| RoomAction::Order(Order::Hurry(hurry));
    party.act(MO, hurry(Hurry::Faster));
    assert_eq!(party[HOST].settings.pace, Pace::Normal);
    party.act(ALEX, hurry(Hurry::Faster));
    assert_eq!(party[HOST].reloaded().settings.pace, Pace::Fast);
    party.tap(ALEX, PlayAction::AimAt(Seat::new(2)));
    party.tap(ALEX, PlayAction::Attack(party[ALEX].table().moment(), Punch::Swing));
    party.pass(300);
    assert_eq!(turns(&party), [1; 3]);

    party.act(ALEX, hurry(Hurry::Slower));
    party.attack(MO, 2);
    party.pass(300);
    assert!(party[HOST].table().is_computers_turn() && !party[HOST].is_offered(Control::Skip));
    party.act(ALEX, hurry(Hurry::Skip));
    party.pass(600);
    assert_eq!(turns(&party), [5; 3]);
}

#[test]
fn the_announcer_speaks_a_blow_as_it_lands_and_only_when_asked_on_a_shared_screen() {
    let announcing = Settings { announcer: true, ..Settings::default() };
    let mut tab = waiting(Tab::playing(&["Zoë", "Alex"]));
    assert!(spoken(&[tab.attack("Alex"), tab.wait()].concat()).is_empty());
    tab.act(AppAction::ChangeSettings(announcing));
    assert!(spoken(&tab.attack("Zoë")).is_empty());
    assert_eq!(spoken(&tab.wait()), [Speech::Turn(tab.table().clone())]);
    assert_eq!(tab.table().turns_played(), 2);
    assert!(tab.reloaded().settings.announcer);
    let muted = AppAction::ChangeSettings(Settings { muted: true, ..announcing });
    assert!(tab.act(muted).contains(&Effect::Hush));

    let mut party = Party::gathered(&["", ""]);
    party.act(ALEX, Request::Set(SHOWDOWN));
    party.start(ALEX);
    for phone in [HOST, ALEX] {
        party.act(phone, AppAction::ChangeSettings(announcing));
    }
    assert_eq!(spoken(&party.take_effects(HOST)), [Speech::Greeting]);
    for phone in [ALEX, MO] {
        let moment = party[phone].round().table.moment();
        party.act(phone, RoundAction::Pick(moment, Some(game_logic::showdown::Move::Jab)));
    }
    party.pass(8_000);
    assert_eq!([HOST, ALEX].map(|it| spoken(&party.take_effects(it)).len()), [2, 0]);
}
