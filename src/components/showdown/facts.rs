use app::RoundTable;
use game_logic::showdown::Round;
use yew::prelude::*;

use crate::{
    components::{art::picture, text::width},
    words::showdown::{self, Line},
};

/// In hundredths of an em: a fact's picture, and the empty end of a victim's last line.
const PICTURE_WIDTH: u32 = 180;
const RAGGED_WIDTH: u32 = 1_800;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: RoundTable,
    pub round: Round,
    /// Whether it tells the points of those at other devices too.
    #[prop_or_default]
    pub has_all_points: bool,
    /// Whether it tells only what the reader had a part in.
    #[prop_or_default]
    pub is_personal: bool,
}

/// A whole round as a short ordered list.
#[component]
pub fn RoundFacts(Props { table, round, has_all_points, is_personal }: &Props) -> Html {
    let mut lines = showdown::round(table, round);
    lines.extend(showdown::points(table, round, |read| {
        *has_all_points && !table.is_played_here(read.by)
    }));
    lines.retain(|line| !is_personal || line.is_own);
    html! { <key={round.number}>{ facts(&lines) }</> }
}

/// An ordered list with one item for each victim. `--side` is the side, in ems, of a square that
/// the words would fill, so that the styles can fit them to their space.
pub fn facts(lines: &[Line]) -> Html {
    let items = lines.chunk_by(|one, next| one.victim == next.victim);
    let words: u32 = lines.iter().map(|it| width(&it.message.text()) + PICTURE_WIDTH).sum();
    let side = ((words + RAGGED_WIDTH * items.clone().count() as u32) / 100).isqrt().max(1);
    html! {
        <ol class="facts" style={format!("--side:{side}")}>
            for item in items {
                <li class={item.iter().any(|it| it.is_own).then_some("is-yours")}>
                    for line in item {
                        <span>
                            { line.picture.map(|id| picture("", id)) }
                            { line.message.clone() }
                        </span>
                        { " " }
                    }
                </li>
            }
        </ol>
    }
}
