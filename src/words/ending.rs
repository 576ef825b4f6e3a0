//! The winner, the awards and the story.

use game_logic::{Condition, SeatView, Status, View};

use super::{Part, Sentence, count, is_you};
use crate::story::{self, Award, Feat, Spell, awards};

pub const NOBODY_FAMOUS: &str = "Nobody is famous yet. Finish a game, and its people appear here.";
pub const CHART: &str = "Everyone’s condition, from the first turn to the last.";
pub const COPIED: &str = "Copied. Paste it anywhere.";
pub const COPY_BY_HAND: &str =
    "This browser cannot share or copy it, so it is selected for you to copy.";

/// What follows the winner's name.
pub fn wins(winner: &SeatView) -> &'static str {
    if is_you(winner) { " win!" } else { " wins!" }
}

pub fn victory(winner: &SeatView) -> Sentence {
    Sentence::new(&["{}", wins(winner)].concat(), &[winner.into()])
}

pub fn verdict(view: &View, winner: &SeatView) -> String {
    let turns = count(view.turns_played(), "turn", "turns");
    let standing = if winner.status() == Status::Seated(Condition::Zombie) {
        "zombie shambling"
    } else {
        "one standing"
    };
    format!("The last {standing} after {turns}")
}

/// How and when a player's game ended.
pub fn fate(view: &View, seat: &SeatView) -> String {
    let turn = story::timeline(view, seat.seat()).last().map_or(0, |spell| spell.from);
    match seat.status() {
        _ if seat.is_in_play() => "winner".to_owned(),
        Status::Left => format!("left at turn {turn}"),
        Status::Seated(_) => format!("out at turn {turn}"),
    }
}

pub fn award_title(feat: Feat) -> &'static str {
    match feat {
        Feat::TurnsUndead => "Longest undead",
        Feat::Misses => "Most misses",
        Feat::TimesTargeted => "Most targeted",
        Feat::Kills => "Most kills",
        Feat::Forfeits => "Peacemaker",
        Feat::Dodges => "Slipperiest",
        Feat::Hits => "Sharpest aim",
    }
}

pub fn award_reason(award: &Award) -> String {
    let (one, many) = match award.feat {
        Feat::TurnsUndead => ("turn", "turns"),
        Feat::Misses => ("miss", "misses"),
        Feat::TimesTargeted => ("attack", "attacks"),
        Feat::Kills => ("kill", "kills"),
        Feat::Forfeits => ("forfeit", "forfeits"),
        Feat::Dodges => ("dodge", "dodges"),
        Feat::Hits => ("hit", "hits"),
    };
    count(award.count, one, many) + if award.is_tied { " (tied)" } else { "" }
}

/// One row of the chart, in words.
pub fn timeline(seat: &SeatView, spells: &[Spell]) -> Sentence {
    let mut text = "excellent at the start".to_owned();
    for spell in spells.iter().skip(1) {
        text += &format!(", {} at turn {}", spell.status.word(), spell.from);
    }
    Sentence::new("{}: {}.", &[seat.into(), Part::Text(text)])
}

/// The game as a message to send.
pub fn summary(view: &View, winner: &SeatView) -> String {
    let name = |seat| Sentence::new("{}", &[(&view[seat]).into()]);
    let mut text = format!("Last One Standing: {}\n{}.\n", victory(winner), verdict(view, winner));
    for (seat, place) in view.finishing_order().into_iter().zip(1_u32..) {
        let kills = count(view[seat].kills().into(), "kill", "kills");
        text += &format!("\n{place}. {}: {}, {kills}", name(seat), fate(view, &view[seat]));
    }
    text.push('\n');
    for award in awards(view) {
        text += &format!(
            "\n{}: {}, {}",
            award_title(award.feat),
            name(award.seat),
            award_reason(&award)
        );
    }
    text
}
