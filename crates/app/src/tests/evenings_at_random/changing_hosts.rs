//! An evening whose network keeps splitting, so that rooms are carried on on either side.

use std::collections::{BTreeMap, HashMap};

use game_logic::{Action, GameId, PublicView, showdown::CupLength};
use rand::{Rng, RngExt, seq::IndexedRandom};
use referee::{CupId, GameKind, Request, Setting, Standings};
use room::{Connection, Input};

use super::{
    audit::{Audit, Situation},
    run::NAMES,
};
use crate::{testing::*, *};

const SPELLS: usize = 3;
const STEPS_IN_A_SPELL: usize = 40;

struct Run {
    party: Party,
    code: String,
    /// The winners of each game whose end any page has shown.
    finished: HashMap<GameId, Vec<String>>,
    /// What each of those that was part of a Cup added to it, by name.
    points: HashMap<GameId, (CupId, Vec<(String, u32)>)>,
    audit: Audit,
}

/// Every other host is a television, and every third plays Cups.
pub fn play(seed: u64) -> Audit {
    let mut host = Tab::lobby(&[["Sam", ""][seed as usize % 2], ""]);
    let is_cup = seed.is_multiple_of(3);
    host.act(LobbyAction::Set(Setting::Kind(if is_cup {
        GameKind::Showdown
    } else {
        GameKind::Classic
    })));
    host.act(LobbyAction::Set(Setting::Cup(is_cup.then_some(CupLength::Three))));
    let mut party = Party::new(0, seed);
    party.add(host);
    party.act(HOST, AppAction::OpenRoom);
    NAMES[1..].iter().for_each(|name| _ = party.join(Tab::new(), name));

    let (code, random) = (party.code(), &mut random(seed));
    let mut run = Run {
        party,
        code,
        finished: HashMap::new(),
        points: HashMap::new(),
        audit: Audit::default(),
    };
    for _ in 0..SPELLS {
        (0..STEPS_IN_A_SPELL).for_each(|_| run.step(random));
        run.heal();
        if random.random_ratio(1, 3) {
            run.hand_over();
        }
    }
    run.audit
}

impl Run {
    fn step(&mut self, random: &mut dyn Rng) {
        let phone = random.random_range(0..NAMES.len());
        match random.random_range(0..100) {
            0..12 => {
                self.party.phones.iter_mut().for_each(|it| it.side = random.random_range(0..3));
            }
            12..16 => self.party.phones.iter_mut().for_each(|it| it.side = 0),
            16..22 => self.party.reload(phone),
            22..26 => self.party.lag = *[0, 50, 1_000].choose(random).unwrap(),
            26..30 => self.party.loses_one_in = *[None, Some(11)].choose(random).unwrap(),
            30..42 => self.party.pass(32_000),
            _ if self.party[phone].is_offered(Control::CarryOn) => {
                self.press(phone, Control::CarryOn);
            }
            _ => self.play_on(*self.hosts().choose(random).expect("a room has a host"), random),
        }
        self.audit.meet(Situation::TwoHosts, self.hosts().len() > 1);
        self.note_finished_games();
    }

    /// Games are won by forfeit, which is quick.
    fn play_on(&mut self, host: usize, random: &mut dyn Rng) {
        match self.party[host].screen.table().filter(|table| table.winner().is_none()) {
            Some(table) => {
                let seats: Vec<_> = table.seats().iter().filter(|it| it.is_in_play()).collect();
                let leave = Action::Leave(seats.choose(random).unwrap().seat());
                self.party.act(host, Request::Act(table.moment(), leave));
            }
            None => self.party.start(host),
        }
    }

    fn press(&mut self, phone: usize, control: Control) {
        self.audit.taken.insert(control.into());
        self.party.press(phone, control);
    }

    fn hosts(&self) -> Vec<usize> {
        let is_host =
            |&phone: &usize| self.party[phone].room.as_ref().is_some_and(|it| it.is_host());
        (0..NAMES.len()).filter(is_host).collect()
    }

    fn note_finished_games(&mut self) {
        for (_, page) in self.party.drawn.drain(..) {
            if let Some(table) = page.screen.table().filter(|table| table.winner().is_some()) {
                let name = |seat: &game_logic::Seat| {
                    table.seats()[seat.index()].name().as_str().to_owned()
                };
                self.finished.insert(table.id(), table.winners().iter().map(name).collect());
                if let Some(Standings { cup, rows, .. }) = table.standings() {
                    let gains = rows
                        .iter()
                        .map(|it| (it.member.entrant.name.as_str().to_owned(), it.gained));
                    self.points.insert(table.id(), (cup.id, gains.collect()));
                }
            }
        }
        self.party.phones.iter_mut().for_each(|phone| phone.effects.clear());
    }

    /// The host goes, and comes back by the link.
    fn hand_over(&mut self) {
        let host = self.hosts()[0];
        self.party.act(host, InterfaceAction::Open(Dialog::Depart));
        let offers = self.party[host].offers();
        let offer = offers.iter().find(|it| matches!(it.control, Control::HandRoomOver(_)));
        let control = offer.expect("a guest to hand over to").control;
        self.press(host, control);
        self.party.pass(3_000);
        assert!(self.party[host].room.is_none());
        self.party.knock(host, &self.code, NAMES[host]);
        self.heal();
    }

    fn heal(&mut self) {
        (self.party.lag, self.party.loses_one_in) = (0, None);
        for phone in 0..NAMES.len() {
            self.party.phones[phone].side = 0;
            self.party.on(phone, |tab| tab.hear(Input::Wake));
        }
        self.party.pass(30_000);
        self.note_finished_games();

        let [host] = self.hosts()[..] else { panic!("these are hosts: {:?}", self.hosts()) };
        let (hosted, game) =
            (self.party[host].status(), |page: &Page| page.screen.table().map(|it| it.id()));
        for Phone { tab, .. } in &self.party.phones {
            let room = tab.room.as_ref().unwrap_or_else(|| panic!("out of the room: {:#?}", **tab));
            assert_eq!(
                (room.code.to_string(), room.connection),
                (self.code.clone(), Connection::Online)
            );
            assert_eq!((&room.listing, game(tab)), (&hosted.listing, game(&self.party[host])));
        }

        let evening = &hosted.listing.evening;
        let mut wins = BTreeMap::new();
        self.finished
            .values()
            .flatten()
            .for_each(|name| *wins.entry(name.as_str()).or_default() += 1);
        let winners = evening.members.iter().filter(|it| it.wins > 0);
        let score: BTreeMap<_, _> = winners.map(|it| (it.entrant.name.as_str(), it.wins)).collect();
        assert_eq!((evening.games as usize, score), (self.finished.len(), wins));
        if let Some(table) = self.party[host].screen.table()
            && let Some(standings) = table.standings()
        {
            let finished = standings.game_number() - usize::from(table.winner().is_none());
            self.check_points(&standings, finished);
        }
    }

    /// A Cup with no champion yet has the points of all its games, whoever hosted them.
    fn check_points(&mut self, Standings { cup, rows, is_final }: &Standings, finished: usize) {
        self.audit.meet(Situation::RecalledPoints, !cup.recalled.is_empty());
        let games = self.points.values().filter(|(id, _)| *id == cup.id);
        for member in rows.iter().map(|row| &row.member).filter(|_| !is_final) {
            let gains = games.clone().flat_map(|(_, gains)| gains);
            let shown =
                gains.filter(|(name, _)| name == member.entrant.name.as_str()).map(|it| it.1);
            let counted = cup.hauls(finished, member.id).map(|it| it.points);
            assert_eq!(counted.sum::<u32>(), shown.sum::<u32>(), "{member:?} in {cup:?}");
        }
    }
}
