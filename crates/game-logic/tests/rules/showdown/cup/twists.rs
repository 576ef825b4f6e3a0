//! Each twist, and what falling and leaving do to it.

use super::{super::games::follow_and_reload_at_every_point, *};

fn winners(table: &Table) -> Vec<Seat> {
    table.view().winners().collect()
}

/// Partners at a table of four, A with D and B with C, whose A has died.
fn pairs_with_a_ghost() -> Table {
    let mut table = twisted(Partners, &seats(4));
    table.round(&[Counter, Jab(A), Jab(A)], &[5, 5]);
    table.round(&[Counter, Jab(A), Jab(A)], &[5, 5]);
    assert!(table.view().is_ghost(A));
    table
}

#[test]
fn an_impossible_setup_is_refused_when_made_and_when_read() {
    for (twist, standings, error) in [
        (None, vec![A], SetupError::PlayerCount(1)),
        (None, vec![A, A], SetupError::WrongStandings),
        (None, vec![A, C], SetupError::WrongStandings),
        (Some(Hunt), seats(2), SetupError::TooFewForTwist(Hunt)),
        (Some(Partners), seats(3), SetupError::TooFewForTwist(Partners)),
    ] {
        let bytes = postcard::to_allocvec(&(twist, &standings)).unwrap();
        assert!(postcard::from_bytes::<CupSetup>(&bytes).is_err());
        assert_eq!(CupSetup::new(twist, standings), Err(error));
    }
    let for_two = CupSetup::new(None, seats(2)).unwrap();
    let view = ShowdownView::in_cup(GameId::new(1), entrants(&[None; 3]), for_two);
    assert_eq!(view, Err(SetupError::WrongStandings));
}

#[test]
fn each_role_belongs_to_one_twist() {
    for twist in Twist::ALL {
        let table = twisted(twist, &[D, C, B, A]);
        let view = table.view();
        assert_eq!((view.twist(), view.bounty()), (Some(twist), (twist == Bounty).then_some(D)));
        assert_eq!(view.quarry(A), (twist == Hunt).then_some(B));
        assert_eq!(view.hunter(A), (twist == Hunt).then_some(D));
        assert_eq!(view.partner(A), (twist == Partners).then_some(D));
        assert_eq!(table.condition(A) == Condition::Zombie, twist == Undead);
    }
    assert_eq!(Table::new(4).view().cup(), None);
}

#[test]
fn the_undead_start_at_minus_11_with_no_kills() {
    for (last_roll, after) in [(9, Condition::Zombie), (10, Condition::Dead)] {
        let mut table = twisted(Undead, &seats(4));
        assert!(
            table.view().seats().iter().all(|it| (it.kills(), it.multiplier()) == (0, Some(1)))
        );
        table.round(&[Counter, Jab(A), Jab(A), Jab(A)], &[10, 10, last_roll]);
        assert_eq!(table.condition(A), after);
    }
}

#[test]
fn everyone_hunts_the_player_above_and_the_first_hunts_the_last() {
    let table = twisted(Hunt, &[B, D, A, C]);
    assert_eq!([B, D, A, C].map(|seat| table.view().quarry(seat)), [C, B, D, A].map(Some));
    assert_eq!([C, B, D, A].map(|seat| table.view().hunter(seat)), [B, D, A, C].map(Some));
}

#[test]
fn the_first_pairs_with_the_last_or_plays_alone_at_an_odd_table() {
    let partners = |standings: &[Seat]| -> Vec<_> {
        let table = twisted(Partners, standings);
        standings.iter().map(|&seat| table.view().partner(seat)).collect()
    };
    assert_eq!(partners(&[B, D, A, C]), [C, A, D, B].map(Some));
    assert_eq!(partners(&[E, B, D, A, C]), [None, Some(C), Some(A), Some(D), Some(B)]);
}

#[test]
fn nobody_aims_at_or_haunts_their_partner() {
    let mut table = pairs_with_a_ghost();
    for (seat, pick) in [(B, Jab(C)), (C, Smash(B)), (A, Guess(D, Move::Jab))] {
        assert_eq!(table.pick(seat, pick), Err(ShowdownError::BadPick(seat)));
    }
    assert!(table.view().targets(A).eq([B, C]) && table.view().targets(B).eq([D]));
}

#[test]
fn the_game_ends_when_one_pair_is_left_and_both_score_the_5() {
    let mut table = pairs_with_a_ghost();
    table.round(&[Guess(B, Move::Jab), Jab(D), Jab(D)], &[5, 5]);
    // This is A's second right guess, but the game is over.
    assert_eq!(table.round(&[Guess(B, Move::Jab), Jab(D), Jab(D)], &[5, 5]).risen, []);
    assert_eq!((table.view().winner(), winners(&table)), (Some(B), vec![B, C]));
    assert_eq!([A, B, C, D].map(|seat| table.view().points(seat)), [2, 9, 9, 0]);
    assert_eq!(table.view().finishing_order(), [B, C, D, A]);
}

#[test]
fn a_photo_finish_goes_to_its_winners_pair_alive_or_not() {
    let mut table = pairs_with_a_ghost();
    table.skip_to(9);
    table.round(&[NoGuess, Counter, Counter, Counter], &[20; 3]);
    let round = table.round(&[NoGuess, Counter, Counter, Counter], &[15, 15, 14]);
    assert_eq!((round.photo_finish, winners(&table)), (Some(D), vec![D, A]));
    assert_eq!(table.view().finishing_order(), [D, A, B, C]);
    assert_eq!(table.view().points(A), WIN_POINTS);
}

#[test]
fn a_partner_who_leaves_wins_nothing_and_the_other_plays_on_alone() {
    let mut table = twisted(Partners, &seats(4));
    for seat in [A, B] {
        table.game.leave(seat).unwrap();
    }
    assert_eq!((table.view().partner(D), winners(&table)), (Some(A), vec![]));
    table.game.leave(C).unwrap();
    assert_eq!((winners(&table), table.view().points(A)), (vec![D], 0));
}

#[test]
fn a_leaving_that_leaves_one_pair_ends_the_game() {
    let mut table = pairs_with_a_ghost();
    table.pick(B, Jab(D)).unwrap();
    table.game.leave(D).unwrap();
    assert_eq!(winners(&table), [B, C]);
}

#[test]
fn a_ghost_never_has_only_its_partner_to_haunt() {
    let mut table = pairs_with_a_ghost();
    table.game.leave(B).unwrap();
    assert!(table.view().targets(A).eq([C]));
    table.game.leave(C).unwrap();
    assert_eq!(winners(&table), [D, A]);
}

#[test]
fn a_bounty_or_quarry_who_leaves_is_not_replaced_and_past_reads_keep_their_worth() {
    for twist in [Bounty, Hunt] {
        let mut table = twisted(twist, &seats(3));
        table.round(&[Counter, Jab(A)], &[]);
        table.game.leave(A).unwrap();
        // The table is now too small to start a Hunt, but this one goes on.
        table.round(&[Counter, Jab(C)], &[]);
        let view = table.view();
        assert_eq!((view.twist(), view.prize(B), view.points(B)), (Some(twist), Some(A), 3));
    }
}

#[test]
fn open_picks_and_hidden_health_leave_no_trace_under_any_twist() {
    for twist in Twist::ALL {
        let [one, other] = [(1, Counter), (10, Smash(B))].map(|(roll, pick)| {
            let mut table = twisted(twist, &seats(4));
            table.round(&[Jab(B), Jab(A)], &[roll; 4]);
            table.pick(A, pick).unwrap();
            (table.view().clone(), format!("{:?}", table.game))
        });
        assert_eq!(one, other);
    }
}

#[test]
fn every_game_of_a_cup_can_be_followed_and_saved_at_every_point() {
    use Personality::{Avenger, Bully, Tactician};
    let table = [None, Some(Avenger), Some(Bully), None, Some(Tactician), None, None];
    for seed in 0..400 {
        let twist = Twist::ALL.get(seed as usize % 5).copied();
        let players = twist.map_or(2, Twist::fewest_players) + seed as usize % 4;
        let mut standings = seats(players);
        standings.rotate_left(seed as usize / 20 % players);
        let cup = CupSetup::new(twist, standings).unwrap();
        let sent = postcard::from_bytes(&postcard::to_allocvec(&cup).unwrap()).unwrap();
        let entrants = entrants(&table[..players]);
        let follower = ShowdownView::in_cup(GameId::new(1), entrants.clone(), sent).unwrap();
        follow_and_reload_at_every_point(seeded_in_cup(entrants, cup, seed), follower, seed);
    }
}
