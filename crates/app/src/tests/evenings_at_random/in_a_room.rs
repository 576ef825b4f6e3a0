//! An evening for a host and three guests.

use game_logic::{PublicView, showdown::CupLength};
use rand::{RngExt, seq::IndexedRandom};
use referee::{GameKind, Setting, Step};
use room::{Connection, Input};

use super::{
    audit::{Audit, Situation, whole_table},
    choosing::Part,
    run::{NAMES, Run},
};
use crate::{testing::*, *};

/// Each ends with a quiet network.
const SPELLS: usize = 4;
/// Some Cups get the time to reach their champion.
const CUP_SPELLS: usize = 24;
const STEPS_IN_A_SPELL: usize = 400;

/// Every other host is a television, every third begins with Showdown, most of those as a Cup, and in every fifth evening
/// nothing can be stored.
pub fn play(seed: u64) -> Audit {
    let mut party = Party::new(0, seed);
    let mut host = Tab::lobby(&[["Sam", ""][seed as usize % 2], ""]);
    host.act(LobbyAction::Set(Setting::QuickGame(true)));
    if seed.is_multiple_of(3) {
        host.act(LobbyAction::Set(Setting::Kind(GameKind::Showdown)));
        host.act(LobbyAction::Set(Setting::Cup(
            (!seed.is_multiple_of(12)).then_some(CupLength::Three),
        )));
    }
    party.add(host);
    party.act(HOST, AppAction::OpenRoom);
    NAMES[1..].iter().for_each(|name| _ = party.join(Tab::new(), name));
    party.phones.iter().for_each(|it| it.tab.browser().set_full(seed % 5 == 4));

    let mut run = Run::new(party, &[Part::Host, Part::Guest, Part::Guest, Part::Guest], seed);
    if seed % 12 == 6 {
        doze_through_a_cup(&mut run);
    }
    if seed.is_multiple_of(6) {
        doze_until_a_death(&mut run);
    }
    let spells = if seed % 12 == 3 { CUP_SPELLS } else { SPELLS };
    for _ in 0..spells {
        for _ in 0..STEPS_IN_A_SPELL {
            step(&mut run);
            run.hesitate();
        }
        calm_down(&mut run);
    }
    run.audit
}

/// Few twists are played to their end by a table of four otherwise.
fn doze_through_a_cup(run: &mut Run) {
    for _ in 0..CupLength::Three.games() {
        run.party.start(HOST);
        while run.tab(HOST).screen.is_game() {
            run.pass(5_000);
        }
    }
}

/// Few games last long enough for ghosts otherwise.
fn doze_until_a_death(run: &mut Run) {
    run.party.start(HOST);
    let is_whole = |table: &RoundTable| table.in_play().count() == table.seats().len();
    while is_whole(run.party[HOST].round_table()) {
        run.pass(5_000);
    }
}

fn step(run: &mut Run) {
    let who = run.random.random_range(0..NAMES.len());
    let (tab, is_full) = (run.tab(who), run.tab(who).browser().is_full());
    // One phone's game is not kept without storage, and the page says so.
    let (may_reload, has_spare) = (!is_full || tab.room.is_some(), tab.spare().is_some());
    let is_elsewhere = !matches!(tab.screen, Screen::Join(_) | Screen::OtherTab(_))
        && tab.room.as_ref().is_none_or(|room| room.code.to_string() != run.code);
    match run.random.random_range(0..1_000) {
        0..20 if may_reload => {
            run.audit.meet(Situation::ReloadFromSpare, has_spare);
            run.audit.meet(Situation::HostsReload, who == HOST);
            disturb(run, who);
            run.load(who, run.tab(who).reloaded_in_place());
        }
        20..27 => set_cut_off(run, who, true),
        27..57 => restore(run, who),
        57..67 => run.party.lag = *[0, 0, 0, 50, 400, 1_000].choose(&mut run.random).unwrap(),
        67..71 => run.party.loses_one_in = *[None, None, Some(11)].choose(&mut run.random).unwrap(),
        71..75 => run.pass(22_000),
        75..79 if who != HOST => {
            disturb(run, who);
            run.close_second_tab(who);
            run.load(who, Tab::new());
        }
        79..84 if !is_full => {
            disturb(run, who);
            run.switch_tabs(who);
        }
        84..87 if who == HOST => run.set_hidden(who, true),
        87..89 => run.strike_midnight(),
        600.. if who != HOST && is_elsewhere => {
            run.party.tap(run.people[who].front, JoinAction::OpenLink(run.code.clone()));
        }
        _ => tap(run, who),
    }
}

fn tap(run: &mut Run, who: usize) {
    let (lag, is_lossy) = (run.party.lag, run.party.loses_one_in.is_some());
    let is_cut_off = |who: usize| run.party.phones[who].is_cut_off;
    let (has_no_network, is_host_out) = (is_cut_off(who), is_cut_off(HOST));
    let is_quiet = who == HOST || (lag == 0 && !is_lossy && !is_host_out && agrees(run, who));
    if has_no_network {
        disturb(run, who);
    }
    let Some(control) = run.tap(who, is_quiet) else { return };
    let is_guests_move = who != HOST && matches!(control, Control::Attack(_) | Control::Throw(_));
    run.audit.meet(Situation::MoveInHostsOutage, is_guests_move && is_host_out);
    run.audit.meet(Situation::MoveForHiddenHost, is_guests_move && run.tab(HOST).is_hidden());
    run.audit.meet(
        Situation::CaptainsStart,
        control == Control::Start && run.tab(who).room.as_ref().is_some_and(|it| !it.is_host()),
    );
    run.audit.meet(Situation::TapWithNoNetwork, has_no_network);
    run.audit.meet(Situation::TapWithLag, lag == 1_000);
    run.audit.meet(Situation::TapWithLoss, is_lossy);
    if who == HOST && control == Control::OpenRoom {
        (run.code, run.audit.has_new_key) = (run.tab(HOST).status().code.to_string(), false);
        run.audit.meet(Situation::SecondRoom, true);
    }
}

/// This person's own connection is broken, if only for a moment.
fn disturb(run: &mut Run, who: usize) {
    run.audit.excuse(who, run.party.now());
}

fn set_cut_off(run: &mut Run, who: usize, is_cut_off: bool) {
    disturb(run, who);
    for phone in [run.people[who].front, run.people[who].back] {
        run.party.phones[phone].is_cut_off = is_cut_off;
    }
}

fn restore(run: &mut Run, who: usize) {
    if run.tab(who).is_hidden() {
        run.set_hidden(who, false);
    }
    if run.party.phones[who].is_cut_off {
        set_cut_off(run, who, false);
        run.party.on(run.people[who].front, |tab| tab.hear(Input::Wake));
    }
}

/// Computers and the clock play on, so the pages have a few moments to be caught agreeing.
fn calm_down(run: &mut Run) {
    (run.party.lag, run.party.loses_one_in) = (0, None);
    for who in 0..NAMES.len() {
        restore(run, who);
        if matches!(run.tab(who).screen, Screen::OtherTab(_)) {
            disturb(run, who);
            run.party.tap(run.people[who].front, RoomAction::TakeBack);
        }
        run.close_second_tab(who);
    }
    run.pass(12_000);
    for who in 1..NAMES.len() {
        let has_agreed = (0..20).any(|_| {
            run.pass(250);
            agrees(run, who)
        });
        assert!(
            has_agreed,
            "{:#?}\ndisagrees with the host's\n{:#?}",
            **run.tab(who),
            **run.tab(HOST)
        );
    }
    let has_guests = (1..NAMES.len()).any(|who| run.tab(who).screen.table().is_some());
    run.audit.meet(Situation::GameFollowedWithNewKey, run.audit.has_new_key && has_guests);
}

/// Whether a guest's page has all that the host's has, and nothing on its way.
fn agrees(run: &Run, who: usize) -> bool {
    let (host, guest) = (run.tab(HOST), run.tab(who));
    let game = |page: &Page| whole_table(page).map(|it| (it.id(), Step::all(it.borrowed())));
    let live = |code: String| host.room.as_ref().filter(|it| it.code.to_string() == code);
    match (&guest.screen, &guest.room) {
        (Screen::Join(JoinModel { form, .. }), _) => {
            matches!(
                form.progress,
                None | Some(JoinProgress::Admitted { .. } | JoinProgress::KeptWaiting)
            ) || live(form.code.clone()).is_none()
        }
        (_, Some(room)) if !room.is_host() => match live(room.code.to_string()) {
            Some(hosted) => {
                (room.connection, room.is_sending) == (Connection::Online, false)
                    && room.pending.is_empty()
                    && room.listing == hosted.listing
                    && game(guest) == game(host)
            }
            None => room.connection == Connection::HostAway,
        },
        _ => true,
    }
}
