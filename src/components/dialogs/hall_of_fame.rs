use std::rc::Rc;

use app::{Control, HallOfFame, Offers, PlayerTotals};
use game_logic::Condition;
use yew::prelude::*;

use crate::{
    components::{
        art::{picture, portrait},
        controls::{Button, plain_button},
        text::name,
    },
    hooks::use_pages,
    words::names,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub hall: Rc<HallOfFame>,
    pub offers: Offers,
}

#[component]
pub fn HallOfFameList(Props { hall, offers }: &Props) -> Html {
    let (shown, show_more) = use_pages(hall.players().len());
    if shown.is_empty() {
        return html! {
            <>{ picture("empty-picture", "crown") }<p class="empty">{ say!(hall_empty) }</p></>
        };
    }
    let has_cups = hall.players().iter().any(|player| player.cups > 0);
    let columns = [say!(hall_played), say!(hall_won), say!(hall_kills), say!(hall_turned)];
    let columns =
        [say!(hall_name)].into_iter().chain(has_cups.then(|| say!(hall_cups))).chain(columns);
    html! {
        <>
            <table class={classes!("hall", has_cups.then_some("has-cups"))}>
                <thead>
                    <tr>for column in columns { <th scope="col">{ column }</th> }</tr>
                </thead>
                <tbody>
                    for (index, player) in hall.players()[shown].iter().enumerate() {
                        <tr key={index}>{ cells(player, has_cups) }</tr>
                    }
                </tbody>
            </table>
            if let Some(onclick) = show_more {
                { plain_button("button", None, say!(hall_more), onclick) }
            }
            <Button
                offer={offers.get(Control::ClearHallOfFame)}
                label={say!(clear_hall)}
            />
        </>
    }
}

fn cells(player: &PlayerTotals, has_cups: bool) -> Html {
    let character = player.character.unwrap_or_default();
    let figures = [player.played, player.won, player.kills, player.turned];
    html! {
        <>
            <th scope="row">
                <span class="pictured">
                    { portrait(character, Condition::Excellent) }
                    { name(&names::translated(&player.name, player.naming, character)) }
                </span>
            </th>
            for figure in has_cups.then_some(player.cups).into_iter().chain(figures) {
                <td>{ figure.to_string() }</td>
            }
        </>
    }
}
