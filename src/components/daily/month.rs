use std::rc::Rc;

use app::Calendar;
use daily::Day;
use yew::prelude::*;

use crate::{browser::date, components::art::icon};

/// 1970-01-05 was a Monday.
const FIRST_MONDAY: u32 = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub today: Day,
    pub calendar: Rc<Calendar>,
    /// Its tag.
    pub language: AttrValue,
}

/// The streak, and this month's results.
#[component]
pub fn Month(&Props { today, ref calendar, ref language }: &Props) -> Html {
    let first = today.0.saturating_sub(date::day_of_month(today.0).saturating_sub(1));
    let days =
        (first..first + 31).zip(1..).take_while(|&(day, number)| date::day_of_month(day) == number);
    let weekday = |day| date::written(day, language, &[["weekday", "narrow"]]);
    html! {
        <section class="month panel">
            <h2>{ date::written(today.0, language, &[["month", "long"], ["year", "numeric"]]) }</h2>
            <p class="streak" data-testid="daily-streak">{ icon("flame") }{ say!(daily_streak, days = calendar.streak(today)) }</p>
            <ol style={format!("--first:{}", (first + 7 - FIRST_MONDAY) % 7 + 1)}>
                for day in FIRST_MONDAY..FIRST_MONDAY + 7 {
                    <li aria-hidden="true">{ weekday(day) }</li>
                }
                for (day, number) in days {
                    { square(Day(day), number, today, calendar) }
                }
            </ol>
        </section>
    }
}

fn square(day: Day, number: u32, today: Day, calendar: &Calendar) -> Html {
    let result = calendar.result(day).map(|it| if it.is_won { "won" } else { "lost" });
    html! {
        <li data-result={result} aria-current={(day == today).then_some("date")}>
            { number.to_string() }
            if let Some(result) = result {
                <span role="img" aria-label={say!(daily_day, result = result)}>{ icon(if result == "won" { "trophy" } else { "skull" }) }</span>
            }
        </li>
    }
}
