//! The Daily.

use ::daily::{Day, Mark, PLAYER, Puzzle, Solution};
use game_logic::showdown::{Move, Pick};

use super::*;

pub const TODAY: u32 = Day::FIRST.0 + 9;

impl Tab {
    /// Once the page has noticed.
    fn on_day(mut self, day: u32) -> Self {
        self.set_today(Day(day));
        self.follow_storage();
        self
    }

    pub(super) fn offered_day(&self) -> Option<Day> {
        let day = |it: &Offer| if let Control::Daily(day) = it.control { Some(day) } else { None };
        self.offers().into_iter().find_map(day)
    }

    /// By whichever button leads to a Daily.
    pub(super) fn opened_on(self, day: u32) -> Self {
        let mut tab = self.on_day(day);
        if tab.screen.table().is_some_and(|table| table.daily().is_some()) {
            tab.act(DailyAction::Close);
        }
        if tab.screen.table().is_some() {
            tab.press(Control::Menu);
        }
        tab.press(Control::Daily(tab.offered_day().unwrap()));
        tab
    }

    pub(super) fn throw(&mut self, thrown: Move) {
        let table = self.round_table();
        let target = table.in_play().find(|&seat| seat != PLAYER).unwrap();
        self.pick(if table.is_ghost(PLAYER) {
            Pick::Guess(target, thrown)
        } else {
            Pick::throwing(thrown, target)
        });
        self.act(RoundAction::SkipShow);
    }

    pub(super) fn finished_with(mut self, thrown: Move) -> Self {
        while self.screen.is_game() {
            self.throw(thrown);
        }
        if self.is_offered(Control::GiveUp) {
            self.press(Control::GiveUp);
        }
        self
    }

    pub(super) fn days_played(&self) -> Vec<u32> {
        self.records.calendar.results().iter().map(|result| result.day.0).collect()
    }

    fn is_practice(&self) -> bool {
        self.daily_result().sheet.is_practice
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
    restless.press(Control::GiveUp);
    assert_eq!(restless.round_table().history(), steady.round_table().history());
    assert_eq!(
        (restless.days_played(), &restless.records.calendar),
        (vec![TODAY], &steady.records.calendar)
    );
    let tomorrow = Tab::new().seeded(1).opened_on(TODAY + 1).finished_with(Move::Jab);
    assert_ne!(tomorrow.round_table().history(), steady.round_table().history());
}

#[test]
fn the_opponents_play_the_days_habits() {
    let mut tab = Tab::new().opened_on(TODAY);
    for _ in 0..3 {
        let before = tab.round_table().clone();
        tab.throw(Move::Counter);
        let expected = (1..4).map(|seat| Puzzle::of(Day(TODAY)).pick(&before, Seat::new(seat)));
        assert_eq!(tab.last_picks()[1..], expected.collect::<Vec<_>>());
    }
}

#[test]
fn the_first_finished_try_counts_and_later_ones_are_practice() {
    let mut tab = Tab::new().opened_on(TODAY).finished_with(Move::Counter);
    let counted = tab.records.calendar.clone();
    assert!(!tab.is_practice());
    assert_eq!(tab.pause(), None, "nothing plays on behind the result");
    tab.press(Control::Practise);
    let tab = tab.finished_with(Move::Smash);
    assert!(tab.is_practice() && tab.reloaded().is_practice());
    assert_ne!(::daily::marks(tab.round_table()), counted.results()[0].marks);
    assert_eq!((&tab.records.calendar, tab.records.hall_of_fame.players().len()), (&counted, 0));
}

#[test]
fn neither_a_game_in_progress_nor_the_try_is_lost_to_the_other() {
    let mut tab = Tab::playing(&["Sam", "Bully", "Mo"]);
    tab.attack("Mo");
    let game = tab.table().clone();
    let mut tab = tab.opened_on(TODAY);
    tab.throw(Move::Jab);
    let moment = tab.round_table().moment();
    for refused in [
        AppAction::PlayRung(0),
        AppAction::Start,
        DailyAction::TryAgain(Day(TODAY)).into(),
        Request::EndGame(game.id()).into(),
        Request::Act(moment, Action::Leave(Seat::new(1))).into(),
    ] {
        tab.act(refused);
        assert_eq!((tab.round_table().moment(), tab.pause()), (moment, None));
    }
    let mut tab = Tab::open(&tab.export());
    tab.act(DailyAction::Close);
    assert_eq!((tab.table(), tab.pause().is_some()), (&game, true));
    assert_eq!(tab.reloaded().opened_on(TODAY).round_table().moment(), moment);
}

#[test]
fn midnight_a_flight_and_a_wrong_clock_break_no_try_and_count_no_day_twice() {
    let mut tab = Tab::new().opened_on(TODAY);
    tab.throw(Move::Jab);
    tab.act(DailyAction::Close);
    let mut tab = tab.opened_on(TODAY + 1).finished_with(Move::Jab).reloaded();
    assert_eq!(tab.days_played(), [TODAY + 1]);
    tab.press(Control::FinishDaily(Day(TODAY)));
    assert_eq!(tab.round_table().rounds_played(), 1);
    let mut tab = tab.finished_with(Move::Jab);
    for day in [TODAY, 0, u32::MAX, TODAY + 1] {
        tab = tab.opened_on(day).finished_with(Move::Smash).reloaded();
    }
    assert_eq!(tab.days_played(), [TODAY + 1, TODAY, 0, u32::MAX]);
    let streaks = [TODAY - 2, TODAY, TODAY + 1, TODAY + 2, TODAY + 3];
    assert_eq!(streaks.map(|day| tab.records.calendar.streak(Day(day))), [0, 2, 2, 2, 0]);
}

#[test]
fn the_calendar_is_exported_and_a_damaged_one_is_named_and_costs_nothing_else() {
    let mut tab = Tab::playing(&["Sam", "Mo"]).opened_on(TODAY).finished_with(Move::Jab);
    let export = tab.export();
    assert_eq!(stored::read_file(&export, true).unwrap().records.calendar, tab.records.calendar);
    let unreadable = stored::read(&export.replace("los-daily2.", "los-daily2.AAAA")).unwrap_err();
    assert_eq!((unreadable.cause, unreadable.salvaged.referee.is_some()), (ReadError::Daily, true));
}

#[test]
fn a_save_of_the_third_release_opens_with_its_try_its_calendar_and_the_game_behind_them() {
    use ::daily::Mark::{Even, Lost};
    let mut tab = Tab::open(&fixture("release-3/save")).on_day(TODAY + 1);
    let marks = vec![Even, Lost, Even, Lost, Even, Even, Even, Lost, Even];
    assert_eq!(
        tab.records.calendar.results(),
        [DayResult { day: Day(TODAY), verdict: Verdict::Fight { is_won: false }, marks }]
    );
    let thrown: Vec<_> = tab.last_picks().iter().filter_map(|pick| pick.named_move()).collect();
    assert_eq!(thrown, [Move::Smash, Move::Jab, Move::Smash, Move::Jab]);
    assert!(tab.settings.announcer);
    tab.act(DailyAction::Close);
    assert_eq!(tab.table().history(), Tab::open(VERSION_2).table().history());
}

#[test]
fn every_round_of_a_try_has_a_mark_even_if_the_ghost_made_no_guess() {
    let mut ghosts = 0;
    for day in TODAY..TODAY + 10 {
        let mut tab = Tab::new().opened_on(day);
        tab.finish_showdown();
        let (rounds, tab) = (tab.round_table().rounds(), tab.reloaded());
        let marks = &tab.records.calendar.results()[0].marks;
        let were_ghosts: Vec<_> = rounds.map(|round| round.thrown(PLAYER).is_none()).collect();
        assert_eq!(marks.iter().map(|&it| it == Mark::Ghost).collect::<Vec<_>>(), were_ghosts);
        ghosts += usize::from(were_ghosts.contains(&true));
    }
    assert!(ghosts > 0, "the player was never a ghost");
}

#[test]
fn naming_all_three_ends_the_try_and_the_notes_outlast_a_reload() {
    let (mut tab, puzzle) = (Tab::new().opened_on(TODAY), Puzzle::of(Day(TODAY)));
    let [first, second, third] = puzzle.habits();
    tab.throw(Move::Jab);
    tab.press(Control::Case(SEATS[1]));
    for control in [Control::Cross(third), Control::Name(second), Control::Name(first)] {
        tab.press(control);
    }
    let mut tab = tab.reloaded();
    let case = &tab.screen.sheet().unwrap().notebook.0[0];
    assert_eq!((&case.crossed, &case.wrong), (&vec![third], &vec![second]));
    assert_eq!([1, 2].map(|seat| tab.round_table().is_masked(SEATS[seat])), [false, true]);

    tab.throw(Move::Counter);
    for (seat, habit) in [(2, second), (3, third)] {
        tab.act(DailyAction::Name(Seat::new(seat), habit));
    }
    tab.act(Request::Pick(tab.round_table().moment(), PLAYER, Pick::Counter));
    let verdict = Verdict::Puzzle { solution: Solution::Solved { score: 4 }, par: puzzle.par() };
    let results = tab.records.calendar.results();
    assert_eq!(
        (tab.daily_result().verdict, results[0].verdict, results[0].marks.len()),
        (verdict, verdict, 2)
    );
    assert_eq!(tab.round_table().rounds_played(), 2);
}

#[test]
fn only_a_practice_can_be_given_up_in_mid_fight_and_that_leads_back_to_the_days_result() {
    let mut tab = Tab::new().opened_on(TODAY);
    tab.throw(Move::Jab);
    tab.act(DailyAction::GiveUp);
    assert!(tab.screen.is_game() && !tab.is_offered(Control::GiveUp));
    let mut tab = tab.finished_with(Move::Jab);
    let counted = tab.records.calendar.clone();
    tab.press(Control::Practise);
    tab.press(Control::GiveUp);
    assert_eq!((tab.is_practice(), &tab.daily_result().calendar), (true, &counted));
}
