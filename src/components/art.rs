//! Pictures, all drawn from the sprite in the page. They only decorate: the text says it all.

use app::RoundTable;
use game_logic::{
    Condition, Decay, Punch, Seat, SeatView, Status,
    showdown::{Move, Twist},
};
use referee::Character;
use yew::prelude::*;

use crate::words::names::status_key;

/// One symbol from the sprite.
pub fn picture(class: &'static str, id: &str) -> Html {
    html! { <svg {class} aria-hidden="true"><use href={format!("#{id}")} /></svg> }
}

pub fn icon(name: &str) -> Html {
    let is_directional =
        matches!(name, "door" | "help" | "skip" | "phone" | "log" | "chart" | "earlier" | "later");
    picture(if is_directional { "icon is-directional" } else { "icon" }, &format!("icon-{name}"))
}

pub fn punch_picture(class: &'static str, punch: Punch) -> Html {
    let id = match punch {
        Punch::Jab => "fx-jab",
        Punch::Haymaker => "fx-haymaker",
        Punch::Swing => "fx-glove",
    };
    picture(class, id)
}

pub fn move_picture(class: &'static str, named: Move) -> Html {
    let id = match named {
        Move::Jab => "fx-jab",
        Move::Smash => "fx-smash",
        Move::Counter => "fx-counter",
    };
    picture(class, id)
}

pub fn twist_picture(class: &'static str, twist: Option<Twist>) -> Html {
    let id = match twist {
        None => "cup",
        Some(Twist::Bounty) => "twist-bounty",
        Some(Twist::Undead) => "twist-undead",
        Some(Twist::Hunt) => "twist-hunt",
        Some(Twist::Partners) => "twist-partners",
    };
    picture(class, id)
}

/// It bursts from the middle of whatever holds it.
pub fn confetti(pieces: usize) -> Html {
    (0..pieces)
        .map(|piece| html! { <i class="confetti" style={format!("--piece:{piece}")} /> })
        .collect()
}

pub fn portrait(character: Character, condition: Condition) -> Html {
    drawn(character, status_key(Status::Seated(condition)), 0, false)
}

/// A figure of the cast in its first outfit, for explaining the rules.
pub fn figure(figure: usize, condition: Condition) -> Html {
    portrait(Character::new(figure, 0), condition)
}

/// What a Showdown can add to a seat's looks.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Guise {
    pub is_ghost: bool,
    /// As an opponent with a secret habit is.
    pub is_masked: bool,
}

impl Guise {
    pub fn of(table: &RoundTable, seat: Seat) -> Self {
        Self { is_ghost: table.is_ghost(seat), is_masked: table.is_masked(seat) }
    }
}

pub fn portrait_of(seat: &SeatView) -> Html {
    portrait_as(seat, Guise::default())
}

pub fn showdown_portrait(table: &RoundTable, seat: Seat) -> Html {
    portrait_as(&table[seat], Guise::of(table, seat))
}

/// The two conditions that span many hits show them, as far as the sprite has layers for.
pub fn portrait_as(seat: &SeatView, Guise { is_ghost, is_masked }: Guise) -> Html {
    let wear = match seat.status() {
        _ if let Some(decay) = seat.decay() => 2 * decay as u32,
        Status::Seated(Condition::Critical) => seat.hits_in_condition().min(3),
        Status::Seated(Condition::Zombie) => seat.hits_in_condition().div_ceil(2).min(4),
        _ => 0,
    };
    let look = if is_ghost { "ghost" } else { status_key(seat.status()) };
    drawn(Character::of(seat.entrant()), look, wear, is_masked)
}

/// A seat as it was, or might be.
pub fn portrait_in(seat: &SeatView, condition: Condition) -> Html {
    portrait(Character::of(seat.entrant()), condition)
}

/// The living forget their bruises; a zombie stays a zombie.
pub fn portrait_of_winner(seat: &SeatView) -> Html {
    if seat.multiplier().is_some() {
        portrait_of(seat)
    } else {
        smiling_portrait(Character::of(seat.entrant()))
    }
}

pub fn smiling_portrait(character: Character) -> Html {
    drawn(character, "winner", 0, false)
}

fn drawn(character: Character, look: &'static str, wear: u32, is_masked: bool) -> Html {
    let (figure, outfit) = (character.figure(), character.outfit());
    let mut parts = match look {
        "dead" => vec!["#headstone".to_owned(), format!("#relic-{figure}")],
        "left" => vec!["#signpost".to_owned(), format!("#relic-{figure}")],
        _ => vec![format!("#cast-{figure}"), format!("#outfit-{outfit}"), format!("#face-{look}")],
    };
    parts.extend((wear > 0).then(|| format!("#{look}-{wear}")));
    let has_face = !matches!(look, "dead" | "left");
    parts.extend((is_masked && has_face).then(|| "#mask".to_owned()));
    html! {
        <svg
            class="portrait"
            data-wear={(wear > 0).then(|| wear.to_string())}
            viewBox="0 0 100 100"
            aria-hidden="true"
            data-cast={figure.to_string()}
            data-outfit={outfit.to_string()}
            data-condition={look}
        >
            for href in parts {
                <use {href} />
            }
        </svg>
    }
}

/// A bar with one step for each of the living's words, or for each of a zombie's.
pub fn meter(seat: &SeatView) -> Html {
    html! {
        <span
            class="meter"
            data-condition={status_key(seat.status())}
            data-step={seat.decay().map(Decay::key)}
        />
    }
}
