use game_logic::{Seat, Turn};
use referee::Member;
use yew::prelude::*;

use super::player_card::{PlayerCard, Tag};
use crate::{hooks::use_kept_in_view, state::Table};

/// At a larger table, those who are out shrink and go to the end, to leave room for those in play.
const LARGEST_FIXED_TABLE: usize = 12;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    #[prop_or_default]
    pub target: Option<Seat>,
    /// The turn to act out.
    #[prop_or_default]
    pub animated: Option<Turn>,
}

#[component]
pub fn Board(&Props { ref table, target, animated }: &Props) -> Html {
    let (board, acting_card) = (use_node_ref(), use_node_ref());
    use_kept_in_view(&board, &acting_card, table.acting());

    let seats = table.seats();
    let shrinks_the_dead = seats.len() > LARGEST_FIXED_TABLE && table.acting().is_some();
    let full_size = seats.iter().filter(|seat| seat.is_in_play() || !shrinks_the_dead).count();
    let tag = |seat| {
        let you = (table.is_in_room() && table.viewer() == Some(seat)).then_some(Tag::You);
        you.or((table.is_away(seat) && table[seat].is_in_play()).then_some(Tag::Away))
    };
    html! {
        <ol
            ref={board}
            class={classes!("board", (full_size < seats.len()).then_some("has-graves"), animated.filter(|_| !table.is_computers_turn()).map(|_| "is-acting"))}
            aria-label={say!(players)}
            style={format!("--fit:{}", widest_card(full_size))}
        >
            for seat in seats {
                <PlayerCard
                    seat={seat.clone()}
                    acting={(table.acting() == Some(seat.seat())).then(|| acting_card.clone())}
                    is_target={target == Some(seat.seat())}
                    is_champion={table.is_champion(seat.seat())}
                    member={table.evening().member_at(seat.seat()).map(Member::played_by)}
                    wins={table.wins(seat.seat())}
                    tag={tag(seat.seat())}
                    is_button={table.acting().is_some()}
                    animated={animated.filter(|turn| [turn.attacker, turn.target].contains(&seat.seat()))}
                />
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
