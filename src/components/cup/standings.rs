use std::rc::Rc;

use referee::{Evening, Standing, Standings};
use yew::prelude::*;

use crate::{
    components::{art::smiling_portrait, text::name},
    words::{cup, names},
};

/// On a wide screen, a longer list goes on in another column.
const ROWS_A_COLUMN: usize = 10;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub standings: Rc<Standings>,
    pub evening: Evening,
    /// Whether the latest game has just ended, so that its points count up and move the rows.
    #[prop_or_default]
    pub is_result: bool,
}

#[component]
pub fn StandingsList(&Props { ref standings, ref evening, is_result }: &Props) -> Html {
    let count = standings.rows.len().max(1);
    let columns = count.div_ceil(ROWS_A_COLUMN);
    let rows = count.div_ceil(columns);
    let row = |(index, row): (usize, &Standing)| {
        let &Standing { ref member, score, place, gained, earlier_row } = row;
        let shown = names::shown(member, evening);
        let moved = |part: &dyn Fn(usize) -> usize| {
            part(earlier_row).cast_signed() - part(index).cast_signed()
        };
        let style = format!(
            "--points:{};--before:{};--moved:{};--moved-across:{};--moved-down:{}",
            score.points,
            score.points.saturating_sub(gained),
            moved(&|at| at),
            moved(&|at| at / rows),
            moved(&|at| at % rows),
        );
        html! {
            <li
                key={member.id.0}
                data-testid="standing"
                data-name={shown.clone()}
                data-points={score.points.to_string()}
                data-place={place.to_string()}
                {style}
            >
                <span class="standing-place">{ place }</span>
                { smiling_portrait(member.character()) }
                { name(&shown) }
                if is_result && gained > 0 {
                    <small dir="ltr">{ format!("+{gained}") }</small>
                }
                <b class="standing-points">
                    <span class="visually-hidden">{ cup::points(score.points) }</span>
                </b>
            </li>
        }
    };
    html! {
        <ol
            class={classes!("standings", is_result.then_some("is-result"))}
            aria-label={say!(standings)}
            style={format!("--rows:{rows};--columns:{columns}")}
        >
            { for standings.rows.iter().enumerate().map(row) }
        </ol>
    }
}
