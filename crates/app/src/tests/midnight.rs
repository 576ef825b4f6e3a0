//! Midnight passes with the page in view, and every button for the Daily does what it says.

use ::daily::Day;
use game_logic::showdown::Move;

use super::{daily::TODAY, *};

const TOMORROW: Day = Day(TODAY + 1);

/// A second before midnight.
fn late(mut tab: Tab) -> Tab {
    tab.set_now(u64::from(TODAY + 1) * DAY - 1_000);
    tab.set_today(Day(TODAY));
    tab.pass(0);
    tab
}

/// The lobby, and the menu over a game and over its final screen.
fn screens_with_a_daily() -> [Tab; 3] {
    let [playing, mut finished] = [(); 2].map(|()| Tab::playing(&["Sam", "Mo"]));
    finished.leave(0);
    [Tab::new(), playing, finished].map(|tab| {
        let mut tab = late(tab);
        if tab.screen.table().is_some() {
            tab.press(Control::Menu);
        }
        tab
    })
}

fn on_todays_result() -> Tab {
    late(Tab::new()).opened_on(TODAY).finished_with(Move::Jab)
}

#[test]
fn every_screen_offers_the_new_day_within_a_minute_and_opens_it() {
    for mut tab in screens_with_a_daily().into_iter().chain([on_todays_result()]) {
        assert!(!tab.is_offered(Control::Daily(TOMORROW)));
        tab.pass(60_000);
        assert!(!tab.is_offered(Control::Daily(Day(TODAY))) && !tab.is_offered(Control::Practise));
        tab.press(Control::Daily(TOMORROW));
        assert_eq!(tab.round_table().daily(), Some(TOMORROW));
        assert!(!tab.finished_with(Move::Jab).daily_result().sheet.is_practice);
    }
}

#[test]
fn a_button_that_still_names_the_old_day_opens_the_old_day() {
    for mut tab in screens_with_a_daily() {
        tab.set_now(tab.now() + 2_000);
        tab.press(Control::Daily(Day(TODAY)));
        assert_eq!((tab.today(), tab.round_table().daily()), (TOMORROW, Some(Day(TODAY))));
    }
}

#[test]
fn practice_just_after_midnight_does_not_use_up_the_new_days_try() {
    let mut tab = on_todays_result();
    tab.set_now(tab.now() + 2_000);
    tab.press(Control::Practise);
    let tab = tab.finished_with(Move::Smash);
    let Sheet { day, is_practice, today, .. } = tab.daily_result().sheet;
    assert_eq!((day, is_practice, today), (Day(TODAY), true, TOMORROW));
    assert_eq!((tab.days_played(), tab.offered_day()), (vec![TODAY], Some(TOMORROW)));
}

#[test]
fn a_try_that_runs_over_midnight_counts_for_its_own_day_and_leads_to_the_new_one() {
    let mut tab = late(Tab::new()).opened_on(TODAY);
    tab.throw(Move::Jab);
    tab.pass(60_000);
    assert_eq!(tab.offered_day(), Some(TOMORROW));
    let tab = tab.finished_with(Move::Jab);
    assert_eq!((tab.days_played(), tab.offered_day()), (vec![TODAY], Some(TOMORROW)));
}
