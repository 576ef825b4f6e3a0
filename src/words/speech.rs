//! What the announcer says aloud.

use game_logic::PublicView;

use super::{commentary, cup, ending, scenes::SceneWords};
use app::{AnyTable, Speech};

pub fn text(speech: &Speech) -> String {
    let victory = |table: &AnyTable| Some(ending::victory(table, table.winner()?).text());
    let sentences = match speech {
        Speech::Turn(table) => [
            Some(commentary::headline(table).text()),
            victory(&table.any()).or_else(|| commentary::aside(table)),
        ],
        &Speech::Scene(ref table, ref script, at) => {
            let words = SceneWords { table, script, at };
            let headline = words.headline().map(|it| it.text());
            // A scene has time for one sentence.
            [headline.or_else(|| words.remark()), None]
        }
        Speech::Greeting => [Some(say!(announcer_greeting).text()), None],
        Speech::Intro(table) => [cup::spoken_intro(table), None],
        Speech::Victory(table) => {
            [victory(table), table.standings().map(|it| cup::verdict(table, &it).text())]
        }
    };
    let text = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");
    // Some voices read out the marks that isolate a name.
    text.chars().filter(|letter| !matches!(letter, '\u{2068}' | '\u{2069}')).collect()
}
