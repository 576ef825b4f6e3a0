//! An evening at one browser: its lobby, the ladder, the Daily, imports and storage that fails.

use ::daily::Day;
use rand::RngExt;

use super::{
    audit::{Audit, Situation},
    choosing::Part,
    run::Run,
};
use crate::{testing::*, *};

const STEPS: usize = 2_000;
const PERSON: usize = 0;

pub fn play(seed: u64) -> Audit {
    let mut party = Party::new(u64::from(Day::FIRST.0) * DAY, seed);
    party.add(Tab::new());
    let mut run = Run::new(party, &[Part::Alone], seed);
    for _ in 0..STEPS {
        step(&mut run);
        run.hesitate();
    }
    run.audit
}

fn step(run: &mut Run) {
    let browser = run.tab(PERSON).browser().clone();
    match run.random.random_range(0..1_000) {
        0..10 => reload(run),
        10..20 => run.switch_tabs(PERSON),
        20..24 => run.close_second_tab(PERSON),
        24..29 => browser.set_full(true),
        29..50 => browser.set_full(false),
        50..52 => {
            browser.set("save", &format!("{{ {}", run.party.now()));
            let person = &run.people[PERSON];
            for phone in [person.front, person.back] {
                run.party.on(phone, Tab::follow_storage);
            }
        }
        52..70 => {
            run.strike_midnight();
            run.tap(PERSON, true);
        }
        _ => _ = run.tap(PERSON, true),
    }
}

/// Unless the page says that something is unsaved, a reload loses nothing.
fn reload(run: &mut Run) {
    let front = run.people[PERSON].front;
    let tab = &mut run.party.phones[front].tab;
    if tab.unsaved.is_none() && tab.room.is_none() {
        let kept = |export: String| {
            let Snapshot { referee, daily_tries, records, roster, .. } =
                stored::read(&export).unwrap();
            (referee, daily_tries, records, roster)
        };
        assert_eq!(kept(tab.reloaded().export()), kept(tab.export()));
    }
    run.audit.meet(Situation::UnsavedPlay, tab.unsaved.is_some());
    run.load(PERSON, run.tab(PERSON).reloaded_in_place());
}
