use app::{Control, DailyModel, Offer, Place, Sheet};
use daily::{Puzzle, WRONG_NAME_ROUNDS};
use yew::prelude::*;

use super::{habits::Unmasked, month::Month};
use crate::{
    browser::address,
    components::{
        controls::{Button, Share},
        showdown::LastRound,
    },
    hooks::use_dispatch,
    words,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub model: DailyModel,
    /// Its tag.
    pub language: AttrValue,
}

/// How this try went, the habits, and the day's result that counts.
#[component]
pub fn DailyResult(Props { model, language }: &Props) -> Html {
    let DailyModel { table, sheet, verdict, calendar, offers } = model;
    let &Sheet { day, today, is_practice, ref notebook, .. } = sheet;
    let heading = use_dispatch().place(Place::ScreenHeading);
    let verdict = words::daily::verdict(*verdict, table.rounds_played() as usize);
    let finish = |offer: &Offer| {
        let Control::FinishDaily(day) = offer.control else { return None };
        Some(html! {
            <Button offer={offer.clone()} label={say!(daily_finish, number = day.number())} />
        })
    };
    let summary = calendar.result(day).map(|it| words::daily::summary(it, address::shareable()));
    html! {
        <div class="daily">
            <section>
                <Button
                    offer={offers.get(Control::Daily(today))}
                    class="button primary"
                    icon="calendar"
                    label={say!(daily_numbered, number = today.number())}
                />
                <h1 ref={heading} tabindex="-1">{ verdict }</h1>
                <p class="aside">
                    { if is_practice { say!(daily_was_practice) } else { say!(daily_unmasked, number = day.number()) } }
                </p>
                <Unmasked puzzle={Puzzle::of(day)} notebook={notebook.clone()} />
                if let Some(summary) = summary {
                    <p class="daily-result" data-testid="daily-result">{ summary.clone() }</p>
                    <div class="button-row">
                        <Share
                            class={if day == today { "button primary" } else { "button" }}
                            label={say!(share)}
                            text={summary}
                            has_copy=true
                        />
                    </div>
                }
                <div class="button-row">
                    <Button offer={offers.get(Control::Practise)} label={say!(daily_practise)} />
                    { for offers.iter().filter_map(finish) }
                    <Button offer={offers.get(Control::CloseDaily)} label={say!(daily_close)} />
                </div>
                <ul class="marks">
                    for mark in words::daily::MARKS {
                        <li>
                            { words::daily::symbol(mark) }
                            { " " }
                            { words::daily::meaning(mark) }
                        </li>
                    }
                    <li>
                        { say!(daily_scoring, rounds = WRONG_NAME_ROUNDS) }
                    </li>
                </ul>
            </section>
            <section>
                <Month {today} calendar={calendar.clone()} {language} />
                <div class="stage"><LastRound table={table.clone()} /></div>
            </section>
        </div>
    }
}
