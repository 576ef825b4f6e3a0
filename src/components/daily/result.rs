use daily::{Day, PLAYER, Puzzle};
use game_logic::PublicView;
use yew::prelude::*;

use super::{habits::unmasked, month::month};
use crate::{
    browser::address,
    components::{
        controls::{Share, button},
        showdown,
    },
    runtime::Dispatch,
    state::{DailyAction, Page, Place, RoundTable},
    words,
};

/// How this try went, the habits, and the day's result that counts.
pub fn daily_screen(
    Page { daily: offer, language, .. }: &Page,
    table: &RoundTable,
    day: Day,
    is_practice: bool,
    dispatch: &Dispatch,
) -> Html {
    let verdict = words::daily::verdict(table.winner() == Some(PLAYER), daily::marks(table).len());
    let summary =
        offer.calendar.result(day).map(|it| words::daily::summary(it, address::shareable()));
    let again = match offer.calendar.result(offer.today) {
        Some(_) => say!(daily_practise),
        None => say!(daily_numbered, number = offer.today.number()),
    };
    html! {
        <div class="daily">
            <section>
                <h1 ref={dispatch.place(Place::ScreenHeading)} tabindex="-1">{ verdict }</h1>
                <p class="aside">{ if is_practice { say!(daily_was_practice) } else { say!(daily_unmasked) } }</p>
                { unmasked(&Puzzle::of(day)) }
                if let Some(summary) = summary {
                    <p class="daily-result" data-testid="daily-result">{ summary.clone() }</p>
                    <Share class="button primary" label={say!(share_summary)} text={summary} />
                }
                <div class="button-row">
                    { button("button", again, dispatch.on_click(DailyAction::TryAgain)) }
                    { button("button", say!(daily_close), dispatch.on_click(DailyAction::Close)) }
                </div>
                <p class="aside">{ say!(daily_marks) }</p>
            </section>
            <section>
                { month(offer, language) }
                <div class="stage">{ showdown::last_round(table) }</div>
            </section>
        </div>
    }
}
