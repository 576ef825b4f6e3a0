//! Lets a [`Message`] stand in markup, as a child or as an attribute.

use game_logic::{Entrant, Status};
use yew::{html::IntoPropValue, prelude::*};

use crate::words::{Message, Part, names};

/// A name, isolated so that a right-to-left one cannot swap places with its neighbours.
pub fn name(name: &str) -> Html {
    html! { <bdi translate="no">{ name }</bdi> }
}

pub fn player_name(entrant: &Entrant) -> Html {
    name(&names::shown(entrant))
}

pub fn status(status: Status) -> Html {
    html! { <b class="condition" data-condition={names::status_key(status)}>{ names::status(status) }</b> }
}

impl From<Message> for Html {
    fn from(message: Message) -> Self {
        let part = |part| match part {
            Part::Text(text) => text.into(),
            Part::Name(text) => name(&text),
            Part::Status(found) => status(found),
        };
        message.parts().into_iter().map(part).collect()
    }
}

impl IntoPropValue<Html> for Message {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}

impl IntoPropValue<Option<AttrValue>> for Message {
    fn into_prop_value(self) -> Option<AttrValue> {
        Some(self.text().into())
    }
}

/// An ARIA state that is left out when false.
pub fn flag(on: bool) -> Option<&'static str> {
    on.then_some("true")
}
