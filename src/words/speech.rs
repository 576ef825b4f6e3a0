//! What the announcer says aloud.

use game_logic::PublicView;
use referee::Scene;

use super::{commentary, cup, ending, showdown};
use app::{AnyTable, Speech};

pub fn text(speech: &Speech) -> String {
    let victory = |table: &AnyTable| Some(ending::victory(table, table.winner()?).text());
    let sentences = match speech {
        Speech::Turn(table) => [
            Some(commentary::headline(table).text()),
            victory(&table.any()).or_else(|| commentary::aside(table)),
        ],
        Speech::Scene(table, scene) => table.rounds().next_back().map_or([None, None], |round| {
            // A scene has time for one fact, and no one fact sums up a flurry.
            let facts = showdown::scene(table, round, scene);
            let fact = facts.first().filter(|_| *scene != Scene::Flurry || facts.len() <= 2);
            [fact.map(|line| line.message.text()), showdown::remark(table, round, scene)]
        }),
        Speech::Intro(table) => [cup::spoken_intro(table), None],
        Speech::Victory(table) => {
            [victory(table), table.standings().map(|it| cup::verdict(table, &it).text())]
        }
    };
    let text = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");
    // Some voices read out the marks that isolate a name.
    text.chars().filter(|letter| !matches!(letter, '\u{2068}' | '\u{2069}')).collect()
}
