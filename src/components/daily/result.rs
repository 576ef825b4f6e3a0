use app::{Control, DailyModel, Place};
use daily::{PLAYER, Puzzle};
use game_logic::PublicView;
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
    let &DailyModel { ref table, day, is_practice, today, ref calendar, ref offers } = model;
    let heading = use_dispatch().place(Place::ScreenHeading);
    let verdict = words::daily::verdict(table.winner() == Some(PLAYER), daily::marks(table).len());
    let summary = calendar.result(day).map(|it| words::daily::summary(it, address::shareable()));
    html! {
        <div class="daily">
            <section>
                <h1 ref={heading} tabindex="-1">{ verdict }</h1>
                <p class="aside">{ if is_practice { say!(daily_was_practice) } else { say!(daily_unmasked) } }</p>
                <Unmasked puzzle={Puzzle::of(day)} />
                if let Some(summary) = summary {
                    <p class="daily-result" data-testid="daily-result">{ summary.clone() }</p>
                    <Share class="button primary" label={say!(share_summary)} text={summary} />
                }
                <div class="button-row">
                    <Button offer={offers.get(Control::Practise)} label={say!(daily_practise)} />
                    <Button offer={offers.get(Control::Daily(today))} label={say!(daily_numbered, number = today.number())} />
                    <Button offer={offers.get(Control::CloseDaily)} label={say!(daily_close)} />
                </div>
                <p class="aside">{ say!(daily_marks) }</p>
            </section>
            <section>
                <Month {today} calendar={calendar.clone()} {language} />
                <div class="stage"><LastRound table={table.clone()} /></div>
            </section>
        </div>
    }
}
