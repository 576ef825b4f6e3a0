//! The words above the board: the lesson, a scene's facts, or the whole of the last round.

use app::{Control, Offers, RoundStage, RoundTable};
use game_logic::showdown::{Move, Round, stakes};
use referee::Scene;
use yew::prelude::*;

use super::{
    facts::{RoundFacts, facts},
    lesson::Triangle,
};
use crate::{
    browser::focus,
    components::{
        art::{move_picture, showdown_portrait},
        controls::Button,
        cup::Intro,
    },
    words::{cup, showdown},
};

#[derive(Properties, PartialEq)]
pub struct ReportProps {
    pub stage: RoundStage,
    pub offers: Offers,
}

#[component]
pub fn Report(ReportProps { stage, offers }: &ReportProps) -> Html {
    let (table, is_showing) = (&stage.table, stage.shown().is_some());
    // A new round's facts start from the top, wherever the last were scrolled to.
    let top = use_node_ref();
    use_effect_with((top.clone(), table.rounds_played()), |(top, _)| focus::scroll_to(top));
    let last = table.rounds().next_back();
    let standings = table.standings().filter(|_| last.is_none() && !stage.is_lesson());
    let heading = match last {
        None if let Some(standings) = &standings => cup::game(standings),
        None if table.daily().is_some() => say!(daily_opening),
        None => say!(showdown_opening),
        Some(round) if is_showing => say!(round_number, round = round.number),
        Some(round) => say!(round_past, round = round.number),
    };
    let body = match (last, stage.scene()) {
        (None, _) if standings.is_some() => html! { <Intro table={table.clone()} /> },
        (None, _) => html! { <Triangle /> },
        (Some(round), Some((number, scene))) => {
            scene_words(table, stage.shown_table(), round, scene, number)
        }
        (Some(round), None) => html! { <RoundFacts table={table.clone()} round={round.clone()} /> },
    };
    let times = stakes(table.rounds_played() + u32::from(!is_showing));
    html! {
        <section
            class="report"
            tabindex="0"
            aria-label={heading.clone()}
            data-testid="round"
            data-round={table.rounds_played().to_string()}
            data-phase={if is_showing { "showing" } else { "picking" }}
        >
            <header ref={top}>
                <h2>{ heading }</h2>
                <Button offer={offers.get(Control::SkipIntro)} class="button small" label={say!(skip_intro)} />
                <Button offer={offers.get(Control::SkipLesson)} class="button small" label={say!(lesson_done)} />
                if times > 1 {
                    <b class="stakes">{ say!(stakes_now, times = times) }</b>
                }
                <Button offer={offers.get(Control::Habits)} class="button small" label={say!(daily_habits)} />
            </header>
            { body }
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct LastRoundProps {
    pub table: RoundTable,
}

/// For the final screen.
#[component]
pub fn LastRound(LastRoundProps { table }: &LastRoundProps) -> Html {
    let heading = say!(round_number, round = table.rounds_played());
    html! {
        <section class="report" tabindex="0" aria-label={heading} data-testid="round" data-round={table.rounds_played().to_string()} data-phase="over">
            if let Some(round) = table.rounds().next_back() {
                <RoundFacts table={table.clone()} round={round.clone()} />
            }
        </section>
    }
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
                { showdown_portrait(before, seat) }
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
