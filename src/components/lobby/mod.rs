//! The first screen. The title scene above it is part of `index.html`.

mod house_rules;
mod player_count;
mod player_row;

use std::rc::Rc;

use game_logic::Personality;
use yew::prelude::*;

use super::controls::button;
use crate::{
    browser::{focus, random},
    hooks::Dispatch,
    state::{Action, Edit, Problems, Roster},
};
use house_rules::house_rules;
use player_count::player_count;
use player_row::PlayerRow;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub roster: Rc<Roster>,
    pub problems: Problems,
    pub refusals: u32,
    pub dispatch: Dispatch,
}

#[component]
pub fn Lobby(Props { roster, problems, refusals, dispatch }: &Props) -> Html {
    use_effect_with(*refusals, |_| _ = focus::move_to(".lobby [aria-invalid]"));

    let onsubmit = dispatch.with(|event: SubmitEvent| {
        event.prevent_default();
        Action::Start(random::deal())
    });
    let add = |computer| dispatch.on_click(Action::EditRoster(Edit::Add(computer)));
    // Each new computer player is of the next kind, for a mixed table.
    let computers = roster.rows().iter().filter(|row| row.computer.is_some()).count();
    let next_computer = Personality::ALL[computers % Personality::ALL.len()];
    let problem_of = |id| {
        problems.names.iter().find(|(row, _)| *row == id).map(|&(_, problem)| (problem, *refusals))
    };

    html! {
        <div class="lobby">
            { button("button solo", Some("computer"), "Play solo", dispatch.with(|_| Action::PlaySolo(random::deal()))) }
            <form class="panel" novalidate=true {onsubmit}>
                <h2 tabindex="-1" data-focus-home="">{ "Who’s playing?" }</h2>
                { player_count(roster, problems.count.then_some(*refusals), dispatch) }
                <ol class="roster">
                    for (index, row) in roster.rows().iter().enumerate() {
                        <PlayerRow
                            key={row.id.0}
                            row={row.clone()}
                            number={index + 1}
                            problem={problem_of(row.id)}
                            can_remove={roster.can_remove()}
                            dispatch={dispatch.clone()}
                        />
                    }
                </ol>
                <div class="roster-tools">
                    if roster.can_add() {
                        { button("button small", None, "Add player", add(None)) }
                        { button("button small", None, "Add computer", add(Some(next_computer))) }
                    }
                    { button("button small", Some("shuffle"), "Shuffle", dispatch.with(|_| Action::EditRoster(Edit::Shuffle(random::number())))) }
                </div>
                { house_rules(roster, dispatch) }
                <button class="button primary">{ "Start game" }</button>
            </form>
        </div>
    }
}
