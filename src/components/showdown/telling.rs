//! The words above the board: the lesson, a scene's facts, or the whole of the last round.

use game_logic::showdown::{Round, stakes};
use referee::Scene;
use yew::prelude::*;

use super::lesson::triangle;
use crate::{
    components::controls::Button,
    runtime::Dispatch,
    state::{RoundAction, RoundStage, RoundTable, Telling},
    words::showdown::{self, Line},
};

pub fn stage(stage: &RoundStage, dispatch: &Dispatch) -> Html {
    let table = &stage.table;
    let (heading, body) = match (table.rounds().next_back(), &stage.telling) {
        (None, _) => (say!(showdown_opening), triangle()),
        (Some(round), Some(Telling::Scene { scene, number, .. })) => {
            (say!(round_number, round = round.number), scene_words(table, round, scene, *number))
        }
        (Some(round), _) => (say!(round_number, round = round.number), round_list(table, round)),
    };
    let times = stakes(table.rounds_played() + u32::from(stage.telling.is_none()));
    html! {
        <section
            class="telling"
            tabindex="0"
            aria-label={heading.clone()}
            data-testid="round"
            data-round={table.rounds_played().to_string()}
            data-phase={if stage.telling.is_some() { "showing" } else { "picking" }}
        >
            <header>
                <h2>{ heading }</h2>
                if stage.is_teaching {
                    <Button class="button small" label={say!(lesson_done)} onclick={dispatch.on_click(RoundAction::SkipLesson)} />
                } else if times > 1 {
                    <b class="stakes">{ say!(stakes_now, times = times) }</b>
                }
            </header>
            { body }
        </section>
    }
}

/// For the final screen.
pub fn last_round(table: &RoundTable) -> Html {
    let heading = say!(round_number, round = table.rounds_played());
    html! {
        <section class="telling" tabindex="0" aria-label={heading} data-testid="round" data-round={table.rounds_played().to_string()} data-phase="over">
            { table.rounds().next_back().map(|round| round_list(table, round)) }
        </section>
    }
}

/// The round as a short ordered list.
pub fn round_list(table: &RoundTable, round: &Round) -> Html {
    html! { <ol key={round.number} class="facts">{ for showdown::round(table, round).into_iter().map(fact) }</ol> }
}

fn scene_words(table: &RoundTable, round: &Round, scene: &Scene, number: usize) -> Html {
    let is_headline = matches!(scene, Scene::Aims | Scene::Moves);
    html! {
        <div key={number} class={classes!("scene-words", is_headline.then_some("is-headline"))}>
            <ol class="facts">{ for showdown::scene(table, round, scene).into_iter().map(fact) }</ol>
            if let Some(remark) = showdown::remark(table, round, scene) {
                <p class="outcome-aside">{ remark }</p>
            }
        </div>
    }
}

pub fn fact(Line { message, is_own }: Line) -> Html {
    html! { <li class={is_own.then_some("is-yours")}>{ message }</li> }
}
