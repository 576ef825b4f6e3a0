use game_logic::Condition;
use referee::Character;
use yew::prelude::*;

use super::art::portrait;
use crate::words::{Argument, names};

/// The twelve figures, and the outfit that they wear. `taken` are other players' characters, with
/// their owners.
pub fn character_picker(
    chosen: Character,
    taken: &[(Character, Argument)],
    on_pick: &Callback<Character>,
    on_outfit: &Callback<Character>,
) -> Html {
    let pressed = |is_chosen| if is_chosen { "true" } else { "false" };
    let figures = (0..Character::FIGURES).map(|figure| Character::new(figure, chosen.outfit()));
    let outfits = (0..Character::OUTFITS).map(|outfit| Character::new(chosen.figure(), outfit));
    html! {
        <>
            <div class="characters" role="group" aria-label={say!(character_title)}>
                for character in figures {
                    <button type="button" aria-pressed={pressed(character.figure() == chosen.figure())} onclick={on_pick.reform(move |_| character)}>
                        { portrait(character, Condition::Excellent) }
                        <span>{ names::figure(character) }</span>
                        if let Some((_, owner)) = taken.iter().find(|(other, _)| *other == character) {
                            <small>{ say!(character_swap, player = owner.clone()) }</small>
                        }
                    </button>
                }
            </div>
            <div class="outfits" role="group" aria-label={say!(colour)}>
                <span aria-hidden="true">{ say!(colour) }</span>
                for character in outfits {
                    <button
                        type="button"
                        data-outfit={character.outfit().to_string()}
                        aria-label={say!(colour_name, outfit = character.outfit())}
                        aria-pressed={pressed(character.outfit() == chosen.outfit())}
                        onclick={on_outfit.reform(move |_| character)}
                    />
                }
            </div>
        </>
    }
}
