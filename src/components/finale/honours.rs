use game_logic::{Condition, View};
use yew::prelude::*;

use super::section;
use crate::{
    components::{
        art::{picture, portrait_in, portrait_of},
        artwork::Artwork,
        text::{name, paragraph},
    },
    story::{self, Feat},
    words::{count, ending},
};

pub fn awards(view: &View) -> Html {
    let awards = story::awards(view);
    if awards.is_empty() {
        return Html::default();
    }
    let list = html! {
        <ul class="awards">
            for award in awards {
                <li>
                    { portrait_in(&view[award.seat], pose(award.feat)) }
                    { picture("rosette", "rosette") }
                    { paragraph("award-title", ending::award_title(award.feat)) }
                    { name(view[award.seat].name().as_str()) }
                    { paragraph("award-reason", ending::award_reason(&award)) }
                </li>
            }
        </ul>
    };
    section("Awards", list)
}

/// The face that goes with an award.
fn pose(feat: Feat) -> Condition {
    match feat {
        Feat::TurnsUndead => Condition::Zombie,
        Feat::TimesTargeted => Condition::Terrible,
        Feat::Misses => Condition::Average,
        Feat::Kills | Feat::Forfeits | Feat::Dodges | Feat::Hits => Condition::Excellent,
    }
}

pub fn finishing_order(view: &View) -> Html {
    html! {
        <ol class="ranking">
            for seat in view.finishing_order().into_iter().map(|seat| &view[seat]) {
                <li>
                    <Artwork class="ranked-portrait">{ portrait_of(seat) }</Artwork>
                    { name(seat.name().as_str()) }
                    { paragraph("", ending::fate(view, seat)) }
                    { paragraph("", count(seat.kills().into(), "kill", "kills")) }
                </li>
            }
        </ol>
    }
}
