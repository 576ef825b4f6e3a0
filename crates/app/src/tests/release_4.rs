//! What the fourth release stored.

use ::daily::{Day, Habit};
use game_logic::showdown::{Pick, Twist};
use room::Connection;

use super::*;

/// When the room's files were written.
const NOW: u64 = 56_000;

fn booted(files: &[&str]) -> Tab {
    let with = |browser: Browser, file: &&str| {
        browser.with(file.rsplit_once('-').unwrap().1, &fixture(&format!("release-4/{file}")))
    };
    Tab::boot(files.iter().fold(Browser::default(), with), NOW)
}

#[test]
fn a_cup_that_was_carried_on_opens_in_mid_round_and_its_old_host_stands_down() {
    let mut party = Party::new(NOW, 0);
    party.add(booted(&["old-host-save", "old-host-room"]));
    party.add(booted(&["host-save", "host-room"]));
    party.add(booted(&["guest-room"]));
    party.pass(10_000);
    for phone in [HOST, ALEX, MO] {
        let (room, table) = (party[phone].status(), party[phone].round_table());
        assert_eq!(room.code.to_string(), "JM76-KSNY-87PJ");
        assert_eq!((room.connection, room.is_host()), (Connection::Online, phone == ALEX));
        let standings = table.standings().unwrap();
        let leader = &standings.rows[0];
        assert_eq!((leader.member.entrant.name.as_str(), leader.score.points), ("Mo", 10));
        assert_eq!(standings.cup.recalled.len(), 1);
        assert_eq!((standings.game_number(), table.twist()), (2, Some(Twist::Undead)));
    }
    [HOST, ALEX].into_iter().for_each(|phone| party.pick(phone, Pick::Counter));
    assert_eq!(party[ALEX].last_picks(), [Pick::Counter; 3]);
}

#[test]
fn the_game_that_waited_behind_a_room_opens() {
    let save = stored::read(&fixture("release-4/host-save")).unwrap();
    assert_eq!(opened_with(save.waiting[0].clone()).seated(), [("Ida", None), ("Max", None)]);
}

#[test]
fn a_daily_opens_with_its_notes_and_the_day_before() {
    let save = booted(&["daily-save"]);
    assert_eq!((save.days_played(), save.round_table().daily()), (vec![20_825], Some(Day(20_826))));
    let Screen::Showdown(model) = &save.screen else { panic!("{:?}", save.screen.name()) };
    let case = &model.sheet.as_ref().unwrap().notebook.0[0];
    assert_eq!([&case.crossed, &case.wrong], [&[Habit::Clockwork], &[Habit::DoubleTake]]);
}
