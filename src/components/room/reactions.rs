//! The drawn reactions: the buttons that send them, and their flight up the screen.

use std::rc::Rc;

use app::{Control, Floating, Offer, Offers};
use room::Reaction;
use yew::prelude::*;

use crate::{
    browser::page,
    components::art::{icon, picture},
    hooks::use_dispatch,
};

/// Its name in the sprite and in the Fluent files.
const fn key(reaction: Reaction) -> &'static str {
    match reaction {
        Reaction::Laugh => "laugh",
        Reaction::Gasp => "gasp",
        Reaction::Rage => "rage",
        Reaction::Cry => "cry",
        Reaction::Cheer => "cheer",
        Reaction::Brains => "brains",
    }
}

fn reaction_picture(reaction: Reaction) -> Html {
    picture("reaction-picture", &format!("reaction-{}", key(reaction)))
}

#[derive(Properties, PartialEq)]
pub struct ButtonsProps {
    pub offers: Offers,
    #[prop_or_default]
    pub on_sent: Callback<()>,
}

#[component]
pub fn ReactionButtons(ButtonsProps { offers, on_sent }: &ButtonsProps) -> Html {
    let dispatch = use_dispatch();
    let button = |offer: &Offer| {
        let Control::React(reaction) = offer.control else { return None };
        let on_sent = on_sent.clone();
        let onclick = dispatch.taking(Some(offer))?.reform(move |_| on_sent.emit(()));
        Some(html! {
            <button
                type="button"
                aria-label={say!(reaction_name, reaction = key(reaction))}
                {onclick}
            >
                { reaction_picture(reaction) }
            </button>
        })
    };
    let buttons: Vec<_> = offers.iter().filter_map(button).collect();
    html! {
        if !buttons.is_empty() {
            <div class="reaction-buttons" role="group" aria-label={say!(react)}>
                { for buttons }
            </div>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct MenuProps {
    pub offers: Offers,
}

/// The toolbar's button, which drops the reactions down.
#[component]
pub fn ReactionMenu(MenuProps { offers }: &MenuProps) -> Html {
    let is_open = use_state(|| false);
    let set = |open| {
        let is_open = is_open.setter();
        Callback::from(move |()| is_open.set(open))
    };
    html! {
        if !offers.is_empty() {
            <div class="reaction-menu">
                <button
                    type="button"
                    class="icon-button"
                    aria-label={say!(react)}
                    aria-expanded={is_open.to_string()}
                    onclick={set(!*is_open).reform(drop)}
                >
                    { icon("react") }
                </button>
                if *is_open {
                    <ReactionButtons offers={offers.clone()} on_sent={set(false)} />
                }
            </div>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct LayerProps {
    pub reactions: Rc<Vec<Floating>>,
}

/// A layer over the page, so that no board clips them and no card is redrawn for them.
#[component]
pub fn FloatingReactions(LayerProps { reactions }: &LayerProps) -> Html {
    html! {
        <div class="floating" aria-hidden="true">
            for &floating in reactions.iter() {
                <FloatingReaction key={floating.number} {floating} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct OneProps {
    floating: Floating,
}

/// It starts from its sender's card, or from the corner for somebody who has none in view.
#[component]
fn FloatingReaction(&OneProps { floating }: &OneProps) -> Html {
    let card =
        floating.from.and_then(|id| page::centre_of(&format!("main [data-member='{}']", id.0)));
    let place = card.map(|(x, y)| format!("left:{x}px;top:{y}px;")).unwrap_or_default();
    html! {
        <span
            data-testid="reaction"
            data-reaction={key(floating.reaction)}
            style={format!("{place}--sway:{}", floating.number % 5)}
        >
            { reaction_picture(floating.reaction) }
        </span>
    }
}
