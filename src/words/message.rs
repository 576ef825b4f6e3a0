use std::rc::Rc;

use game_logic::Status;
use phrasebook::Piece;

use super::{language, names};

/// A message of `locales/` with its arguments, ready to be put into the current language.
/// It is one pointer, since props clone and compare hundreds of them.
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
pub enum Run {
    Text(String),
    Name(String),
    Status(Status),
}

impl Message {
    pub(super) fn new<const N: usize>(number: usize, arguments: [Argument; N]) -> Self {
        Self(Rc::new(Numbered { number, arguments: arguments.into() }))
    }

    pub fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        self.add_runs(&mut runs);
        runs
    }

    /// As plain text, with Unicode's isolates where the page would use `<bdi>`.
    pub fn text(&self) -> String {
        let is_english = language::current().is_english;
        let text = |run| match run {
            Run::Text(text) => text,
            Run::Name(name) if is_english && name.is_ascii() => name,
            Run::Name(name) => format!("\u{2068}{name}\u{2069}"),
            Run::Status(status) => names::status(status).text(),
        };
        self.runs().into_iter().map(text).collect()
    }

    fn add_runs(&self, runs: &mut Vec<Run>) {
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
                Piece::Text(text) => add_text(runs, text),
                Piece::Argument(argument) => self.0.arguments[argument].add_runs(runs),
            }
        }
    }
}

impl Argument {
    /// Text that somebody typed, other than the name of a player at the table.
    pub fn typed(text: &str) -> Self {
        Self::Name { name: text.to_owned(), is_reader: false }
    }

    fn add_runs(&self, runs: &mut Vec<Run>) {
        match self {
            Self::Number(number) => add_text(runs, &number.to_string()),
            Self::Key(key) => add_text(runs, key),
            Self::Name { name, .. } => runs.push(Run::Name(name.clone())),
            Self::Status(status) => runs.push(Run::Status(*status)),
            Self::Message(message) => message.add_runs(runs),
            Self::List(items) => match &items[..] {
                [] => {}
                [only] => only.add_runs(runs),
                [first, rest @ ..] => {
                    say!(list, first = first.clone(), rest = rest.to_vec()).add_runs(runs);
                }
            },
        }
    }
}

/// Runs of text are joined, so that the page has one text node for each.
fn add_text(runs: &mut Vec<Run>, text: &str) {
    match runs.last_mut() {
        Some(Run::Text(before)) => before.push_str(text),
        _ => runs.push(Run::Text(text.to_owned())),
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
