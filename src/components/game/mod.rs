//! The screen that a game of turns is played on: the last blow above, the board, and the turn panel
//! under the thumb.

mod board;
mod card_name;
mod cards;
mod commit;
mod moments;
mod outcome;
mod pace;
mod player_card;
mod recap;
mod target_field;
mod turn_panel;
mod wind_up;

use app::{GameModel, TimeLeft};
use yew::prelude::*;

pub use board::Board;
pub use cards::TurnBoard;
use moments::Moments;
pub use outcome::LastBlow;
pub use player_card::{Act, Card, CupMarks};
use recap::Recap;
use turn_panel::TurnPanel;
use wind_up::WindingUp;

/// The most lines of the recap that the stage is made taller for.
const RECAP_LINES: usize = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub model: GameModel,
    pub time_left: Option<TimeLeft>,
    pub is_guarded: bool,
}

#[component]
pub fn GameScreen(&Props { ref model, time_left, is_guarded }: &Props) -> Html {
    let (stage, table) = (&model.stage, &model.stage.table);
    let computers = table.seats().iter().filter(|seat| seat.computer().is_some()).count();
    html! {
        <div
            class={classes!("game", table.rules().brawl().then_some("is-brawl"))}
            data-crowd={crowd(table.seats().len())}
            style={format!("--seats:{};--recap-lines:{}", table.seats().len(), computers.min(RECAP_LINES))}
        >
            <div class="stage">
                <LastBlow table={table.clone()} is_animated={stage.animated_turn().is_some()} />
                <Recap table={table.clone()} />
                if let Some(blow) = stage.wind_up {
                    <WindingUp table={table.clone()} {blow} />
                }
            </div>
            <div class="arena">
                <TurnBoard stage={stage.clone()} offers={model.offers.clone()} />
                <Moments table={table.clone()} animated={stage.animated} />
            </div>
            <TurnPanel model={model.clone()} {time_left} {is_guarded} />
        </div>
    }
}

/// The value of `data-crowd`, which the styles share the screen out by.
pub const fn crowd(players: usize) -> &'static str {
    match players {
        ..=4 => "few",
        5..=9 => "some",
        _ => "many",
    }
}
