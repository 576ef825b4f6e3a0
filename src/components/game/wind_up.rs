use game_logic::Punch;
use yew::prelude::*;

use super::outcome::fist;
use crate::{
    components::art::portrait_of,
    state::{Table, WindUp},
};

/// Covers the last blow's outcome, which stays as it is until this one lands.
pub fn wind_up(table: &Table, WindUp { attacker, target, punch, milliseconds }: WindUp) -> Html {
    let words = say!(winding_up, attacker = table.player(attacker));
    html! {
        <div key={table.history().len()} class="wind-up" data-punch={punch.map(Punch::name)} style={format!("--time:{milliseconds}ms")} aria-hidden="true">
            { portrait_of(&table[attacker]) }
            { fist(table[attacker].multiplier().is_some(), punch) }
            { portrait_of(&table[target]) }
            <p>{ words }</p>
        </div>
    }
}
