//! A name on a card, which may have too little room for all of it.

use yew::prelude::*;

use crate::components::text::{width, width_style};

/// In hundredths of an em: as much of a name as the smallest card always shows.
const ALWAYS_SHOWN: u32 = 300;

/// A word that is wider breaks across lines, since most of it would be cut off.
const WIDEST_UNBROKEN: u32 = 900;

/// What comes after `shared` bytes tells it from the others, and so is the last to be cut.
pub fn card_name(name: &str, shared: usize) -> Html {
    let (start, end) = name.split_at(shared);
    let is_long = name.split(' ').any(|word| width(word) > WIDEST_UNBROKEN);
    let class = classes!(
        "card-name",
        is_long.then_some("is-long"),
        (shared > 0 && !is_long && !name.contains(' ')).then_some("is-one-line")
    );
    html! {
        <bdi {class} data-testid="player-name" translate="no" style={width_style(name)}>
            if shared > 0 { <span>{ start }</span><span>{ end }</span> } else { { name } }
        </bdi>
    }
}

/// The bytes at the start of this name that another has too, if they would fill a small card.
pub fn shared_start<'a>(name: &str, all: impl Iterator<Item = &'a str>) -> usize {
    let shared = |other: &str| {
        let same = name.chars().zip(other.chars()).take_while(|(own, other)| own == other);
        same.map(|(letter, _)| letter.len_utf8()).sum()
    };
    let longest = all.filter(|&other| other != name).map(shared).max().unwrap_or(0);
    let (start, end) = name.split_at(longest);
    // Letters that join, or that carry marks, are parted only between words.
    let stands_alone = |letter: char| {
        letter == ' ' || (letter.is_alphanumeric() && !('\u{590}'..'\u{3040}').contains(&letter))
    };
    let at = match start.rfind(' ') {
        Some(space) if !end.starts_with(' ') => space,
        _ if end.starts_with(stands_alone) => longest,
        _ => 0,
    };
    if width(start) >= ALWAYS_SHOWN { at } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_tells_a_name_from_the_others_is_kept() {
        let names = [
            "Viking",
            "Viking II",
            "Viking III",
            "Christopher",
            "Christophe",
            "Christina",
            "Sam",
            "Sandy",
            "عبدالله",
            "عبدالرحمن",
        ];
        let ends = names.map(|name| {
            Some(shared_start(name, names.into_iter()))
                .filter(|&at| at > 0)
                .map_or("", |at| &name[at..])
        });
        assert_eq!(ends, ["", " II", " III", "r", "", "ina", "", "", "", ""]);
    }
}
