//! Compiles `locales/` for a site: a phrasebook for each language, and the shell's own words.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result, anyhow};
use phrasebook::{
    Phrasebook, Piece,
    compile::{SHELL_PREFIX, Signature, compile, signatures},
};
use serde_json::{Value, json};

use crate::{page::with_data, site::short_hash};

pub const FOLDER: &str = "locales";
const ENGLISH: &str = "en";
/// No script can show these, so only their English is used.
const WITHOUT_SCRIPTS: [&str; 2] = ["shell_description", "shell_no_scripts"];

pub struct Language {
    tag: String,
    phrasebook: Phrasebook,
    /// The messages that the shell says before the app has started, or after it has stopped.
    shell: BTreeMap<String, String>,
}

/// Every Fluent file in the folder, English first. A mistake in any of them is an error.
pub fn read_all(folder: &Path) -> Result<Vec<Language>> {
    let source = |tag: &str| {
        let file = folder.join(tag).with_extension("ftl");
        fs::read_to_string(&file).with_context(|| format!("cannot read {}", file.display()))
    };
    let english = signatures(&source(ENGLISH)?)?;
    let mut tags = Vec::new();
    for entry in fs::read_dir(folder)? {
        tags.extend(entry?.file_name().to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    tags.sort_by_key(|tag| (tag != ENGLISH, tag.clone()));
    let language = |tag: String| {
        let phrasebook = compile(&source(&tag)?, &english)
            .map_err(|mistake| anyhow!("{FOLDER}/{tag}.ftl: {mistake}"))?;
        Ok(Language { shell: shell_messages(&phrasebook, &english), tag, phrasebook })
    };
    tags.into_iter().map(language).collect()
}

fn shell_messages(phrasebook: &Phrasebook, english: &[Signature]) -> BTreeMap<String, String> {
    let text = |number| {
        let pieces = phrasebook.pieces(number, &|_, _| false).into_iter();
        pieces
            .filter_map(|piece| if let Piece::Text(text) = piece { Some(text) } else { None })
            .collect()
    };
    let shell =
        english.iter().enumerate().filter(|(_, message)| message.id.starts_with(SHELL_PREFIX));
    shell.map(|(number, message)| (message.id.clone(), text(number))).collect()
}

impl Language {
    /// Its path in the site and its bytes. The name has a hash, since a phrasebook fits one build.
    pub fn file(&self) -> (String, Vec<u8>) {
        let bytes = self.phrasebook.to_bytes();
        (format!("{FOLDER}/{}-{}.bin", self.tag, short_hash(&bytes, 4)), bytes)
    }

    /// The same messages, half as long again and accented, for testing layouts.
    pub fn lengthened(mut self) -> Vec<u8> {
        self.phrasebook.change_text(&|text| {
            let lengthen = |letter| match letter {
                'a' => "áà".to_owned(),
                'e' => "éê".to_owned(),
                'i' => "íï".to_owned(),
                'o' => "öô".to_owned(),
                'u' => "üú".to_owned(),
                other => String::from(other),
            };
            text.chars().map(lengthen).collect()
        });
        self.phrasebook.to_bytes()
    }

    fn entry(&self) -> Value {
        let mut shell = self.shell.clone();
        shell.retain(|id, _| !WITHOUT_SCRIPTS.contains(&id.as_str()));
        let (name, direction) = (shell.remove("shell_language"), shell.remove("shell_direction"));
        json!({ "tag": self.tag, "name": name, "direction": direction, "file": self.file().0, "shell": shell })
    }
}

/// Lists the languages in the page, for `assets/page/language.js`.
pub fn with_languages(page: &str, languages: &[Language]) -> Result<String> {
    let list = Value::from_iter(languages.iter().map(Language::entry)).to_string();
    with_data(page, "languages", &list)
}

/// Fills each `{{ shell_id }}` with its English, for what no script can reach: a link's preview,
/// the manifest, and the notice that scripts are off.
pub fn in_english(text: &str, languages: &[Language]) -> Result<String> {
    let english = &languages.first().context("there is no English")?.shell;
    let filled = english
        .iter()
        .fold(text.to_owned(), |text, (id, words)| text.replace(&format!("{{{{ {id} }}}}"), words));
    match filled.split_once("{{ shell_") {
        Some((_, rest)) => Err(anyhow!(
            "{FOLDER}/en.ftl has no shell_{}",
            rest.split(' ').next().unwrap_or_default()
        )),
        None => Ok(filled),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn checkout() -> std::path::PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
    }

    #[test]
    fn all_seven_languages_compile_and_only_arabic_is_mirrored() {
        let entries: Vec<_> =
            read_all(&checkout().join(FOLDER)).unwrap().iter().map(Language::entry).collect();
        for tag in ["en", "ar", "de", "es", "fr", "ja", "pt-BR"] {
            let entry = entries.iter().find(|entry| entry["tag"] == tag).expect(tag);
            assert_eq!(entry["direction"], if tag == "ar" { "rtl" } else { "ltr" });
        }
    }

    #[test]
    fn the_shell_asks_for_exactly_the_messages_that_it_has() {
        let files = ["index.html", "assets/page/boot.js", "assets/manifest.webmanifest"];
        let shell = files.map(|file| fs::read_to_string(checkout().join(file)).unwrap()).concat();
        let words = shell.split(|letter: char| !letter.is_ascii_lowercase() && letter != '_');
        let asked: std::collections::BTreeSet<_> =
            words.filter(|word| word.starts_with(SHELL_PREFIX)).collect();
        let english = read_all(&checkout().join(FOLDER)).unwrap()[0].entry();
        assert_eq!(
            asked,
            english["shell"]
                .as_object()
                .unwrap()
                .keys()
                .map(String::as_str)
                .chain(WITHOUT_SCRIPTS)
                .collect()
        );
    }
}
