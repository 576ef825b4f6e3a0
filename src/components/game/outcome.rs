use game_logic::{Condition, Event, Outcome, Status, Turn};
use yew::prelude::*;

use crate::{
    components::{
        art::{picture, portrait_in, portrait_of},
        artwork::Artwork,
        text::{paragraph, sentence},
    },
    state::Table,
    words::commentary::{FIRST_HINT, OPENING, STALEMATE_BROKEN, facts, remark},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    /// Whether to act the turn out, or only show how it ended.
    pub is_fresh: bool,
}

/// The last turn, as a little scene and a sentence.
#[component]
pub fn OutcomeBanner(Props { table, is_fresh }: &Props) -> Html {
    let turn = table.turns().next_back();
    let headline =
        turn.map_or_else(|| OPENING.into(), |&turn| sentence(facts(table, &Event::Turn(turn))));
    let aside = match table.history().last() {
        None => FIRST_HINT.into(),
        Some(Event::Turn(turn)) => remark(table, turn).into(),
        Some(departure) => html! {
            <>
                { sentence(facts(table, departure)) }
                { table.stalemate_broken().then(|| format!(" {STALEMATE_BROKEN}")) }
            </>
        },
    };
    html! {
        <div
            class="outcome"
            data-testid="outcome"
            data-turn={table.turns_played().to_string()}
            data-outcome={turn.map(|turn| outcome_name(turn.outcome))}
        >
            if let Some(turn) = turn {
                <Artwork class="scene" act={is_fresh.then(|| outcome_name(turn.outcome))}>
                    { scene(table, turn) }
                </Artwork>
            }
            <div class="outcome-words">
                { paragraph("outcome-facts", headline) }
                { paragraph("outcome-aside", aside) }
            </div>
        </div>
    }
}

fn scene(table: &Table, turn: &Turn) -> Html {
    let attacker = &table[turn.attacker];
    html! {
        <key={turn.number}>
            { if attacker.status() == Status::Left { portrait_in(attacker, Condition::Good) } else { portrait_of(attacker) } }
            if turn.outcome == Outcome::Forfeit {
                { effect(turn.outcome) }
            } else {
                { portrait_in(&table[turn.target], turn.after) }
                { picture("effect", if turn.outcome == Outcome::Miss { "fx-miss" } else { "fx-hit" }) }
                { picture("glove", "fx-glove") }
            }
        </>
    }
}

/// The values of `data-outcome`, which are part of the page's contract.
pub fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Miss => "miss",
        Outcome::Hit => "hit",
        Outcome::Killed => "killed",
        Outcome::Turned => "turned",
        Outcome::Destroyed => "destroyed",
        Outcome::Forfeit => "forfeit",
    }
}

pub fn effect(outcome: Outcome) -> Html {
    let id = match outcome {
        Outcome::Miss => "fx-miss",
        Outcome::Hit => "fx-hit",
        Outcome::Killed | Outcome::Destroyed => "fx-ghost",
        Outcome::Turned => "fx-hand",
        Outcome::Forfeit => "fx-flag",
    };
    picture("effect", id)
}
