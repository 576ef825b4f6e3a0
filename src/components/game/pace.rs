//! What can be done about a turn that is not this device's.

use app::{Control, Offer, Offers, Pace, Table};
use room::Hurry;
use yew::prelude::*;

use crate::{
    components::controls::Button,
    words::{Message, Names, seats},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    pub offers: Offers,
    pub class: Classes,
}

#[component]
pub fn PaceButtons(Props { table, offers, class }: &Props) -> Html {
    let button = |offer: &Offer| {
        let label = label(offer.control, table)?;
        Some(html! { <Button offer={offer.clone()} class="button small" {label} /> })
    };
    html! {
        if !offers.is_empty() {
            <div class={class.clone()}>{ for offers.iter().filter_map(button) }</div>
        }
    }
}

fn label(control: Control, table: &Table) -> Option<Message> {
    Some(match control {
        Control::Room => say!(options),
        Control::TryAgain => say!(try_again),
        Control::Pace(Pace::Normal) | Control::Hurry(Hurry::Slower) => say!(slower),
        Control::Pace(Pace::Fast | Pace::Skip) | Control::Hurry(Hurry::Faster) => say!(faster),
        Control::Skip | Control::Hurry(Hurry::Skip) => match table.next_person() {
            Some(seat) => say!(skip_to, player = table.player(seat)),
            None => say!(skip_to_end),
        },
        _ => return seats::label(control, &table.any()),
    })
}
