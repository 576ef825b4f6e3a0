use std::cell::Cell;

use yew::prelude::*;

use crate::browser::{focus, page};

/// For this long after somebody scrolls the list, it stays where they put it.
const HANDS_OFF_MILLISECONDS: u64 = 5_000;

/// Scrolls `list` to `item` whenever `key` changes, unless somebody has just scrolled it by hand.
#[hook]
pub fn use_kept_in_view<Key: PartialEq + 'static>(list: &NodeRef, item: &NodeRef, key: Key) {
    let last_scrolled = use_memo((), |()| Cell::new(None));
    use_effect_with(list.clone(), {
        let last_scrolled = last_scrolled.clone();
        move |list| {
            let listeners =
                page::on_scrolling_by_hand(list, move || last_scrolled.set(Some(page::now())));
            move || drop(listeners)
        }
    });
    let item = item.clone();
    use_effect_with(key, move |_| {
        let is_recent = |then: u64| page::now().abs_diff(then) <= HANDS_OFF_MILLISECONDS;
        if !last_scrolled.get().is_some_and(is_recent) {
            focus::scroll_to(&item);
        }
    });
}
