//! Reads a Fluent file, and checks it against the English one.

mod signature;
#[cfg(test)]
mod tests;

use fluent_syntax::{
    ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey},
    parser,
};

use crate::{Element, Pattern, Phrasebook};
pub use signature::Signature;

/// Messages whose ids begin with this are said by the page around the app, and not by Rust.
pub const SHELL_PREFIX: &str = "shell_";

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Mistake {
    #[error("line {line} is not valid Fluent: {cause}")]
    Syntax { line: usize, cause: String },
    #[error("`{0}` is missing")]
    MissingMessage(String),
    #[error("`{0}` is not a message of the English file")]
    SurplusMessage(String),
    #[error("`{0}` is there twice")]
    RepeatedMessage(String),
    #[error("`{0}` uses a term, attribute, function or reference, which the game does not read")]
    Unsupported(String),
    #[error("`{message}` has no argument `${argument}`")]
    UnknownArgument { message: String, argument: String },
    #[error("`{message}` leaves out `${argument}`")]
    MissingArgument { message: String, argument: String },
    #[error("`{message}` has a variant `[{key}]`, which is never chosen")]
    UnknownVariant { message: String, key: String },
    #[error("`{message}` lacks the variant `[{key}]`")]
    MissingVariant { message: String, key: String },
}

/// What each message of the English file takes, in the file's order.
pub fn signatures(english: &str) -> Result<Vec<Signature>, Mistake> {
    parse(english)?.iter().map(|(id, pattern)| Signature::of(id, pattern)).collect()
}

pub fn compile(source: &str, english: &[Signature]) -> Result<Phrasebook, Mistake> {
    let messages = parse(source)?;
    if let Some((id, _)) = messages.iter().find(|(id, _)| english.iter().all(|one| one.id != *id)) {
        return Err(Mistake::SurplusMessage(id.clone()));
    }
    let compile_one = |wanted: &Signature| {
        let found = messages.iter().find(|(id, _)| *id == wanted.id);
        let (id, pattern) = found.ok_or_else(|| Mistake::MissingMessage(wanted.id.clone()))?;
        wanted.check(&Signature::of(id, pattern)?)?;
        Ok(lower(pattern, wanted))
    };
    english.iter().map(compile_one).collect::<Result<_, _>>().map(Phrasebook)
}

fn parse(source: &str) -> Result<Vec<(String, ast::Pattern<&str>)>, Mistake> {
    let source = source.trim_start_matches('\u{FEFF}');
    let resource = parser::parse(source).map_err(|(_, errors)| {
        let before = &source.as_bytes()[..errors[0].pos.start.min(source.len())];
        let line = before.split(|&byte| byte == b'\n').count();
        Mistake::Syntax { line, cause: errors[0].kind.to_string() }
    })?;
    let mut messages: Vec<(String, _)> = Vec::new();
    for entry in resource.body {
        match entry {
            Entry::Message(ast::Message { id, value: Some(pattern), attributes, .. })
                if attributes.is_empty() =>
            {
                if messages.iter().any(|(earlier, _)| earlier == id.name) {
                    return Err(Mistake::RepeatedMessage(id.name.to_owned()));
                }
                messages.push((id.name.to_owned(), pattern));
            }
            Entry::Message(ast::Message { id, .. }) | Entry::Term(ast::Term { id, .. }) => {
                return Err(Mistake::Unsupported(id.name.to_owned()));
            }
            _ => {}
        }
    }
    Ok(messages)
}

/// Only for a pattern whose signature has been checked.
fn lower(pattern: &ast::Pattern<&str>, signature: &Signature) -> Pattern {
    let number = |expression: &InlineExpression<&str>| {
        let name = variable(expression).expect("only variables have a signature");
        signature.arguments().position(|known| known == name).expect("the arguments are English's")
    };
    let lower_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Element::Text((*value).to_owned()),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => {
            Element::Argument(number(inline))
        }
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            let (default, keyed): (Vec<_>, Vec<_>) = variants.iter().partition(|one| one.default);
            let lower_variant = |variant: &ast::Variant<&str>| {
                (key_text(&variant.key).to_owned(), lower(&variant.value, signature))
            };
            Element::Choice {
                argument: number(selector),
                variants: keyed.into_iter().map(lower_variant).collect(),
                default: lower(&default[0].value, signature),
            }
        }
    };
    pattern.elements.iter().map(lower_element).collect()
}

fn variable<'a>(expression: &InlineExpression<&'a str>) -> Option<&'a str> {
    match expression {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    }
}

fn key_text<'a>(key: &VariantKey<&'a str>) -> &'a str {
    match key {
        VariantKey::Identifier { name } => name,
        VariantKey::NumberLiteral { value } => value,
    }
}

impl Phrasebook {
    /// Rewrites every run of text, to make a language for testing.
    pub fn change_text(&mut self, change: &dyn Fn(&str) -> String) {
        self.0.iter_mut().for_each(|pattern| change_pattern(pattern, change));
    }
}

fn change_pattern(pattern: &mut Pattern, change: &dyn Fn(&str) -> String) {
    for element in pattern {
        match element {
            Element::Text(text) => *text = change(text),
            Element::Argument(_) => {}
            Element::Choice { variants, default, .. } => {
                let patterns = variants.iter_mut().map(|(_, pattern)| pattern).chain([default]);
                patterns.for_each(|pattern| change_pattern(pattern, change));
            }
        }
    }
}
