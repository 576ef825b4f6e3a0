//! The Daily.

use ::daily::{Day, PLAYER, Puzzle};
use game_logic::showdown::{Move, Pick};

use super::*;
use crate::words;

const TODAY: u32 = Day::FIRST.0 + 9;

impl Tab {
    fn on_day(mut self, day: u32) -> Self {
        self.act(InterfaceAction::SetToday(Day(day)));
        self
    }

    fn opened_on(self, day: u32) -> Self {
        let mut tab = self.on_day(day);
        tab.act(DailyAction::Open);
        tab
    }

    fn throw(&mut self, thrown: Move) {
        let table = &self.round().table;
        let target = table.in_play().find(|&seat| seat != PLAYER).unwrap();
        self.pick(if table.is_ghost(PLAYER) {
            Pick::Guess(target, thrown)
        } else {
            Pick::throwing(thrown, target)
        });
        self.act(RoundAction::SkipShow);
    }

    fn finished_with(mut self, thrown: Move) -> Self {
        while self.screen.is_game() {
            self.throw(thrown);
        }
        self
    }

    fn days_played(&self) -> Vec<u32> {
        self.daily.calendar.results().iter().map(|result| result.day.0).collect()
    }

    fn is_practice(&self) -> bool {
        let Screen::DailyResult { is_practice, .. } = self.screen else { panic!("no result") };
        is_practice
    }
}

#[test]
fn everyone_has_the_same_game_on_a_day_and_a_reload_rolls_nothing_again() {
    let steady = Tab::new().seeded(1).opened_on(TODAY).finished_with(Move::Jab);
    let mut restless = Tab::new().seeded(2).opened_on(TODAY);
    while restless.screen.is_game() {
        restless.throw(Move::Jab);
        restless = restless.reloaded();
    }
    assert_eq!(restless.round().table.history(), steady.round().table.history());
    assert_eq!(
        (restless.days_played(), &restless.daily.calendar),
        (vec![TODAY], &steady.daily.calendar)
    );
    let tomorrow = Tab::new().seeded(1).opened_on(TODAY + 1).finished_with(Move::Jab);
    assert_ne!(tomorrow.round().table.history(), steady.round().table.history());
}

#[test]
fn the_opponents_play_the_days_habits() {
    let mut tab = Tab::new().opened_on(TODAY);
    for _ in 0..3 {
        let before = tab.round().table.clone();
        tab.throw(Move::Counter);
        let expected = (1..4).map(|seat| Puzzle::of(Day(TODAY)).pick(&before, Seat::new(seat)));
        assert_eq!(tab.last_picks()[1..], expected.collect::<Vec<_>>());
    }
}

#[test]
fn the_first_finished_try_counts_and_later_ones_are_practice() {
    let mut tab = Tab::new().opened_on(TODAY).finished_with(Move::Counter);
    let counted = tab.daily.calendar.clone();
    assert!(!tab.is_practice());
    assert_eq!(tab.pause(), None, "nothing plays on behind the result");
    tab.act(DailyAction::TryAgain);
    let tab = tab.finished_with(Move::Smash);
    assert!(tab.is_practice() && tab.reloaded().is_practice());
    assert_ne!(::daily::marks(&tab.round().table), counted.results()[0].marks);
    assert_eq!((&tab.daily.calendar, tab.hall_of_fame.players().len()), (&counted, 0));
}

#[test]
fn neither_a_game_in_progress_nor_the_try_is_lost_to_the_other() {
    let mut tab = Tab::playing(&["Sam", "Bully", "Mo"]);
    tab.attack("Mo");
    let game = tab.table().clone();
    let mut tab = tab.opened_on(TODAY);
    tab.throw(Move::Jab);
    let moment = tab.round().table.moment();
    for refused in [
        AppAction::PlayRung(0),
        AppAction::Start,
        DailyAction::TryAgain.into(),
        Request::EndGame(game.id()).into(),
        Request::Act(moment, Action::Leave(Seat::new(1))).into(),
    ] {
        tab.act(refused);
        assert_eq!((tab.round().table.moment(), tab.pause()), (moment, None));
    }
    let mut tab = Tab::open(&tab.export());
    tab.act(DailyAction::Close);
    assert_eq!((tab.table(), tab.pause().is_some()), (&game, true));
    assert_eq!(tab.reloaded().opened_on(TODAY).round().table.moment(), moment);
}

#[test]
fn midnight_a_flight_and_a_wrong_clock_break_no_try_and_count_no_day_twice() {
    let mut tab = Tab::new().opened_on(TODAY);
    tab.throw(Move::Jab);
    tab.act(DailyAction::Close);
    let tab = tab.on_day(TODAY + 1);
    assert_eq!(tab.daily.day, Day(TODAY));
    let mut tab = tab.opened_on(TODAY + 1).finished_with(Move::Jab);
    assert_eq!(tab.days_played(), [TODAY]);

    tab.act(DailyAction::TryAgain);
    let mut tab = tab.finished_with(Move::Jab);
    for day in [TODAY, 0, u32::MAX, TODAY + 1] {
        tab = tab.opened_on(day).finished_with(Move::Smash).reloaded();
    }
    assert_eq!(tab.days_played(), [TODAY, TODAY + 1, 0, u32::MAX]);
    let streaks = [TODAY - 2, TODAY, TODAY + 1, TODAY + 2, TODAY + 3];
    assert_eq!(streaks.map(|day| tab.daily.calendar.streak(Day(day))), [0, 2, 2, 2, 0]);
}

#[test]
fn the_calendar_is_exported_and_a_damaged_one_is_named_and_costs_nothing_else() {
    let mut tab = Tab::playing(&["Sam", "Mo"]).opened_on(TODAY).finished_with(Move::Jab);
    let export = tab.export();
    assert_eq!(save::read_file(&export, true).unwrap().calendar, tab.daily.calendar);
    let unreadable = save::read(&export.replace("los-daily1.", "los-daily1.AAAA")).unwrap_err();
    assert_eq!(
        (unreadable.cause, unreadable.salvaged.occasion.is_some()),
        (ReadError::Daily, true)
    );
}

#[test]
fn the_shared_lines_have_the_number_the_marks_and_the_link() {
    use ::daily::Mark::*;
    let result = DayResult { day: Day(TODAY), is_won: false, marks: vec![Won, Even, Lost, Ghost] };
    assert_eq!(
        words::daily::summary(&result, Some("https://example.org/".to_owned())),
        "Last One Standing · Daily #10\nOut after 4 rounds\n🟩🟨🟥👻\nhttps://example.org/"
    );
}

#[test]
fn a_save_of_the_third_release_opens_with_its_try_its_calendar_and_the_game_behind_them() {
    use ::daily::Mark::{Even, Lost};
    let mut tab = Tab::open(&super::release::stored_by(3, "save")).on_day(TODAY + 1);
    let marks = vec![Even, Lost, Even, Lost, Even, Even, Even, Lost, Even];
    assert_eq!(tab.daily.calendar.results(), [DayResult { day: Day(TODAY), is_won: false, marks }]);
    let thrown: Vec<_> = tab.last_picks().iter().filter_map(|pick| pick.named_move()).collect();
    assert_eq!(thrown, [Move::Smash, Move::Jab, Move::Smash, Move::Jab]);
    assert!(tab.settings.announcer);
    tab.act(DailyAction::Close);
    assert_eq!(tab.table().history(), Tab::open(crate::save::tests::VERSION_2).table().history());
}
