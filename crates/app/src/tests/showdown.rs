//! Showdown on one device.

use game_logic::showdown::{Move, Pick};
use referee::{Clash, Evening, Occasion, Referee, Scene};

use super::*;

#[test]
fn a_shared_device_is_passed_behind_a_cover_and_has_no_clock() {
    let mut tab = Tab::showdown(&["Sam", "Bully", "Mo"], 1);
    let covered = |seat| Picking {
        seat,
        is_covered: true,
        target: None,
        can_peek: false,
        peeked: None,
        is_changed: false,
    };
    assert_eq!((tab.picking(), tab.time_left, tab.pause()), (covered(SEATS[0]), None, None));
    tab.act(RoundAction::Pick(tab.round().table.moment(), Some(Move::Counter)));
    assert_eq!(tab.picking(), covered(SEATS[0]), "nothing is picked through the cover");

    tab.pick(Pick::Smash(SEATS[2]));
    tab.act(RoundAction::Peek(true));
    assert_eq!([tab.picking(), tab.reloaded().picking()], [covered(SEATS[2]); 2]);
    tab.act(RoundAction::PickFor(tab.round().table.moment(), SEATS[2]));
    assert_eq!(tab.picking(), Picking { is_covered: false, ..covered(SEATS[2]) });
}

#[test]
fn one_person_against_computers_has_no_cover_and_must_tap_a_card_to_attack() {
    let mut tab = Tab::showdown(&["Sam", "Bully", "Avenger"], 1);
    assert!(!tab.picking().is_covered);
    tab.act(RoundAction::Pick(tab.round().table.moment(), Some(Move::Jab)));
    assert_eq!((tab.round().slip, tab.round().table.rounds_played()), (Some(Slip::NoCard), 0));
    tab.pick(Pick::Jab(SEATS[2]));
    assert_eq!(tab.last_picks()[0], Pick::Jab(SEATS[2]));
}

#[test]
fn a_pick_on_a_shared_device_can_be_changed_and_outlives_a_reload() {
    let mut tab = Tab::showdown(&["Sam", "Alex"], 1);
    tab.pick(Pick::Jab(SEATS[1]));
    tab.act(RoundAction::PickFor(tab.round().table.moment(), SEATS[0]));
    tab.pick(Pick::Counter);
    let mut tab = tab.reloaded();
    tab.pick(Pick::Smash(SEATS[0]));
    assert_eq!(tab.last_picks(), [Pick::Counter, Pick::Smash(SEATS[0])]);
}

#[test]
fn the_next_person_sees_and_hears_the_same_whatever_was_picked() {
    let after = |pick| {
        let mut tab = Tab::showdown(&["Sam", "Alex", "Mo"], 1);
        let effects = tab.pick(pick);
        let is_sensed =
            |it: &Effect| matches!(it, Effect::Play(_) | Effect::Announce(_) | Effect::Focus(_));
        (Page::clone(&tab), effects.into_iter().filter(is_sensed).collect::<Vec<_>>())
    };
    for pick in [Pick::Jab(SEATS[1]), Pick::Smash(SEATS[1]), Pick::Smash(SEATS[2])] {
        assert_eq!(after(pick), after(Pick::Counter));
    }
}

#[test]
fn rounds_that_differ_only_in_health_draw_the_same_pages() {
    use game_logic::{ComputerSeed, DiceSeed, GameId, Seeds, showdown::Showdown};
    let newcomers = Tab::lobby(&["Sam", "Alex"]).roster.newcomers(&UnicodeTables).unwrap();
    let entrants: Vec<_> = newcomers.into_iter().map(|it| it.entrant).collect();
    let played = |dice| {
        let seeds = Seeds::new(DiceSeed::new([dice; 32]), ComputerSeed::new(0));
        let game =
            ByKind::Showdown(Showdown::new(GameId::new(1), entrants.clone(), seeds).unwrap());
        let evening = Evening::of_game(game.view(), [Naming::Typed; 2]);
        let mut tab =
            opened_with(Referee::restore(Occasion::Evening, evening, Some(game)).unwrap());
        tab.pick(Pick::Jab(SEATS[1]));
        tab.pick(Pick::Jab(SEATS[0]));
        while tab.pause().is_some() {
            tab.wait();
        }
        tab
    };
    let first = played(0);
    let is_twin = |tab: &Tab| tab.round().table.history() == first.round().table.history();
    let twins: Vec<_> = (1..100).map(played).filter(is_twin).collect();
    assert!(twins.len() >= 5, "only {} games have that history", twins.len());
    for twin in twins {
        assert_ne!(twin.browser().get("save"), first.browser().get("save"));
        assert_eq!(twin.drawn, first.drawn);
    }
}

#[test]
fn a_showing_tells_each_scene_in_order_and_no_blow_lands_early() {
    let mut tab = Tab::showdown(&["Sam", "Alex", "Mo"], 1);
    // Sam's Smash comes back from Alex, and Mo topples.
    [Pick::Smash(SEATS[1]), Pick::Counter, Pick::Counter]
        .into_iter()
        .for_each(|it| _ = tab.pick(it));
    let mut told = Vec::new();
    while let Some(on_stage) = tab.round().on_stage().cloned() {
        assert_eq!(
            (tab.pause(), tab.round().picking()),
            (Some(on_stage.scene().milliseconds()), None)
        );
        told.push((
            on_stage.scene().clone(),
            [0, 2].map(|seat| tab.round().table_for_card(SEATS[seat]).rounds_played()),
        ));
        tab.wait();
    }
    let clash = Clash { target: SEATS[1], attackers: vec![SEATS[0]], is_duel: false };
    let expected = [
        (Scene::Standoff(clash.clone()), [0, 0]),
        (Scene::Answer(clash), [1, 0]),
        (Scene::Flurry, [1, 1]),
    ];
    assert_eq!((told, tab.picking().seat), (expected.to_vec(), SEATS[0]));
}

#[test]
fn a_showing_is_a_list_with_reduced_motion_and_ends_at_a_skip_or_a_reload() {
    let mut tab = Tab::showdown(&["Sam", "Bully"], 1);
    tab.act(InterfaceAction::SetStill(true));
    tab.pick(Pick::Counter);
    assert_eq!(tab.round().shown(), Some(&Shown::List));
    let reloaded = tab.reloaded();
    tab.act(RoundAction::SkipShow);
    assert_eq!((tab.round().shown(), tab.round().table.rounds_played()), (None, 1));
    assert_eq!(reloaded.round(), tab.round());
}

#[test]
fn only_a_devices_first_showdown_opens_with_the_lesson() {
    let mut tab = Tab::lobby(&["Sam", "Alex"]);
    tab.act(LobbyAction::Set(SHOWDOWN));
    tab.act(AppAction::Start);
    assert_eq!((tab.round().is_lesson(), tab.pause()), (true, Some(10_000)));
    tab.wait();
    assert!(!tab.round().is_lesson());
    let mut tab = tab.reloaded();
    tab.act(Request::EndGame(tab.round().table.id()));
    tab.act(AppAction::Start);
    assert!(!tab.round().is_lesson());
}

#[test]
fn an_export_carries_the_open_picks_and_the_dice() {
    let mut tab = Tab::showdown(&["Sam", "Alex", "Bully"], 1);
    tab.pick(Pick::Jab(SEATS[1]));
    let mut other = Tab::new();
    other.act(InterfaceAction::OfferImport(Ok(Rc::new(stored::read(&tab.export()).unwrap()))));
    other.press(Control::Confirm);
    assert_eq!((other.round(), other.roster.next_game.mode()), (tab.round(), Mode::Showdown));
    tab.finish_showdown();
    other.finish_showdown();
    assert_eq!(other.export(), tab.export());
}

#[test]
fn the_hall_of_fame_counts_a_game_once_and_the_finale_waits_for_its_showing() {
    let mut deeds = [0; 2];
    for seed in 0..10 {
        let mut tab = Tab::showdown(&["Sam", "Alex", "Mo", "Bully"], seed);
        tab.finish_showdown();
        let won =
            tab.drawn.iter().find(|it| round_on(it).is_some_and(|it| it.table.winner().is_some()));
        assert_eq!(won.unwrap().screen.table().unwrap().winner(), None);

        let (tab, table) = (tab.reloaded(), &tab.round().table);
        assert_eq!(tab.records.hall_of_fame.players().len(), 3);
        for seat in SEATS {
            let name = table[seat].name().as_str();
            let row =
                tab.records.hall_of_fame.players().iter().find(|row| row.name == name).unwrap();
            let fates = table.rounds().filter_map(|round| round.fate(seat));
            let turned = fates.filter(|fate| fate.outcome == game_logic::Outcome::Turned).count();
            let (won, kills) = (table.winner() == Some(seat), table[seat].kills());
            assert_eq!(
                [row.played, row.won, row.kills, row.turned],
                [1, won.into(), kills.into(), turned as u32]
            );
            deeds = [deeds[0] + row.kills, deeds[1] + row.turned];
        }
    }
    assert!(!deeds.contains(&0), "barely tested: {deeds:?}");
}
