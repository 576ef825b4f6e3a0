use game_logic::{Seat, showdown::Round};
use referee::Scene;
use yew::prelude::*;

use super::telling::fact;
use crate::{
    components::art::{ghost_portrait, picture, portrait_of},
    state::RoundTable,
    words::showdown,
};

/// A big moment has the whole screen: who it is about, as they were and as they are, and one word.
pub fn spotlight(
    table: &RoundTable,
    before: &RoundTable,
    round: &Round,
    scene: &Scene,
    number: usize,
) -> Html {
    let (kind, symbol, seats): (_, _, &[Seat]) = match scene {
        Scene::Aims | Scene::Moves | Scene::Flurry => return Html::default(),
        Scene::Catch(seats) => ("caught", "fx-counter", seats),
        Scene::Turning(seats) => ("turned", "fx-hand", seats),
        Scene::Death(seats) => ("killed", "fx-hit", seats),
        Scene::Rising(seats) => ("risen", "fx-rise", seats),
        Scene::PhotoFinish(seat) => ("photo", "fx-photo", std::slice::from_ref(seat)),
        Scene::Stakes(_) => ("stakes", "fx-versus", &[]),
    };
    let look = |table: &RoundTable, seat| {
        if table.is_ghost(seat) { ghost_portrait(&table[seat]) } else { portrait_of(&table[seat]) }
    };
    // A catch comes before anything that the round does to whoever made it.
    let after = if matches!(scene, Scene::Catch(_)) { before } else { table };
    html! {
        <div key={number} class="spotlight" data-kind={kind} style={format!("--count:{}", seats.len().clamp(1, 6))} aria-hidden="true">
            <div class="spotlight-cast">
                for &seat in seats {
                    <span>{ look(before, seat) }{ look(after, seat) }</span>
                }
                { picture("spotlight-symbol", symbol) }
            </div>
            <strong>{ say!(spotlight_word, scene = kind) }</strong>
            <ol class="facts">{ for showdown::scene(table, round, scene).into_iter().map(fact) }</ol>
            <p>{ showdown::remark(table, round, scene) }</p>
        </div>
    }
}
