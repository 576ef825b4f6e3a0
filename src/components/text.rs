use game_logic::Status;
use yew::prelude::*;

use super::art::slug;
use crate::words::{Part, Sentence};

/// A name, isolated so that a right-to-left one cannot swap places with its neighbours.
pub fn name(name: &str) -> Html {
    html! { <bdi translate="no">{ name }</bdi> }
}

pub fn status(status: Status) -> Html {
    html! { <b class="condition" data-condition={slug(status)}>{ status.word() }</b> }
}

pub fn sentence(Sentence(parts): Sentence) -> Html {
    let part = |part| match part {
        Part::Text(text) => text.into(),
        Part::Name(text) => name(text.as_str()),
        Part::Condition(condition) => status(Status::Seated(condition)),
    };
    parts.into_iter().map(part).collect()
}

/// Words for screen readers alone.
pub fn spoken(text: &str) -> Html {
    html! { <span class="visually-hidden">{ text }</span> }
}

pub fn paragraph(class: &'static str, content: impl Into<Html>) -> Html {
    html! { <p {class}>{ content.into() }</p> }
}

/// A new `refusal` number makes a new element, so the same problem twice running is heard twice.
pub fn problem(id: impl Into<AttrValue>, refusal: u32, message: Html) -> Html {
    html! { <p key={refusal} id={id.into()} class="problem" role="alert">{ message }</p> }
}

/// Each row is its heading and its cells.
pub fn table(columns: &[&'static str], rows: Vec<(Html, Vec<String>)>) -> Html {
    html! {
        <table>
            <thead>
                <tr>
                    for &column in columns {
                        <th scope="col">{ column }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for (heading, cells) in rows {
                    <tr>
                        <th scope="row">{ heading }</th>
                        for cell in cells {
                            <td>{ cell }</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

pub fn subheading(text: &'static str) -> Html {
    html! { <h3>{ text }</h3> }
}
