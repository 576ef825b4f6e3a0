use app::AnyTable;
use referee::Member;
use yew::prelude::*;

use crate::{
    components::{
        art::{picture, smiling_portrait},
        text::{name, width_style},
    },
    words::{ending, names},
};

/// Those with no win yet fill the board up to this many.
const PLACES: usize = 8;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: AnyTable,
}

/// The evening's score, from its second game on. A screen reader gets it as one sentence.
#[component]
pub fn Scoreboard(Props { table }: &Props) -> Html {
    let Some(sentence) = ending::evening_score(table) else { return Html::default() };
    let mut places = table.evening().score();
    let most = places.first().map_or(0, |leader| leader.wins);
    let winless = table.evening().listed().filter(|member| member.wins == 0);
    places.extend(winless.take(PLACES.saturating_sub(places.len())));
    let place = |member: &Member| {
        let shown = names::shown(member, table.evening());
        html! {
            <li data-wins={member.wins.to_string()} style={width_style(&shown)}>
                { smiling_portrait(member.character()) }
                { (member.wins == most).then(|| picture("leader", "crown")) }
                { name(&shown) }
            </li>
        }
    };
    html! {
        <div class="scoreboard">
            <p class="evening visually-hidden">{ sentence }</p>
            <p aria-hidden="true">{ say!(scoreboard, games = table.game_number()) }</p>
            <ol aria-hidden="true">{ for places.into_iter().map(place) }</ol>
        </div>
    }
}
