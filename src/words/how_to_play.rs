use game_logic::{Condition, Rules};

/// Headings with their paragraphs, for the rules in force.
pub fn sections(rules: Rules, stalemate_broken: bool) -> [(&'static str, String); 4] {
    let start = if rules.quick_game() {
        "This is a quick game: everyone starts with 50 health."
    } else {
        "Everyone starts with 100 health."
    };
    let weakest_zombie = match (rules.literal_zombies(), stalemate_broken) {
        (false, _) => ", at least x1.",
        (true, false) => ". By house rule, zombies need a kill before they can hurt.",
        (true, true) => ". The house rule left nobody able to do harm, so that is now at least x1.",
    };
    [
        (
            "Take turns to attack",
            "Tap a player, tap the big button, and pass the phone on. Attacking yourself forfeits the turn. The last one standing wins, alive or undead.".to_owned(),
        ),
        ("A hidden die decides", "It rolls 0 to 20. Under 10 is a miss; 10 or more takes that much health.".to_owned()),
        (
            "Health is secret",
            format!("{start} All you ever see is a condition word, and a plaster for each hit taken since the word last changed."),
        ),
        (
            "An overkill makes a zombie",
            format!("Knock someone below −10 and they rise again. A zombie plays on, never misses, and deals the roll times its kills{weakest_zombie}"),
        ),
    ]
}

pub fn health_range(rules: Rules, condition: Condition) -> String {
    match rules.living_range(condition).map(|range| range.into_inner()) {
        Some((low, high)) if low == high => high.to_string(),
        Some((low, high)) => format!("{low} to {high}"),
        None if condition == Condition::Zombie => "−11 to −100".to_owned(),
        None => "0 to −10, or below −100".to_owned(),
    }
}
