//! One of Trunk's hooks. It writes each opening in each language as a `<template>`, for
//! `index.html` to hold.

use std::{error::Error, fs};

use game_logic::UnicodeTables;
use last_one_standing::{FirstFrame, FirstFrameProps, Language, Opening};
use phrasebook::compile::{compile, signatures};
use yew::LocalServerRenderer;

const OUTPUT: &str = "target/first-frame.html";

fn main() -> Result<(), Box<dyn Error>> {
    let english = signatures(&fs::read_to_string("locales/en.ftl")?)?;
    let mut files = fs::read_dir("locales")?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>, std::io::Error>>()?;
    files.retain(|file| file.extension().is_some_and(|it| it == "ftl"));
    files.sort();

    let mut templates = String::new();
    for (id, opening) in [("doors", Opening::Doors), ("join", Opening::Join)] {
        for file in &files {
            let tag = file.file_stem().unwrap_or_default().display();
            let phrasebook = compile(&fs::read_to_string(file)?, &english)
                .map_err(|mistake| format!("{}: {mistake}", file.display()))?;
            // No opening counts anything, so the plural rules are not needed.
            Language::translated(&phrasebook.to_bytes(), |_| "other".to_owned(), &UnicodeTables)
                .ok_or("the phrasebook is cut off")?
                .make_current();
            let renderer =
                LocalServerRenderer::<FirstFrame>::with_props(FirstFrameProps { opening });
            let markup = futures::executor::block_on(renderer.hydratable(false).render());
            templates += &format!("<template id=\"{id}-{tag}\">{markup}</template>\n");
        }
    }
    fs::create_dir_all("target")?;
    Ok(fs::write(OUTPUT, templates)?)
}
