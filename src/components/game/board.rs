use yew::prelude::*;

use super::player_card::{Card, PlayerCard};
use crate::hooks::use_kept_in_view;

/// At a larger table, those who are out shrink and go to the end, to leave room for those in play.
const LARGEST_FIXED_TABLE: usize = 12;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub cards: Vec<Card>,
    /// Whether a blow is being acted out, which the next turn's light waits for.
    #[prop_or_default]
    pub is_acting: bool,
}

#[component]
pub fn Board(&Props { ref cards, is_acting }: &Props) -> Html {
    let (board, current_card) = (use_node_ref(), use_node_ref());
    use_kept_in_view(&board, &current_card, cards.iter().position(|card| card.is_current));
    let is_full_size = |card: &&Card| {
        card.seat.is_in_play() || card.on_tap.is_none() || cards.len() <= LARGEST_FIXED_TABLE
    };
    let full_size = cards.iter().filter(is_full_size).count();
    html! {
        <ol
            ref={board}
            class={classes!("board", (full_size < cards.len()).then_some("has-graves"), is_acting.then_some("is-acting"))}
            aria-label={say!(players)}
            style={format!("--fit:{}", widest_card(full_size))}
        >
            for card in cards {
                <PlayerCard card={card.clone()} node={card.is_current.then(|| current_card.clone())} />
            }
        </ol>
    }
}

/// A CSS length: the widest that this many cards can be and all fit, whatever the board's shape.
/// The styles supply `--across` and `--down`, the board's size in card widths' terms.
fn widest_card(cards: usize) -> String {
    let rows = |columns: usize| cards.div_ceil(columns);
    let uses_fewer_rows = |&columns: &usize| columns == 1 || rows(columns) < rows(columns - 1);
    let width = |columns| format!("min(var(--across)/{columns},var(--down)/{})", rows(columns));
    format!("max({})", (1..=cards).filter(uses_fewer_rows).map(width).collect::<Vec<_>>().join(","))
}
