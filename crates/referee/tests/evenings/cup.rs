//! Whose points are whose, and how a Cup goes from game to game.

use game_logic::{showdown::*, *};
use referee::*;

use crate::support::*;

const NAMES: [&str; 4] = ["Ada", "Bo", "Cy", "Di"];

fn cup_of(players: usize, length: CupLength) -> Party {
    let next_game = NextGame::FOR_A_PARTY.with(Setting::Cup(Some(length)));
    let mut party = Party::around(Referee::new(EveningId(1), next_game), ROOM);
    NAMES[..players].iter().for_each(|name| _ = party.admit(name));
    party.start();
    party
}

impl Party {
    fn standings(&self) -> Standings {
        Standings::of(self.referee.evening(), self.referee.view().and_then(ByKind::showdown))
            .unwrap()
    }

    fn points(&self) -> Vec<(MemberId, u32)> {
        self.standings().rows.iter().map(|row| (row.member.id, row.score.points)).collect()
    }

    /// Ada reads Bo, and nobody else reads anyone.
    fn let_ada_read(&mut self) {
        self.play_round([Pick::Smash(B), Pick::Jab(C), Pick::Jab(B)]);
    }

    /// Everyone who is not with this seat leaves the game, and stays in the room.
    fn let_win(&mut self, winner: Seat) {
        while self.rounds().winner().is_none() {
            let other = self.rounds().targets(winner).next().unwrap();
            self.act(Action::Leave(other));
        }
    }

    /// Plays whole Cups until a game has this twist.
    fn reach(&mut self, twist: Twist) {
        while self.rounds().twist() != Some(twist) {
            self.let_win(A);
            self.start();
        }
    }
}

#[test]
fn points_add_up_over_the_games_and_the_last_has_a_champion() {
    let mut party = cup_of(3, CupLength::Three);
    party.let_ada_read();
    assert_eq!(party.points(), [(ADA, 1), (BO, 0), (CY, 0)]);
    party.let_win(C);
    assert_eq!(party.points(), [(CY, 5), (ADA, 1), (BO, 0)]);
    assert_eq!(party.standings().rows[0].earlier_row, 2);

    party.start();
    assert_eq!(party.rounds().cup().unwrap().standings(), [C, A, B]);
    party.let_win(A);
    assert!(party.standings().champions().is_empty());
    party.start();
    party.act(Action::Leave(A));
    let Some(Change::Finished(ending)) = party.act(Action::Leave(B)).pop() else { panic!() };
    assert_eq!(Vec::from_iter(ending.champions.iter().map(|it| it.id)), [CY]);
    assert_eq!(party.points(), [(CY, 10), (ADA, 6), (BO, 0)]);

    party.start();
    assert_eq!((party.standings().game_number(), party.rounds().twist()), (1, None));
    assert_eq!(party.points(), [(ADA, 0), (BO, 0), (CY, 0)]);
}

#[test]
fn a_substitute_scores_for_their_own_pick_and_the_clock_and_a_stand_in_for_nobody() {
    let mut party = cup_of(3, CupLength::Three);
    party.admit("Di");
    party.host(&party.give(A, DI));
    party.let_ada_read();
    assert_eq!(party.points(), [(DI, 1), (ADA, 0), (BO, 0), (CY, 0)]);

    party.act(Action::HandOver(B, BULLY));
    while party.rounds().winner().is_none() {
        party.time_up();
    }
    let view = party.rounds();
    let unowned: usize = view.rounds().skip(1).map(|round| view.reads(round).count()).sum();
    let reads: u32 = party.standings().cup.games[0].hauls.iter().map(|haul| haul.reads).sum();
    assert!(unowned > 3 && reads == 1, "{reads} of {unowned}");
}

#[test]
fn a_latecomer_starts_level_with_the_last_and_whoever_goes_keeps_their_points() {
    let mut party = cup_of(3, CupLength::Five);
    party.play_round([Pick::Smash(C), Pick::Smash(C), Pick::Jab(A)]);
    party.admit("Di");
    assert!(party.standings().row(DI).is_none());
    party.let_win(C);
    party.host(&Request::Remove(BO));
    let expected = [(CY, 5), (ADA, 1), (BO, 1), (DI, 1)];
    assert_eq!(party.points(), expected);
    party.start();
    assert_eq!((party.points(), party.rounds().seats().len()), (expected.to_vec(), 3));
    assert_eq!(party.admit("Bo"), BO);
}

#[test]
fn an_abandoned_game_scores_nothing_and_keeps_its_twist_while_that_fits() {
    let mut party = cup_of(3, CupLength::Five);
    party.reach(Twist::Hunt);
    let (before, number, id) =
        (party.points(), party.standings().game_number(), party.rounds().id());
    party.let_ada_read();
    assert_ne!(party.points(), before);
    assert_eq!(party.ask(Asker::Guest(BO), &Request::Replay(id)), Err(Declined::NotAllowed));
    party.host(&Request::Replay(id));
    assert_eq!(party.ask(Asker::Host, &Request::Replay(id)), Err(Declined::Late));
    assert_eq!((party.points(), party.rounds().twist()), (before, Some(Twist::Hunt)));

    party.host(&Request::Remove(CY));
    party.host(&Request::Replay(party.rounds().id()));
    assert_ne!(party.rounds().twist(), Some(Twist::Hunt));
    assert_eq!(party.standings().game_number(), number);
}

#[test]
fn a_table_of_one_keeps_its_cup_until_somebody_comes() {
    let mut party = cup_of(2, CupLength::Three);
    party.host(&Request::Remove(BO));
    let next = Request::Start { after: Some(party.rounds().id()) };
    assert_eq!(party.ask(Asker::Host, &next), Err(Declined::TooFewPlayers));
    party.admit("Cy");
    party.start();
    assert_eq!(party.standings().game_number(), 2);
}

#[test]
fn both_partners_win() {
    let mut party = cup_of(4, CupLength::Five);
    party.reach(Twist::Partners);
    let partner =
        party.referee.evening().holder(party.rounds().partner(A).unwrap()).unwrap().clone();
    party.let_win(A);
    let standings = party.standings();
    assert_eq!([ADA, partner.id].map(|id| standings.row(id).unwrap().gained), [5, 5]);
    assert_eq!(party.referee.evening().member(partner.id).unwrap().wins, partner.wins + 1);
}

#[test]
fn ending_early_leaves_the_finished_games_for_the_lobby_to_show_and_the_next_cup_starts_afresh() {
    let mut party = cup_of(3, CupLength::Three);
    party.let_win(B);
    party.start();
    party.let_ada_read();
    party.host(&Request::EndGame(party.rounds().id()));
    assert_eq!(party.points(), [(BO, 5), (ADA, 0), (CY, 0)]);
    party.start();
    assert_eq!(party.points(), [(ADA, 0), (BO, 0), (CY, 0)]);
}

#[test]
fn the_clock_waits_for_the_intro_unless_the_captain_skips_it() {
    let mut party = cup_of(3, CupLength::Three);
    let lead_in = |party: &Party| party.referee.situation(&party.venue).lead_in();
    assert_eq!(lead_in(&party), INTRO_MILLISECONDS + LESSON_MILLISECONDS);
    let skip = Request::SkipIntro(party.rounds().id());
    assert_eq!(party.ask(Asker::Guest(BO), &skip), Err(Declined::NotAllowed));
    party.ask(Asker::Captain(ADA), &skip).unwrap();
    assert_eq!(lead_in(&party), LESSON_MILLISECONDS);
    party.let_win(A);
    party.start();
    assert_eq!(lead_in(&party), INTRO_MILLISECONDS);
}
