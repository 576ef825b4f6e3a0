//! The words above the board: the lesson, a scene's facts, or the whole of the last round.

use app::{Control, Offers, RoundStage, RoundTable, Sheet};
use referee::Scene;
use yew::prelude::*;

use super::{
    facts::{RoundFacts, facts},
    lesson::Triangle,
};
use crate::{
    browser::focus,
    components::{
        controls::Button,
        cup::Intro,
        daily::{SheetBody, SheetHeading},
    },
    words::{cup, names, scenes::SceneWords},
};

#[derive(Properties, PartialEq)]
pub struct ReportProps {
    pub stage: RoundStage,
    /// In the Daily, it has the place of the last round's facts.
    pub sheet: Option<Sheet>,
    pub offers: Offers,
}

#[component]
pub fn Report(ReportProps { stage, sheet, offers }: &ReportProps) -> Html {
    let (table, is_showing) = (&stage.table, stage.shown().is_some());
    // A new round's facts start from the top, wherever the last were scrolled to.
    let top = use_node_ref();
    use_effect_with((top.clone(), table.rounds_played()), |(top, _)| focus::scroll_to(top));
    let last = table.rounds().next_back();
    let standings = table.standings().filter(|_| last.is_none() && !stage.is_lesson());
    let flurry = stage.on_stage().filter(|it| *it.scene() == Scene::Flurry).map(|it| SceneWords {
        table,
        script: &it.script,
        at: it.at,
    });
    let heading = match last {
        None if let Some(standings) = &standings => cup::game(standings),
        None if let Some(rung) = table.rung() => names::lesson(rung),
        None => say!(showdown_opening),
        Some(_) if let Some(headline) = flurry.and_then(SceneWords::headline) => headline,
        Some(_) if flurry.is_some() => say!(meanwhile),
        Some(round) if is_showing => say!(round_number, round = round.number),
        Some(round) => say!(round_past, round = round.number),
    };
    let sheet = sheet.as_ref().filter(|_| !is_showing);
    let body = match (last, flurry) {
        _ if let Some(sheet) = sheet => html! {
            <>
                <SheetBody table={table.clone()} sheet={sheet.clone()} offers={offers.clone()} />
                if stage.is_lesson() {
                    <Triangle />
                }
            </>
        },
        (None, _) if standings.is_some() => html! { <Intro table={table.clone()} /> },
        (None, _) => html! { <Triangle /> },
        (Some(_), Some(words)) => facts(&words.facts()),
        // The spotlight tells the rest.
        (Some(_), None) if stage.on_stage().is_some() => Html::default(),
        (Some(round), None) => {
            html! {
                <RoundFacts
                    table={table.clone()}
                    round={round.clone()}
                    is_personal={offers.has(Control::AllFacts)}
                />
            }
        }
    };
    html! {
        <section
            class="report"
            tabindex="0"
            aria-label={heading.clone()}
            data-testid="round"
            data-round={stage.rounds_shown().to_string()}
            data-phase={if is_showing { "showing" } else { "picking" }}
        >
            <header ref={top}>
                if let Some(sheet) = sheet {
                    <SheetHeading
                        table={table.clone()}
                        sheet={sheet.clone()}
                        offers={offers.clone()}
                    />
                } else {
                    <h2>{ heading }</h2>
                }
                <Button
                    offer={offers.get(Control::SkipIntro)}
                    class="button small"
                    label={say!(skip_intro)}
                />
                <Button
                    offer={offers.get(Control::SkipLesson)}
                    class="button small"
                    label={say!(lesson_done)}
                />
                <Button
                    offer={offers.get(Control::AllFacts)}
                    class="button small"
                    label={say!(all_facts)}
                />
            </header>
            { body }
            if let Some(rung) = table.rung().filter(|_| last.is_some() && !is_showing) {
                <p class="report-hint">{ names::lesson(rung) }</p>
            }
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
        <section
            class="report"
            tabindex="0"
            aria-label={heading}
            data-testid="round"
            data-round={table.rounds_played().to_string()}
            data-phase="over"
        >
            if let Some(round) = table.rounds().next_back() {
                <RoundFacts table={table.clone()} round={round.clone()} />
            }
        </section>
    }
}
