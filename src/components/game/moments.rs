//! The big moments. Each plays over the board, and takes no taps.

use app::Table;
use game_logic::{Event, Outcome};
use yew::prelude::*;

use super::outcome::outcome_key;
use crate::{
    components::{
        art::{picture, portrait_in, portrait_of},
        text::{player_name, width_style},
    },
    words::Message,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    /// The event to act out.
    pub animated: Option<Event>,
}

#[component]
pub fn Moments(Props { table, animated }: &Props) -> Html {
    let fall = animated
        .as_ref()
        .and_then(Event::turn)
        .filter(|it| it.outcome.is_kill() || it.outcome == Outcome::Turned);
    let duel = table.duellists().filter(|_| animated.is_some() && table.has_just_come_to_a_duel());
    html! {
        <key={table.history().len()}>
            // The victim sinks, and a zombie or a headstone rises.
            if let Some(turn) = fall {
                <div class="moment" data-kind={outcome_key(turn.outcome)} aria-hidden="true">
                    <span class="moment-grave">
                        { portrait_in(&table[turn.target], turn.before) }
                        { portrait_in(&table[turn.target], turn.after) }
                    </span>
                    if turn.outcome == Outcome::Turned {
                        { picture("moment-hand", "fx-hand") }
                        { picture("moment-hand", "fx-hand") }
                    } else {
                        { picture("moment-ghost", "fx-ghost") }
                    }
                    { banner(&say!(big_word, outcome = outcome_key(turn.outcome))) }
                </div>
            }
            if let Some(seats) = duel {
                <div class="moment" data-kind="duel" aria-hidden="true">
                    <span class="moment-duellists">
                        for seat in seats {
                            <span>{ portrait_of(&table[seat]) }{ player_name(table, seat) }</span>
                        }
                        { picture("moment-versus", "fx-versus") }
                    </span>
                    { banner(&say!(final_duel)) }
                </div>
            }
        </>
    }
}

fn banner(words: &Message) -> Html {
    let text = words.text();
    html! { <strong style={width_style(&text.replace(' ', "-"))}>{ text }</strong> }
}
