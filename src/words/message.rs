use std::rc::Rc;

use game_logic::Status;
use phrasebook::Piece;

use super::{language, names};

/// A message of `locales/` with its arguments, ready to be put into the current language.
/// It is one pointer, since markup passes and clones hundreds of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Message(Rc<Numbered>);

#[derive(Debug, PartialEq)]
struct Numbered {
    number: usize,
    arguments: Vec<Argument>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// Selects a variant by its value or its plural category.
    Number(usize),
    /// Selects the variant with this key.
    Key(&'static str),
    /// Text that somebody typed. A reader's own name selects the variant `[you]`.
    Name {
        name: String,
        is_reader: bool,
    },
    Status(Status),
    Message(Message),
    List(Vec<Argument>),
}

/// A run of a finished message. Names are kept apart, so that each is shown in its own direction
/// and nothing in one is ever read as part of the sentence.
#[derive(Debug, PartialEq)]
pub enum Part {
    Text(String),
    Name(String),
    Status(Status),
}

impl Message {
    pub(super) fn new<const N: usize>(number: usize, arguments: [Argument; N]) -> Self {
        Self(Rc::new(Numbered { number, arguments: arguments.into() }))
    }

    pub fn parts(&self) -> Vec<Part> {
        let mut parts = Vec::new();
        self.add_parts(&mut parts);
        parts
    }

    /// As plain text, with Unicode's isolates where the page would use `<bdi>`.
    pub fn text(&self) -> String {
        let is_english = language::current().is_english;
        let text = |part| match part {
            Part::Text(text) => text,
            Part::Name(name) if is_english && name.is_ascii() => name,
            Part::Name(name) => format!("\u{2068}{name}\u{2069}"),
            Part::Status(status) => names::status(status).text(),
        };
        self.parts().into_iter().map(text).collect()
    }

    fn add_parts(&self, parts: &mut Vec<Part>) {
        let language = language::current();
        let matches = |argument: usize, key: &str| match &self.0.arguments[argument] {
            Argument::Number(number) => {
                key == number.to_string() || key == (language.plural_category)(*number)
            }
            Argument::Key(own) => key == *own,
            Argument::Name { is_reader, .. } => *is_reader && key == "you",
            Argument::Status(_) | Argument::Message(_) | Argument::List(_) => false,
        };
        for piece in language.phrasebook.pieces(self.0.number, &matches) {
            match piece {
                Piece::Text(text) => add_text(parts, text),
                Piece::Argument(argument) => self.0.arguments[argument].add_parts(parts),
            }
        }
    }
}

impl Argument {
    /// Text that somebody typed, other than the name of a player at the table.
    pub fn typed(text: &str) -> Self {
        Self::Name { name: text.to_owned(), is_reader: false }
    }

    fn add_parts(&self, parts: &mut Vec<Part>) {
        match self {
            Self::Number(number) => add_text(parts, &number.to_string()),
            Self::Key(key) => add_text(parts, key),
            Self::Name { name, .. } => parts.push(Part::Name(name.clone())),
            Self::Status(status) => parts.push(Part::Status(*status)),
            Self::Message(message) => message.add_parts(parts),
            Self::List(items) => match &items[..] {
                [] => {}
                [only] => only.add_parts(parts),
                [first, rest @ ..] => {
                    say!(list, first = first.clone(), rest = rest.to_vec()).add_parts(parts);
                }
            },
        }
    }
}

/// Runs of text are joined, so that the page has one text node for each.
fn add_text(parts: &mut Vec<Part>, text: &str) {
    match parts.last_mut() {
        Some(Part::Text(before)) => before.push_str(text),
        _ => parts.push(Part::Text(text.to_owned())),
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Argument {
    fn from(number: u32) -> Self {
        Self::Number(number as usize)
    }
}

impl From<u16> for Argument {
    fn from(number: u16) -> Self {
        Self::Number(number.into())
    }
}

impl From<&'static str> for Argument {
    fn from(key: &'static str) -> Self {
        Self::Key(key)
    }
}

impl From<Status> for Argument {
    fn from(status: Status) -> Self {
        Self::Status(status)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<Vec<Self>> for Argument {
    fn from(items: Vec<Self>) -> Self {
        Self::List(items)
    }
}
