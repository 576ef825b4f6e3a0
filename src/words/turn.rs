//! Whose turn it is, and what they can do.

use game_logic::{Personality, Seat, SeatView, View};

use super::Sentence;

pub fn heading(acting: &SeatView) -> Sentence {
    Sentence::about(acting, ["{}’s turn", "Your turn"], &[])
}

pub fn next_up(next: &SeatView) -> Sentence {
    Sentence::new("Next: {}", &[next.into()])
}

/// What pressing the attack button would do.
pub fn commitment(view: &View, acting: Seat, target: Option<Seat>) -> Sentence {
    let attacker = &view[acting];
    match target {
        _ if attacker.computer().is_some() => {
            Sentence::about(attacker, ["{} is choosing…", "The computer is choosing…"], &[])
        }
        None => Sentence::new("Tap a player to attack", &[]),
        Some(target) if target == acting => {
            Sentence::about(attacker, ["{} forfeits the turn", "You forfeit the turn"], &[])
        }
        Some(target) => {
            Sentence::about(attacker, ["{} attacks {}", "You attack {}"], &[(&view[target]).into()])
        }
    }
}

pub fn skip_to(person: Option<&SeatView>) -> Sentence {
    match person {
        Some(person) => Sentence::about(person, ["Skip to {}", "Skip to my turn"], &[]),
        None => Sentence::new("Skip to the end", &[]),
    }
}

pub fn recap(person: Option<&SeatView>) -> Sentence {
    match person {
        Some(person) => {
            Sentence::about(person, ["Since {} last played", "Since your last turn"], &[])
        }
        None => Sentence::new("This round", &[]),
    }
}

pub fn personality(personality: Personality) -> String {
    format!("{personality}: {}", personality.description())
}
