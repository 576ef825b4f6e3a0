//! Lets a [`Message`] stand in markup, as a child or as an attribute.

use app::{Table, TableView};
use game_logic::{Seat, Status};
use yew::{html::IntoPropValue, prelude::*};

use crate::words::{Message, Names, Run, names};

/// A name, isolated so that a right-to-left one cannot swap places with its neighbours.
pub fn name(name: &str) -> Html {
    html! { <bdi translate="no">{ name }</bdi> }
}

pub fn player_name<V: TableView>(table: &Table<V>, seat: Seat) -> Html {
    name(&table.shown_name(seat))
}

pub fn status(status: Status) -> Html {
    html! {
        <b class="condition" data-condition={names::status_key(status)}>
            { names::status(status) }
        </b>
    }
}

impl From<Message> for Html {
    fn from(message: Message) -> Self {
        markup(message.runs())
    }
}

fn markup(runs: Vec<Run>) -> Html {
    let piece = |run| match run {
        Run::Text(text) => text.into(),
        Run::Name(text) => name(&text),
        Run::Status(found) => status(found),
    };
    runs.into_iter().map(piece).collect()
}

/// A message and its [`width`], from one pass through the phrasebook.
pub fn measured(message: &Message) -> (Html, u32) {
    let runs = message.runs();
    let width_of = |run: &Run| match run {
        Run::Text(text) | Run::Name(text) => width(text),
        Run::Status(status) => width(&names::status(*status).text()),
    };
    let width = runs.iter().map(width_of).sum();
    (markup(runs), width)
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

/// Roughly how wide the text is in bold, in hundredths of an em.
pub fn width(text: &str) -> u32 {
    let hundredths = |letter: char| match letter {
        'i' | 'l' | 'j' | 'I' | '.' | '\'' | '!' | ' ' => 34,
        'f' | 'r' | 't' => 46,
        'm' | 'w' | 'M' | 'W' | '\u{2E80}'.. => 102,
        'A'..='Z' => 72,
        '\u{300}'..='\u{36F}' => 0,
        _ => 65,
    };
    text.chars().map(hundredths).sum()
}

/// Sets `--ems` to the width of the text's longest word, so that the styles can shrink it to fit
/// with no measuring.
pub fn width_style(text: &str) -> String {
    let words = text.split(' ').map(width);
    // A name of several words gets two lines.
    let widest = words.clone().max().unwrap_or(0).max(words.sum::<u32>() * 6 / 10).max(100);
    format!("--ems:calc({widest}/100)")
}
