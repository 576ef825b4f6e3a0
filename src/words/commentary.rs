//! What just happened: the plain facts, and a remark to go with them.

use game_logic::{Condition, Event, Outcome, Turn, View};

use super::{Part, Sentence};

pub const OPENING: &str = "Everyone is excellent. That will not last.";
pub const FIRST_HINT: &str = "Health is secret: you only ever see a word.";
pub const EMPTY_LOG: &str = "Nothing has happened yet. Somebody has to start it.";
pub const STALEMATE_BROKEN: &str =
    "Nobody left could do any harm, so every zombie now hits at least x1.";

/// Who did what to whom, and the condition that it left.
pub fn facts(view: &View, event: &Event) -> Sentence {
    match *event {
        Event::Turn(turn) => {
            let fills = [
                (&view[turn.attacker]).into(),
                (&view[turn.target]).into(),
                Part::Condition(turn.after),
            ];
            Sentence::new(template(&turn), &fills)
        }
        Event::Left(seat) => Sentence::new("{} left the game.", &[(&view[seat]).into()]),
        Event::HandedOver(seat, personality) => Sentence::new(
            "{} handed over to a computer player: the {}.",
            &[(&view[seat]).into(), Part::Text(personality.name().to_owned())],
        ),
    }
}

/// In the past tense, which agrees with any name, "You" included.
fn template(turn: &Turn) -> &'static str {
    let is_zombie = turn.after == Condition::Zombie;
    let is_harmless = turn.multiplier == Some(0) || turn.after == Condition::Excellent;
    match turn.outcome {
        Outcome::Forfeit => "{} forfeited the turn.",
        Outcome::Miss if is_zombie => "{} missed {}: still a {}.",
        Outcome::Miss => "{} missed {}: still {}.",
        Outcome::Hit if is_zombie && is_harmless => "{} hit {}: no harm done, still a {}.",
        Outcome::Hit if is_zombie => "{} hit {}: hurt, but still a {}.",
        Outcome::Hit if is_harmless => "{} hit {}: no harm done, still {}.",
        Outcome::Hit if turn.after == turn.before => "{} hit {}: hurt, but still {}.",
        Outcome::Hit => "{} hit {}: now {}.",
        Outcome::Killed => "{} killed {}: {}, and out of the game.",
        Outcome::Turned => "{} hit {} too hard: now a {}, and still playing!",
        Outcome::Destroyed => "{} destroyed {}: {}, and out of the game.",
    }
}

/// Each list is worked through in order, so a line comes back only after all the others. The
/// names pick the starting line, so that another table hears another.
pub fn remark(view: &View, turn: &Turn) -> &'static str {
    let lines = remarks(turn);
    // Looking back no further keeps a long game as quick as a short one.
    const MEMORY: u32 = 256;
    let recent = view.turns().rev().take((turn.number % MEMORY) as usize);
    let told = recent.filter(|other| remarks(other)[0] == lines[0]).count();
    let table: usize = view.seats().iter().map(|seat| seat.name().as_str().len()).sum();
    let opening =
        view.turns().next().map_or(0, |first| first.attacker.index() * 3 + first.target.index());
    lines[(table + opening + told) % lines.len()]
}

fn remarks(turn: &Turn) -> &'static [&'static str] {
    match turn.outcome {
        Outcome::Forfeit => &[
            "A bold strategy.",
            "Peace breaks out, briefly.",
            "Time for a little sit-down.",
            "The crowd asks for a refund.",
        ],
        Outcome::Miss => &[
            "The air never saw it coming.",
            "A lovely breeze, though.",
            "That was a warning shot. Apparently.",
            "Somewhere, a moth ducks.",
            "Full marks for enthusiasm.",
            "So close to being close.",
            "The moon was in their eyes.",
            "Let us call that a wave.",
            "A nearby hedge is badly shaken.",
            "It looked better in rehearsal.",
            "An owl laughs.",
            "The floor has been taught a lesson.",
            "Nobody saw that. Everybody saw that.",
        ],
        Outcome::Hit if turn.multiplier == Some(0) => &[
            "This zombie needs a kill before it can hurt.",
            "No kills, no teeth. It was more of a hug.",
        ],
        Outcome::Hit if turn.after == Condition::Zombie => &[
            "Something fell off. It was not important.",
            "Zombies take a lot of persuading.",
            "A groan, but it always does that.",
            "Nothing that string cannot fix.",
            "It has been through worse. Once.",
            "An ear rolls under the sofa.",
            "Rude, even to the undead.",
        ],
        Outcome::Hit if turn.multiplier.is_some() => &[
            "Zombies never miss.",
            "Just a nibble.",
            "Slow, smelly and accurate.",
            "No table manners at all.",
            "Cold hands, firm grip.",
            "It only wanted to pick their brains.",
            "Dinner is served.",
        ],
        Outcome::Hit if turn.after == turn.before => &[
            "Another plaster, please.",
            "Held together by pure spite.",
            "It all adds up.",
            "Putting a brave face on it.",
            "More bandage than player by now.",
            "That wobble is new.",
            "The gravedigger checks his watch.",
        ],
        Outcome::Hit if turn.after == Condition::Critical => &[
            "Nobody start a long book.",
            "Look at all the pretty stars.",
            "The vultures have booked a table.",
        ],
        Outcome::Hit => &[
            "Bonk!",
            "That will leave a mark.",
            "Right in the dignity.",
            "A friendship is tested.",
            "Wallop!",
            "They heard that next door.",
            "This will be remembered.",
            "It is an awkward ride home now.",
            "Thwack, and indeed pow.",
            "Nothing personal. Well, a bit.",
            "One birthday card fewer.",
        ],
        Outcome::Killed => &[
            "Gone to fetch the snacks.",
            "Promoted to spectator.",
            "The daisies say hello.",
            "A lovely headstone, at least.",
            "Survived by their hat.",
        ],
        Outcome::Turned => &[
            "Zombies never miss, and kills make them stronger.",
            "Back, green, and never missing again.",
            "Death did not take. Zombies never miss!",
        ],
        Outcome::Destroyed => &[
            "And this time, stay down.",
            "Somebody fetch a dustpan.",
            "Rest in pieces.",
            "No encore.",
        ],
    }
}
