//! What seats are called, in each language.

use std::{collections::BTreeSet, fs};

use game_logic::showdown::{Move, Pick, Round, Strike};
use phrasebook::compile::{compile, signatures};

use super::*;
use crate::words::{Language, commentary, ending, names, showdown};

/// For the rest of this test.
fn speak(tag: &str) {
    let source = |tag| fs::read_to_string(format!("locales/{tag}.ftl")).unwrap();
    let phrasebook = compile(&source(tag), &signatures(&source("en")).unwrap()).unwrap();
    let language = Language::translated(&phrasebook.to_bytes(), |_| String::new(), &UnicodeTables);
    language.unwrap().make_current();
}

fn shown(tab: &Tab) -> Vec<String> {
    let table = tab.screen.table().unwrap();
    table.seats().iter().map(|seat| table.shown_name(seat.seat())).collect()
}

#[test]
fn a_typed_name_is_never_translated_and_a_translation_makes_way_for_it() {
    // The rows are a Viking, a Witch, a Pirate, a Cat and a Chef.
    let tab = Tab::playing(&["BRUJA", "", "", "Cat", "bruja 2"]).reloaded();
    speak("es");
    assert_eq!(shown(&tab), ["BRUJA", "Bruja 3", "Pirata", "Cat", "bruja 2"]);
    let meant = |typed| names::seat_shown_as(tab.table(), typed, &UnicodeTables);
    assert_eq!(["bruja 3", "Bruja", "Gato"].map(meant), [Some(Seat::new(1)), None, None]);
    let cat = Character(tab.table()[Seat::new(3)].entrant().character);
    assert_eq!(cat.stored_name(), "Cat", "the picture is the same");
}

#[test]
fn a_room_keeps_typed_names_and_gives_nobody_the_same_picture() {
    let mut party = Party::hosted_by(Tab::lobby(&["", "Witch"]));
    party.act(HOST, RoomAction::AddPerson("Viking".to_owned()));
    party.act(HOST, Request::AddComputer);
    party.join(Tab::new(), "Pirata");
    party.start(HOST);
    speak("es");
    assert_eq!(shown(&party[ALEX]), ["Witch", "Viking", "Pirata 2", "Pirata"]);
    let picture = |it: &game_logic::SeatView| Character(it.entrant().character).stored_name();
    assert_eq!(party[ALEX].table().seats().iter().map(picture).collect::<BTreeSet<_>>().len(), 4);
}

#[test]
fn no_two_seats_read_alike_in_any_language() {
    for file in fs::read_dir("locales").unwrap() {
        let path = file.unwrap().path();
        speak(path.file_stem().unwrap().to_str().unwrap());
        let cast: Vec<_> = Character::all().map(|it| names::character(it).text()).collect();
        assert_eq!(cast.iter().collect::<BTreeSet<_>>().len(), cast.len(), "{path:?}");
        let typed = cast[..12].iter().map(String::as_str);
        let tab = Tab::playing(&[""; 12].into_iter().chain(typed).collect::<Vec<_>>());
        assert_eq!(shown(&tab).iter().collect::<BTreeSet<_>>().len(), 24, "{path:?}");
    }
}

#[test]
fn a_solo_player_is_you_even_after_handing_over_and_in_the_summary() {
    let mut tab = Tab::new();
    tab.act(AppAction::PlayRung(0));
    let (own, summary) = (CLIMBER, ending::summary(&tab.table().any(), CLIMBER));
    assert!(summary.starts_with("Last One Standing: You win!"), "{summary}");
    tab.hand_over(0);
    assert_eq!(say!(turn_heading, player = tab.table().player(own)).text(), "Your turn");
    let choosing = say!(choosing, player = tab.table().player(own)).text();
    assert_eq!(choosing, "The computer is choosing for you…");
    tab.play_to_the_end();
    for event in tab.table().history() {
        let told = commentary::facts(tab.table(), event).text();
        assert!(!told.contains(" You"), "{told}");
    }
}

#[test]
fn a_ghost_who_reads_of_their_own_spook_is_you() {
    let mut tab = Tab::lobby(&["Sam", "Bully", "Avenger"]);
    tab.act(LobbyAction::SetMode(Mode::Showdown));
    tab.act(AppAction::Start);
    let (victim, guess) = (Seat::new(1), Some(Pick::Guess(Seat::new(1), Move::Counter)));
    for ([first, last], expected) in [
        ([guess, None], "You spooked Bully."),
        ([guess, guess], "You spooked Bully, along with Avenger."),
        ([None, guess], "Bully was spooked by Avenger."),
    ] {
        let (dozed, fates, risen) = Default::default();
        let (picks, strikes) =
            (vec![first, Some(Pick::Counter), last], vec![Strike::Spooked(victim)]);
        let round = Round { number: 1, picks, dozed, strikes, fates, risen, photo_finish: None };
        assert_eq!(showdown::round(&tab.round().table, &round)[0].message.text(), expected);
    }
}
