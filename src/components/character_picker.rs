use app::{Control, Offer, Offers};
use game_logic::Condition;
use referee::Character;
use yew::prelude::*;

use super::art::portrait;
use crate::{
    hooks::use_dispatch,
    words::{Argument, names},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub chosen: Character,
    /// Other players' characters, with their owners.
    #[prop_or_default]
    pub taken: Vec<(Character, Argument)>,
    pub offers: Offers,
}

/// The twelve figures, and the outfit that they wear.
#[component]
pub fn CharacterPicker(Props { chosen, taken, offers }: &Props) -> Html {
    let dispatch = use_dispatch();
    let figure = |offer: &Offer| {
        let Control::Figure(character) = offer.control else { return None };
        Some(html! {
            <button
                type="button"
                aria-pressed={(character == *chosen).to_string()}
                onclick={dispatch.taking(Some(offer))}
            >
                { portrait(character, Condition::Excellent) }
                <span>{ names::figure(character) }</span>
                if let Some((_, owner)) = taken.iter().find(|(other, _)| *other == character) {
                    <small>{ say!(character_swap, player = owner.clone()) }</small>
                }
            </button>
        })
    };
    let outfit = |offer: &Offer| {
        let Control::Outfit(character) = offer.control else { return None };
        Some(html! {
            <button
                type="button"
                data-outfit={character.outfit().to_string()}
                aria-label={say!(colour_name, outfit = character.outfit())}
                aria-pressed={(character == *chosen).to_string()}
                onclick={dispatch.taking(Some(offer))}
            />
        })
    };
    html! {
        <>
            <div class="characters" role="group" aria-label={say!(character_title)}>
                { for offers.iter().filter_map(figure) }
            </div>
            <div class="outfits" role="group" aria-label={say!(colour)}>
                <span aria-hidden="true">{ say!(colour) }</span>
                { for offers.iter().filter_map(outfit) }
            </div>
        </>
    }
}
