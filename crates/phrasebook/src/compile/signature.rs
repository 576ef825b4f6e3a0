use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Expression, Pattern, PatternElement};

use super::{Mistake, key_text, variable};

/// Keys that a language may use or not, as its grammar needs: the plural categories, and the
/// player who is reading.
const GRAMMAR: [&str; 7] = ["zero", "one", "two", "few", "many", "other", "you"];

/// What a message does with its arguments.
#[derive(Debug)]
pub struct Signature {
    pub id: String,
    arguments: BTreeMap<String, Uses>,
}

#[derive(Debug, Default)]
struct Uses {
    is_shown: bool,
    /// The keys of its variants, apart from those of grammar.
    keys: BTreeSet<String>,
}

impl Signature {
    pub(super) fn of(id: &str, pattern: &Pattern<&str>) -> Result<Self, Mistake> {
        let mut signature = Self { id: id.to_owned(), arguments: BTreeMap::new() };
        signature.add(pattern).ok_or_else(|| Mistake::Unsupported(id.to_owned()))?;
        Ok(signature)
    }

    /// Their names, in the order that numbers them.
    pub fn arguments(&self) -> impl Iterator<Item = &str> {
        self.arguments.keys().map(String::as_str)
    }

    fn add(&mut self, pattern: &Pattern<&str>) -> Option<()> {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.uses_of(variable(inline)?).is_shown = true;
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    let keys = variants.iter().map(|variant| key_text(&variant.key));
                    let keys = keys.filter(|key| !is_grammar(key)).map(str::to_owned);
                    self.uses_of(variable(selector)?).keys.extend(keys);
                    variants.iter().try_for_each(|variant| self.add(&variant.value))?;
                }
            }
        }
        Some(())
    }

    fn uses_of(&mut self, argument: &str) -> &mut Uses {
        self.arguments.entry(argument.to_owned()).or_default()
    }

    /// A translation shows every argument that English shows, and has the same variants.
    pub(super) fn check(&self, translation: &Self) -> Result<(), Mistake> {
        let message = self.id.clone();
        if let Some(name) = translation.arguments().find(|&name| !self.arguments.contains_key(name))
        {
            return Err(Mistake::UnknownArgument { message, argument: name.to_owned() });
        }
        let unused = Uses::default();
        for (name, english) in &self.arguments {
            let translated = translation.arguments.get(name).unwrap_or(&unused);
            if english.is_shown && !translated.is_shown {
                return Err(Mistake::MissingArgument { message, argument: name.clone() });
            }
            if let Some(key) = translated.keys.difference(&english.keys).next() {
                return Err(Mistake::UnknownVariant { message, key: key.clone() });
            }
            if let Some(key) = english.keys.difference(&translated.keys).next() {
                return Err(Mistake::MissingVariant { message, key: key.clone() });
            }
        }
        Ok(())
    }
}

fn is_grammar(key: &str) -> bool {
    GRAMMAR.contains(&key) || key.parse::<u32>().is_ok()
}
