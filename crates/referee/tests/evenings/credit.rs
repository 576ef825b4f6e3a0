//! Kills and wins go to whoever made the move, however the seat changed hands.

use game_logic::{Action, Phase, PublicView, Rules, Seat, showdown::Pick};
use rand::{Rng, RngExt, seq::IndexedRandom};
use referee::*;

use crate::support::*;

/// A game in which the test keeps its own account of who chose what.
struct Witness {
    party: Party,
    /// By member.
    kills: [u32; 6],
    /// By seat: who chose the move that has yet to land, and who chose the latest that did.
    choosers: [Option<MemberId>; 3],
    last_choosers: [Option<MemberId>; 3],
    /// By seat: whether a stand-in computer made its latest move.
    stood_in: [bool; 3],
    ending: Option<Ending>,
}

impl Witness {
    fn new(mode: Mode) -> Self {
        let mut party = Party::playing_at(mode, ROOM);
        ["Di", "Eve"].into_iter().for_each(|name| _ = party.admit(name));
        party.host(&Request::SetClock(MoveClock::Short));
        let (choosers, last_choosers) = ([None; 3], [None; 3]);
        Self { party, kills: [0; 6], choosers, last_choosers, stood_in: [false; 3], ending: None }
    }

    fn view(&self) -> AnyView<'_> {
        self.party.referee.view().unwrap()
    }

    fn player(&self, seat: Seat) -> MemberId {
        self.party.referee.evening().player(seat).unwrap().id
    }

    /// Most of what it tries is declined.
    fn do_anything(&mut self, random: &mut impl Rng) {
        let seat = *[A, B, C].choose(random).unwrap();
        let (anyone, player) = (MemberId(random.random_range(1..=5)), self.player(seat));
        let (party, target) = (&self.party, Seat::new((seat.index() as u16 + 1) % 3));
        let is_in_play = |seat: Seat| self.view().seats()[seat.index()].is_in_play();
        let target =
            [target, A, B, C].into_iter().find(|&it| it != seat && is_in_play(it)).unwrap();
        let (asker, request) = match (random.random_range(0..200), self.view()) {
            // Mostly somebody with a kill, whose credit has to outlast their going.
            (0..20, _) if self.kills[anyone.0 as usize] > 0 => {
                (Asker::Guest(anyone), Request::Remove(anyone))
            }
            (0, _) => (Asker::Guest(anyone), Request::Remove(anyone)),
            (1..30, _) => (Asker::Host, party.give(seat, anyone)),
            (30..40, _) => (Asker::Host, party.to(Action::HandOver(seat, BULLY))),
            (40..55, _) => (Asker::Guest(player), party.to(Action::TakeBack(seat))),
            (55..80, view) => (Asker::Host, Request::ComputerMove(view.moment())),
            (80..85, _) => {
                let changes = self.party.time_up();
                return self.watch(changes);
            }
            (_, ByKind::Turns(view)) if view.phase() != Phase::Turn(seat) => return,
            (_, ByKind::Turns(_)) => (Asker::Guest(player), party.to(Action::Attack(target))),
            (_, ByKind::Showdown(view)) => {
                let pick = if view.is_ghost(seat) { Pick::NoGuess } else { Pick::Smash(target) };
                (Asker::Guest(player), party.to_pick(seat, pick))
            }
        };
        let Ok(changes) = self.party.ask(asker, &request) else { return };
        if matches!(request, Request::Pick(..) | Request::Act(_, Action::Attack(_))) {
            self.choosers[seat.index()] = Some(player);
        }
        self.watch(changes);
    }

    fn watch(&mut self, changes: Vec<Change>) {
        use game_logic::showdown::ShowdownStep::{Left, Round};
        for change in changes {
            match change {
                Change::Played(ByKind::Turns(TurnStep { result: Some(_), .. })) => {
                    let turn = self.party.view().history().last().unwrap().turn().unwrap();
                    self.land(turn.attacker, turn.outcome.is_kill().into());
                }
                Change::Played(ByKind::Showdown(Round(_))) => {
                    let round = self.party.last_round().clone();
                    for (seat, _) in round.picks() {
                        let fallen = round.fates.iter().filter(|fate| fate.outcome.is_kill());
                        let own = fallen.filter(|it| round.hitters(it.seat).any(|by| by == seat));
                        self.land(seat, own.count() as u32);
                    }
                    self.choosers = [None; 3];
                }
                Change::Played(ByKind::Showdown(Left(_, handed_back))) => {
                    handed_back.iter().for_each(|seat| self.choosers[seat.index()] = None);
                }
                Change::Finished(ending) => self.ending = Some(ending),
                _ => {}
            }
        }
    }

    fn land(&mut self, seat: Seat, kills: u32) {
        let (at, chooser) = (seat.index(), self.choosers[seat.index()].take());
        self.stood_in[at] = chooser.is_none() && self.view().seats()[at].is_handed_over();
        if let Some(id) = chooser {
            self.kills[id.0 as usize] += kills;
            self.last_choosers[at] = chooser;
        }
    }
}

#[test]
fn credit_follows_each_move_through_substitutes_computers_and_dozing() {
    let quick = Mode::from(Rules::STANDARD.with_quick_game(true));
    for mode in [quick, Mode::Showdown] {
        let mut seen = [0; 4];
        for number in 0..150 {
            let (mut it, random) = (Witness::new(mode), &mut random(number));
            while it.ending.is_none() {
                it.do_anything(random);
            }
            let (ending, seat) = (it.ending.clone().unwrap(), it.view().winner().unwrap());
            let mut kills = [0; 6];
            ending.people.iter().for_each(|(who, deeds)| kills[who.id.0 as usize] = deeds.kills);
            assert_eq!(kills, it.kills, "game {number}");

            let last = it.last_choosers[seat.index()];
            let winner = match it.view().seats()[seat.index()].is_handed_over() {
                true => last.filter(|_| !it.stood_in[seat.index()]),
                false => last.or(Some(it.player(seat))),
            };
            assert_eq!(ending.winners, Vec::from_iter(winner), "game {number}");
            let score = it.party.referee.evening().score();
            assert_eq!(Vec::from_iter(score.iter().map(|it| it.id)), Vec::from_iter(winner));

            let has = [
                kills[4] + kills[5] > 0,
                winner >= Some(DI),
                winner.is_none(),
                ending.people.iter().any(|(who, deeds)| !who.is_listed && deeds.kills > 0),
            ];
            seen.iter_mut().zip(has).for_each(|(games, has)| *games += u32::from(has));
        }
        assert!(seen.iter().all(|&games| games >= 3), "barely tested: {seen:?}");
    }
}

/// Di plays Ada's seat, and has made its only move.
fn after_a_substitutes_move() -> Party {
    let mut party = Party::playing(ROOM);
    party.admit("Di");
    party.host(&party.give(A, DI));
    party.ask(Asker::Guest(DI), &party.to(Action::Attack(B))).unwrap();
    party
}

#[test]
fn a_substitute_who_leaves_the_room_keeps_the_win_until_the_holder_moves() {
    for (has_moved, winner) in [(false, "Di"), (true, "Ada")] {
        let mut party = after_a_substitutes_move();
        party.ask(Asker::Guest(DI), &Request::Remove(DI)).unwrap();
        if has_moved {
            [C, B, C].into_iter().for_each(|target| _ = party.act(Action::Attack(target)));
        }
        party.win(A);
        party.start();
        assert_eq!(party.score(), [(winner, 1)]);
    }
}

#[test]
fn a_stand_in_takes_the_win_away_only_by_moving() {
    for (has_moved, winner) in [(false, Some(DI)), (true, None)] {
        let mut party = after_a_substitutes_move();
        party.act(Action::HandOver(A, BULLY));
        if has_moved {
            [C, B].into_iter().for_each(|target| _ = party.act(Action::Attack(target)));
            party.host(&Request::ComputerMove(party.view().moment()));
        }
        assert_eq!(party.win(A), winner);
    }
}

#[test]
fn a_finished_game_stays_whose_it_was_when_its_substitute_leaves() {
    let mut party = Party::playing(ROOM);
    party.admit("Di");
    party.host(&party.give(A, DI));
    assert_eq!(party.win(A), Some(DI));
    party.host(&Request::Remove(DI));
    let (evening, view) = (party.referee.evening(), party.referee.view().unwrap());
    assert_eq!(Ending::of(evening, view).winners, [DI]);
    assert_eq!(evening.substitute(A).map(|it| it.id), Some(DI));
}
