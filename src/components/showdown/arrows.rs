use game_logic::showdown::Pick;
use yew::prelude::*;

use crate::{browser::page, components::art::move_picture};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// By seat.
    pub picks: Vec<Option<Pick>>,
    /// Whether the blows fly along them now. Otherwise they are a faint reminder.
    pub is_flying: bool,
}

/// Aims, from card to card. It lies over the board and measures the cards.
#[component]
pub fn Arrows(&Props { ref picks, is_flying }: &Props) -> Html {
    let (layer, centres) = (use_node_ref(), use_state_eq(Vec::new));
    use_effect_with((layer.clone(), centres.setter(), picks.clone()), |(layer, centres, _)| {
        let (layer, centres) = (layer.clone(), centres.clone());
        let measure = move || centres.set(page::centres_within(&layer, ".arena .card-art"));
        measure();
        let listener = page::on("resize", measure);
        move || drop(listener)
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
                data-move={pick.named_move().map(|it| it.word())}
                style={format!("--length:{length}px;transform:matrix({turn},{x},{y})")}
            >
                { pick.named_move().filter(|_| is_flying && !pick.is_ghosts()).map(|it| move_picture("", it)) }
            </i>
        })
    };
    html! {
        <div
            ref={layer}
            class={classes!("arrows", is_flying.then_some("is-flying"))}
            aria-hidden="true"
        >
            { for picks.iter().enumerate().filter_map(arrow) }
        </div>
    }
}
