//! The drawn reactions: the buttons that send them, and their flight up the screen.

use room::Reaction;
use yew::prelude::*;

use crate::{
    browser::page,
    components::art::{icon, picture},
    runtime::Dispatch,
    state::{Floating, RoomAction},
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

pub fn reaction_buttons(on_sent: &Callback<()>, dispatch: &Dispatch) -> Html {
    let send = |reaction| {
        let on_sent = on_sent.clone();
        dispatch.with(move |_| {
            on_sent.emit(());
            RoomAction::React(reaction)
        })
    };
    html! {
        <div class="reaction-buttons" role="group" aria-label={say!(react)}>
            for reaction in Reaction::ALL {
                <button type="button" aria-label={say!(reaction_name, reaction = key(reaction))} onclick={send(reaction)}>
                    { reaction_picture(reaction) }
                </button>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub dispatch: Dispatch,
}

/// The toolbar's button, which drops the reactions down.
#[component]
pub fn ReactionMenu(Props { dispatch }: &Props) -> Html {
    let is_open = use_state(|| false);
    let set = |open| {
        let is_open = is_open.setter();
        Callback::from(move |()| is_open.set(open))
    };
    html! {
        <div class="reaction-menu">
            <button type="button" class="icon-button" aria-label={say!(react)} aria-expanded={is_open.to_string()} onclick={set(!*is_open).reform(drop)}>
                { icon("react") }
            </button>
            if *is_open {
                { reaction_buttons(&set(false), dispatch) }
            }
        </div>
    }
}

/// A layer over the page, so that no board clips them and no card is redrawn for them.
pub fn floating_reactions(reactions: &[Floating]) -> Html {
    html! {
        <div class="floating" aria-hidden="true">
            for &floating in reactions {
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
        <span data-testid="reaction" data-reaction={key(floating.reaction)} style={format!("{place}--sway:{}", floating.number % 5)}>
            { reaction_picture(floating.reaction) }
        </span>
    }
}
