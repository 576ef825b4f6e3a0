use app::{Control, Offers, RoundTable};
use daily::{Case, CaseState, Habit, WRONG_NAME_ROUNDS};
use game_logic::Seat;
use yew::prelude::*;

use super::{grid::Grid, habits::habit_line};
use crate::{components::text::flag, hooks::use_dispatch};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: RoundTable,
    pub seat: Seat,
    pub case: Case,
    pub offers: Offers,
}

/// The habits that one opponent may have, to cross off or to name, under the grid.
#[component]
pub fn CaseNotes(&Props { ref table, seat, ref case, ref offers }: &Props) -> Html {
    let dispatch = use_dispatch();
    let row = |habit: Habit| {
        let (is_wrong, is_right) =
            (case.wrong.contains(&habit), case.state == CaseState::Named(habit));
        let (cross, name) = (offers.get(Control::Cross(habit)), offers.get(Control::Name(habit)));
        let habit_name = say!(habit_name, habit = habit.key());
        // Both buttons keep their places, so that no row moves and none drops the focus.
        html! {
            <li
                data-habit={habit.key()}
                class={classes!(is_wrong.then_some("is-wrong"), is_right.then_some("is-right"))}
            >
                <button
                    type="button"
                    class="habit"
                    aria-pressed={(!is_right && (is_wrong || case.crossed.contains(&habit))).to_string()}
                    aria-disabled={flag(cross.is_none())}
                    onclick={dispatch.taking(cross.as_ref())}
                >
                    { habit_line(habit) }
                </button>
                <button
                    type="button"
                    class="button small"
                    aria-disabled={flag(name.is_none())}
                    onclick={dispatch.taking(name.as_ref())}
                >
                    <span aria-live="assertive">
                        { match (is_right, is_wrong) {
                        (true, _) => say!(case_right),
                        (_, true) => say!(case_wrong, rounds = WRONG_NAME_ROUNDS),
                        _ => say!(case_name),
                    } }
                    </span>
                    <span class="visually-hidden">{ ": " }{ habit_name }</span>
                </button>
            </li>
        }
    };
    html! {
        <>
            <div class="case-grid"><Grid table={table.clone()} chosen={seat} /></div>
            <p class="aside">
                { if table.is_over() { say!(case_help_last) } else { say!(case_help, rounds = WRONG_NAME_ROUNDS) } }
            </p>
            <ul class="habits">{ for Habit::ALL.map(row) }</ul>
            <p class="aside">{ say!(grid_key) }{ " " }{ say!(daily_help_aims) }</p>
        </>
    }
}
