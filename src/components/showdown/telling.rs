//! The words above the board: the lesson, a scene's facts, or the whole of the last round.

use game_logic::showdown::{Move, Round, stakes};
use referee::Scene;
use yew::prelude::*;

use super::{facts::facts, lesson::triangle};
use crate::{
    components::{
        art::{move_picture, portrait_of},
        controls::button,
    },
    runtime::Dispatch,
    state::{Dialog, InterfaceAction, RoundAction, RoundStage, RoundTable, Telling},
    words::showdown,
};

pub fn stage(stage: &RoundStage, top: &NodeRef, dispatch: &Dispatch) -> Html {
    let table = &stage.table;
    let (heading, body) = match (table.rounds().next_back(), &stage.telling) {
        (None, _) if table.daily().is_some() => (say!(daily_opening), triangle()),
        (None, _) => (say!(showdown_opening), triangle()),
        (Some(round), Some(Telling::Scene { scene, number, before, .. })) => (
            say!(round_number, round = round.number),
            scene_words(table, before, round, scene, *number),
        ),
        (Some(round), Some(Telling::List)) => {
            (say!(round_number, round = round.number), round_list(table, round))
        }
        (Some(round), None) => (say!(round_past, round = round.number), round_list(table, round)),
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
            <header ref={top}>
                <h2>{ heading }</h2>
                if stage.is_teaching {
                    { button("button small", say!(lesson_done), dispatch.on_click(RoundAction::SkipLesson)) }
                } else if times > 1 {
                    <b class="stakes">{ say!(stakes_now, times = times) }</b>
                }
                if table.daily().is_some() && !stage.is_teaching {
                    { button("button small", say!(daily_habits), dispatch.on_click(InterfaceAction::Open(Dialog::Habits))) }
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
    html! { <key={round.number}>{ facts(&showdown::round(table, round)) }</> }
}

fn scene_words(
    table: &RoundTable,
    before: &RoundTable,
    round: &Round,
    scene: &Scene,
    number: usize,
) -> Html {
    let kind = match scene {
        Scene::Aims => "aims",
        Scene::Moves => "moves",
        Scene::Flurry => "flurry",
        // The spotlight tells the rest.
        _ => return Html::default(),
    };
    html! {
        <div key={number} class="scene-words" data-scene={kind}>
            if let (Scene::Aims, Some((_, seat))) = (scene, showdown::most_chosen(round)) {
                { portrait_of(&before[seat]) }
            } else if *scene == Scene::Moves {
                { tally(round) }
            }
            { facts(&showdown::scene(table, round, scene)) }
            if let Some(remark) = showdown::remark(table, round, scene) {
                <p class="scene-remark">{ remark }</p>
            }
        </div>
    }
}

/// How often each move was thrown.
fn tally(round: &Round) -> Html {
    html! {
        <p class="tally" role="img" aria-label={showdown::moves(round)}>
            for named in Move::ALL {
                <span data-move={named.word()}>
                    { move_picture("", named) }
                    <b>{ showdown::times_thrown(round, named) }</b>
                    <small>{ showdown::move_name(named) }</small>
                </span>
            }
        </p>
    }
}
