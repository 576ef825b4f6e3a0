use app::{OnStage, RoundStage};
use game_logic::Seat;
use yew::prelude::*;

use crate::{
    components::{
        art::{meter, showdown_portrait},
        text::{name, width_style},
    },
    words::Names,
};

const MOST_ROWS: usize = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: RoundStage,
    pub on_stage: OnStage,
    pub seat: Seat,
    /// The styles' name for what it does.
    #[prop_or_default]
    pub motion: Option<&'static str>,
    /// What goes beside the portrait.
    #[prop_or_default]
    pub children: Html,
}

/// A player in a scene. If the scene changes them, the new look follows the old.
#[component]
pub fn Figure(&Props { ref stage, ref on_stage, seat, motion, ref children }: &Props) -> Html {
    let is_changing = on_stage.script.scene_of_fate(seat) == Some(on_stage.at);
    let table = stage.table_in_scene(seat);
    let looks =
        [Some(if is_changing { &on_stage.before } else { table }), is_changing.then_some(table)];
    let shown = table.shown_name(seat);
    html! {
        <figure class="figure" data-motion={motion}>
            for table in looks.into_iter().flatten() {
                <span class="figure-look">
                    { showdown_portrait(table, seat) }
                    { meter(&table[seat]) }
                </span>
            }
            <figcaption
                style={width_style(&shown.replace(' ', "-"))}
            >
                { name(&shown) }
            </figcaption>
            { children.clone() }
        </figure>
    }
}

/// Sets `--size` to the largest that this many figures can be, in any number of rows. The styles
/// supply `--across` and `--down`.
pub fn figure_size(figures: usize) -> String {
    let size =
        |rows| format!("min(var(--across)/{},var(--down)/{rows})", figures.div_ceil(rows).max(1));
    format!("--size:max({})", (1..=MOST_ROWS).map(size).collect::<Vec<_>>().join(","))
}
