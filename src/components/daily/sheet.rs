//! What a try has above its board.

use app::{Control, Offers, RoundTable, Sheet};
use daily::CaseState;
use yew::prelude::*;

use super::{grid::Grid, habits::habit_picture};
use crate::{
    components::{art::showdown_portrait, controls::Button},
    hooks::use_dispatch,
    words::{self, Names},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: RoundTable,
    pub sheet: Sheet,
    pub offers: Offers,
}

/// Which try this is, its score so far, and the ways out of it.
#[component]
pub fn SheetHeading(Props { table, sheet, offers }: &Props) -> Html {
    let today = offers.get(Control::Daily(sheet.today));
    html! {
        <>
            <h2 class="sheet-heading">
                { words::daily::standing(sheet) }
                { " " }
                <small>
                    { say!(daily_score, score = sheet.notebook.score(table), par = sheet.par) }
                </small>
            </h2>
            <Button offer={today} class="button small is-today" label={say!(daily_go_to_today)} />
            if !table.is_over() {
                <Button
                    offer={offers.get(Control::GiveUp)}
                    class="button small"
                    label={say!(daily_give_up)}
                />
            }
        </>
    }
}

/// The goal and then the grid, over a button for each opponent's notes.
#[component]
pub fn SheetBody(Props { table, sheet, offers }: &Props) -> Html {
    let dispatch = use_dispatch();
    html! {
        <div class="sheet">
            if table.rounds_played() == 0 {
                <p class="sheet-goal">{ say!(daily_goal) }</p>
            } else {
                <Grid table={table.clone()} />
            }
            <div class="cases">
                for (seat, case) in sheet.notebook.cases() {
                    if let Some(offer) = offers.get(Control::Case(seat)) {
                        <button
                            type="button"
                            class={classes!("button", "small", (case.state != CaseState::Open).then_some("is-closed"))}
                            data-testid="case"
                            onclick={dispatch.taking(Some(&offer))}
                        >
                            if let CaseState::Named(habit) = case.state {
                                { habit_picture(habit) }
                            } else {
                                { showdown_portrait(table, seat) }
                            }
                            <span class="visually-hidden">
                                { say!(just_name, player = table.player(seat)) }
                                { ": " }
                            </span>
                            <span>
                                { match case.state {
                                    CaseState::Open => say!(case_open),
                                    CaseState::Named(habit) => say!(habit_name, habit = habit.key()),
                                    CaseState::Missed => say!(case_missed),
                                } }
                            </span>
                        </button>
                    }
                }
            </div>
        </div>
    }
}
