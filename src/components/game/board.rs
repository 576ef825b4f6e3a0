use yew::prelude::*;

use super::{
    card_name::shared_start,
    player_card::{Card, PlayerCard},
};
use crate::hooks::use_kept_in_view;

/// At a larger table, those who are out shrink and go to the end, to leave room for those in play.
const LARGEST_FIXED_TABLE: usize = 12;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub cards: Vec<Card>,
    /// Whether a blow is being acted out, which the next turn's light waits for.
    #[prop_or_default]
    pub is_acting: bool,
    /// Whether the last two face each other, with those who are out beneath them.
    #[prop_or_default]
    pub is_duel: bool,
}

#[component]
pub fn Board(&Props { ref cards, is_acting, is_duel }: &Props) -> Html {
    let (board, current_card) = (use_node_ref(), use_node_ref());
    use_kept_in_view(&board, &current_card, cards.iter().position(|card| card.is_current));
    let is_full_size = |card: &&Card| {
        card.seat.is_in_play()
            || !card.is_button
            || (cards.len() <= LARGEST_FIXED_TABLE && !is_duel)
    };
    let full_size = cards.iter().filter(is_full_size).count();
    let class = classes!(
        "board",
        (full_size < cards.len()).then_some("has-graves"),
        is_acting.then_some("is-acting"),
        is_duel.then_some("is-duel")
    );
    html! {
        <ol
            ref={board}
            {class}
            aria-label={say!(players)}
            style={card_size(full_size)}
        >
            for card in cards {
                <PlayerCard
                    card={card.clone()}
                    shared={shared_start(&card.name, cards.iter().map(|it| &*it.name))}
                    node={card.is_current.then(|| current_card.clone())}
                />
            }
        </ol>
    }
}

/// CSS lengths that fit this many cards to a board of any shape, whose size the styles supply as
/// `--across` and `--down`. `--fit` is the widest that upright cards can be. The styles settle on a
/// `--pitch` from that, and the other two are a card's share of the board in rows of that pitch.
fn card_size(cards: usize) -> String {
    let rows = |columns: usize| cards.div_ceil(columns);
    let uses_fewer_rows = |&columns: &usize| columns == 1 || rows(columns) < rows(columns - 1);
    let [mut fit, mut width, mut height] = [const { String::new() }; 3];
    for columns in (1..=cards).filter(uses_fewer_rows) {
        let (across, down) =
            (format!("var(--across)/{columns}"), format!("var(--down)/{}", rows(columns)));
        // Hugely negative if there is no room for this many columns, which rules them out.
        let room = format!("({across} + 1px - var(--pitch))*9999");
        fit += &format!(",min({across},{down}/1.14)");
        width += &format!(",max({across},-1*{room})");
        height += &format!(",min({down},{room})");
    }
    format!("--fit:max(0px{fit});--fit-width:min(99rem{width});--fit-height:max(0px{height})")
}
