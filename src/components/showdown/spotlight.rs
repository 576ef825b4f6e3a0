use app::RoundStage;
use game_logic::{Seat, showdown::Strike};
use referee::Scene;
use yew::prelude::*;

use super::facts::facts;
use crate::{
    components::{
        art::{picture, showdown_portrait},
        text::player_name,
    },
    words::showdown,
};

/// The most players whose part in a scene is told in sentences.
const MOST_TOLD: usize = 2;
const MOST_ROWS: usize = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: RoundStage,
}

/// A big moment has the whole screen: who it is about, as they were and as they are, and one word.
#[component]
pub fn Spotlight(Props { stage }: &Props) -> Html {
    let (table, before) = (&stage.table, stage.shown_table());
    let Some(((number, scene), round)) = stage.scene().zip(table.rounds().next_back()) else {
        return Html::default();
    };
    let (kind, symbol, seats): (_, _, &[Seat]) = match scene {
        Scene::Aims | Scene::Moves | Scene::Flurry => return Html::default(),
        Scene::Catch(seats) => ("caught", "fx-counter", seats),
        Scene::Turning(seats) => ("turned", "fx-hand", seats),
        Scene::Death(seats) => ("killed", "fx-hit", seats),
        Scene::Rising(seats) => ("risen", "fx-rise", seats),
        Scene::PhotoFinish(seat) => ("photo", "fx-photo", std::slice::from_ref(seat)),
        Scene::Stakes(_) => ("stakes", "fx-versus", &[]),
    };
    let figure = |&seat: &Seat| {
        let (first, second) = match scene {
            // A later scene may still have something in store for those in a catch.
            Scene::Catch(_) => (stage.table_for(seat), None),
            _ => (before, Some(showdown_portrait(table, seat))),
        };
        html! {
            <figure>
                <span>{ showdown_portrait(first, seat) }{ second }</span>
                <figcaption>{ player_name(table, seat) }</figcaption>
            </figure>
        }
    };
    let caught = |strike: &Strike| match *strike {
        Strike::CameBack { by, from } if kind == "caught" && seats == [from] => Some(by),
        _ => None,
    };
    let caught: Vec<_> = round.strikes.iter().filter_map(caught).collect();
    // There is no time to read about a crowd, whose names are under their portraits.
    let is_crowd = seats.len().max(caught.len()) > MOST_TOLD;
    let mut lines = showdown::scene(table, round, scene);
    lines.retain(|line| line.is_own || !is_crowd);
    html! {
        <div key={number} class="spotlight" data-kind={kind} style={figure_size(seats.len() + caught.len())} aria-hidden="true">
            <div class="spotlight-cast">
                { for seats.iter().map(figure) }
                { picture("spotlight-symbol", symbol) }
                { for caught.iter().map(figure) }
            </div>
            <strong>{ say!(spotlight_word, scene = kind) }</strong>
            { facts(&lines) }
            <p>{ showdown::remark(table, round, scene) }</p>
        </div>
    }
}

/// Sets `--size` to the largest that this many figures and the symbol can be, in any number of rows.
/// The styles supply `--across` and `--down`.
fn figure_size(figures: usize) -> String {
    let size =
        |rows| format!("min(var(--across)/{},var(--down)/{rows})", (figures + 1).div_ceil(rows));
    format!("--size:max({})", (1..=MOST_ROWS).map(size).collect::<Vec<_>>().join(","))
}
