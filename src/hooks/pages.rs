use std::ops::Range;

use yew::prelude::*;

const ROWS_A_PAGE: usize = 200;

/// For a list that can be too long to draw: the rows to show, and what shows a page more, if there
/// is one.
#[hook]
pub fn use_pages(rows: usize) -> (Range<usize>, Option<Callback<MouseEvent>>) {
    let limit = use_state(|| ROWS_A_PAGE);
    let shown = rows.min(*limit);
    (0..shown, (shown < rows).then(|| Callback::from(move |_| limit.set(shown + ROWS_A_PAGE))))
}
