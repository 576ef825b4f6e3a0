use std::rc::Rc;

use app::{Calendar, Verdict};
use daily::Day;
use yew::prelude::*;

use crate::{
    browser::{date, language},
    components::{art::icon, text::flag},
    words::Message,
};

/// 1970-01-04 was a Sunday, which is weekday 7 or 0.
const FIRST_SUNDAY: u32 = 3;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub today: Day,
    pub calendar: Rc<Calendar>,
    /// Its tag.
    pub language: AttrValue,
}

/// The streak and the totals, and a month's results.
#[component]
pub fn Month(&Props { today, ref calendar, ref language }: &Props) -> Html {
    let months_back = use_state(|| 0);
    let first = (0..*months_back)
        .fold(first_of_month(today.0), |first, _| first_of_month(first.saturating_sub(1)));
    let days = (first..first.saturating_add(31))
        .zip(1..)
        .take_while(|&(day, number)| date::day_of_month(day) == number);
    let week_start = FIRST_SUNDAY + language::first_weekday();
    let turn = |picture: &'static str, label: Message, to: Option<u32>| {
        let onclick = to.map(|to| {
            let months_back = months_back.setter();
            Callback::from(move |_| months_back.set(to))
        });
        html! {
            <button
                type="button"
                class="icon-button"
                aria-label={label}
                aria-disabled={flag(to.is_none())}
                {onclick}
            >
                { icon(picture) }
            </button>
        }
    };
    let earliest =
        calendar.results().iter().map(|it| it.day).chain([Day::FIRST]).min().unwrap_or(today);
    html! {
        <section class="month panel">
            <p class="totals">
                <span class="streak" data-testid="daily-streak">
                    { icon("flame") }
                    { say!(daily_streak, days = calendar.streak(today)) }
                </span>
                <span>
                    { say!(daily_total_solved, days = calendar.days_with(Verdict::is_solved)) }
                </span>
                <span>
                    { say!(daily_total_par, days = calendar.days_with(Verdict::has_made_par)) }
                </span>
            </p>
            { turn("earlier", say!(month_earlier), (first > earliest.0).then_some(*months_back + 1)) }
            <h2 aria-live="polite">
                { date::written(first, language, &[["month", "long"], ["year", "numeric"]]) }
            </h2>
            { turn("later", say!(month_later), months_back.checked_sub(1)) }
            <ol style={format!("--first:{}", (first % 7 + 14 - week_start) % 7 + 1)}>
                for day in week_start..week_start + 7 {
                    <li aria-hidden="true">
                        { date::written(day, language, &[["weekday", "narrow"]]) }
                    </li>
                }
                for (day, number) in days {
                    { square(Day(day), number, today, calendar) }
                }
            </ol>
        </section>
    }
}

fn first_of_month(day: u32) -> u32 {
    day.saturating_sub(date::day_of_month(day).saturating_sub(1))
}

fn square(day: Day, number: u32, today: Day, calendar: &Calendar) -> Html {
    let result = calendar.result(day).map(|it| match it.verdict {
        verdict if verdict.has_made_par() => ("par", "flame"),
        verdict if verdict.is_solved() => ("solved", "check"),
        Verdict::Puzzle { .. } => ("unsolved", "close"),
        Verdict::Fight { is_won: true } => ("won", "trophy"),
        Verdict::Fight { is_won: false } => ("lost", "skull"),
    });
    html! {
        <li
            data-result={result.map(|(key, _)| key)}
            aria-current={(day == today).then_some("date")}
        >
            { number.to_string() }
            if let Some((key, picture)) = result {
                <span role="img" aria-label={say!(daily_day, result = key)}>{ icon(picture) }</span>
            }
        </li>
    }
}
