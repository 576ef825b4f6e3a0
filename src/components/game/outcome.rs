use game_logic::{Event, Outcome, Turn};
use yew::prelude::*;

use crate::{
    components::art::{picture, portrait_in, portrait_of},
    state::Table,
    words::commentary,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    /// Whether to act the turn out, or only show how it ended.
    pub is_animated: bool,
}

/// The last event, as a little scene and a sentence.
#[component]
pub fn OutcomeBanner(Props { table, is_animated }: &Props) -> Html {
    let last_turn = table.turns().next_back();
    let knockout = table.last_own_victim().and_then(|seat| commentary::knockout(table, seat));
    html! {
        <div
            class="outcome"
            data-testid="outcome"
            data-turn={table.turns_played().to_string()}
            data-outcome={last_turn.map(|turn| outcome_key(turn.outcome))}
        >
            if let Some(turn) = table.history().last().and_then(Event::turn) {
                <span class="scene" data-act={is_animated.then(|| outcome_key(turn.outcome))}>
                    { scene(table, turn) }
                </span>
            }
            <div class="outcome-words">
                <p class="outcome-facts">{ commentary::headline(table) }</p>
                if let Some(knockout) = knockout {
                    <p class="outcome-knockout">{ knockout }</p>
                } else if let Some(aside) = commentary::aside(table) {
                    <p class="outcome-aside">{ aside }</p>
                }
            </div>
        </div>
    }
}

fn scene(table: &Table, turn: &Turn) -> Html {
    html! {
        <key={turn.number}>
            { portrait_of(&table[turn.attacker]) }
            if turn.outcome == Outcome::Forfeit {
                { outcome_picture(turn.outcome) }
            } else {
                { portrait_in(&table[turn.target], turn.after) }
                { picture("effect", if turn.outcome == Outcome::Miss { "fx-miss" } else { "fx-hit" }) }
                { picture("glove", "fx-glove") }
            }
        </>
    }
}

/// The values of `data-outcome`, which are part of the page's contract.
pub fn outcome_key(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Miss => "miss",
        Outcome::Hit => "hit",
        Outcome::Killed => "killed",
        Outcome::Turned => "turned",
        Outcome::Destroyed => "destroyed",
        Outcome::Forfeit => "forfeit",
    }
}

pub fn outcome_picture(outcome: Outcome) -> Html {
    let id = match outcome {
        Outcome::Miss => "fx-miss",
        Outcome::Hit => "fx-hit",
        Outcome::Killed | Outcome::Destroyed => "fx-ghost",
        Outcome::Turned => "fx-hand",
        Outcome::Forfeit => "fx-flag",
    };
    picture("effect", id)
}
