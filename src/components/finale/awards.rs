use app::AnyTable;
use game_logic::Condition;
use yew::prelude::*;

use crate::{
    components::art::{picture, portrait_in},
    story::{self, Feat},
    words::ending,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: AnyTable,
}

#[component]
pub fn Awards(Props { table }: &Props) -> Html {
    let awards = story::awards(table.borrowed());
    html! {
        if !awards.is_empty() {
            <section>
                <h2>{ say!(awards) }</h2>
                <ul class="awards">
                    for award in awards {
                        <li>
                            { portrait_in(&table[award.winners[0]], pose(award.feat)) }
                            { picture("rosette", "rosette") }
                            <p class="award-title">{ ending::award_title(award.feat) }</p>
                            <p>{ ending::award_winners(table, &award) }</p>
                            <p class="award-reason">{ ending::award_reason(&award) }</p>
                        </li>
                    }
                </ul>
            </section>
        }
    }
}

/// The face that goes with an award.
fn pose(feat: Feat) -> Condition {
    match feat {
        Feat::TurnsUndead => Condition::Zombie,
        Feat::TimesTargeted | Feat::TimesRead => Condition::Terrible,
        Feat::Misses => Condition::Average,
        Feat::Kills
        | Feat::Forfeits
        | Feat::Dodges
        | Feat::Hits
        | Feat::Reads
        | Feat::Catches
        | Feat::Guesses
        | Feat::Foils => Condition::Excellent,
    }
}
