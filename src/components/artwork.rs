use yew::prelude::*;

use crate::browser::frame;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub class: &'static str,
    /// The animation to play, as `data-act`.
    #[prop_or_default]
    pub act: Option<&'static str>,
    /// To replay an animation, key a fragment: Yew compares elements without their keys.
    pub children: Html,
}

/// A box of pictures that is drawn one frame after the words around it, since pictures are most of
/// the browser's work. Its size must not depend on them.
///
/// A struct, because only a struct can decline to render when its props change.
pub struct Artwork {
    is_drawn: bool,
}

impl Artwork {
    fn draw_after_paint(context: &Context<Self>) {
        let link = context.link().clone();
        frame::after_paint(move || link.send_message(()));
    }
}

impl Component for Artwork {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self::draw_after_paint(context);
        Self { is_drawn: false }
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        Self::draw_after_paint(context);
        false
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        self.is_drawn = true;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { class, act, children } = context.props();
        html! {
            <span class={*class} data-act={act.filter(|_| self.is_drawn)}>
                if self.is_drawn {
                    { children.clone() }
                }
            </span>
        }
    }
}
