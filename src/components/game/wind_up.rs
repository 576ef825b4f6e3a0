use app::{Table, WindUp};
use game_logic::Punch;
use yew::prelude::*;

use super::outcome::fist;
use crate::{components::art::portrait_of, words::Names};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    pub blow: WindUp,
}

/// Lies over the last blow's outcome, which stays as it is until this one lands.
#[component]
pub fn WindingUp(Props { table, blow }: &Props) -> Html {
    let WindUp { attacker, target, punch, milliseconds } = *blow;
    let words = say!(winding_up, attacker = table.player(attacker));
    html! {
        <div
            key={table.history().len()}
            class="wind-up"
            data-punch={punch.map(Punch::name)}
            style={format!("--time:{milliseconds}ms")}
            aria-hidden="true"
        >
            { portrait_of(&table[attacker]) }
            { fist(table[attacker].multiplier().is_some(), punch) }
            { portrait_of(&table[target]) }
            <p>{ words }</p>
        </div>
    }
}
