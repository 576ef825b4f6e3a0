use game_logic::showdown::Pick;
use yew::prelude::*;

use crate::browser::page;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// By seat.
    pub picks: Vec<Option<Pick>>,
    /// Until the moves turn over, every arrow looks the same.
    pub shows_moves: bool,
}

/// Every aim at once, from card to card. It lies over the board and measures the cards once.
#[component]
pub fn Arrows(&Props { ref picks, shows_moves }: &Props) -> Html {
    let (layer, centres) = (use_node_ref(), use_state(Vec::new));
    use_effect_with((layer.clone(), centres.setter()), |(layer, centres)| {
        centres.set(page::centres_within(layer, ".arena .card-art"));
    });
    let arrow = |(seat, pick): (usize, &Option<Pick>)| {
        let pick = (*pick)?;
        let ((x, y), (to_x, to_y)) = (*centres.get(seat)?, *centres.get(pick.target()?.index())?);
        let (across, down) = (to_x - x, to_y - y);
        let length = ((across * across + down * down) as u32).isqrt();
        // The matrix turns the arrow towards its target with no angle to work out.
        let turn = format!(
            "calc({across}/{length}),calc({down}/{length}),calc({}/{length}),calc({across}/{length})",
            -down
        );
        Some(html! {
            <i
                class={pick.is_ghosts().then_some("is-guess")}
                data-move={pick.named_move().filter(|_| shows_moves).map(|it| it.word())}
                style={format!("width:{length}px;transform:matrix({turn},{x},{y})")}
            />
        })
    };
    html! { <div ref={layer} class="arrows" aria-hidden="true">{ for picks.iter().enumerate().filter_map(arrow) }</div> }
}
