use game_logic::Rules;

pub const QUICK_GAME: [&str; 2] = ["Quick game", "Everyone starts at half health."];
pub const LITERAL_ZOMBIES: [&str; 2] = [
    "Zombies need a kill before they can hurt",
    "Their roll is multiplied by their kills, even by 0.",
];

/// What a table of people takes over a turn, passing the phone included. A guess.
const SECONDS_A_TURN: usize = 6;

pub fn length(players: usize, rules: Rules) -> String {
    let turns = rough_turns(players, rules);
    let minutes = (turns * SECONDS_A_TURN).div_ceil(60);
    format!("About {turns} turns, or {minutes} minutes")
}

/// A straight line through the simulator's means, rounded so as not to look exact.
fn rough_turns(players: usize, rules: Rules) -> usize {
    let tenths = match (rules.quick_game(), rules.literal_zombies()) {
        (false, false) => players * 156 - 55,
        (false, true) => players * 176 - 55,
        (true, false) => players * 93 - 50,
        (true, true) => players * 113 - 50,
    };
    if tenths < 200 { tenths / 10 } else { (tenths + 25) / 50 * 5 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::{
        Action, Edit,
        tests::{Tab, deal},
    };

    fn mean_turns(players: usize, rules: Rules) -> usize {
        const GAMES: u8 = 250;
        let names: Vec<_> = (0..players).map(|number| format!("Wildcard {number}")).collect();
        let mut tab = Tab::lobby(&names.iter().map(String::as_str).collect::<Vec<_>>());
        tab.edit(Edit::Rules(rules));
        let turns = |seed| {
            for action in [Action::NewGame, Action::Start(deal(seed)), Action::Skip] {
                tab.act(action);
            }
            tab.play_to_the_end();
            tab.table().turns_played() as usize
        };
        (0..GAMES).map(turns).sum::<usize>() / usize::from(GAMES)
    }

    #[test]
    fn the_rough_length_is_within_a_sixth_of_real_games() {
        for (quick, literal) in [(false, false), (false, true), (true, false), (true, true)] {
            let rules = Rules::STANDARD.with_quick_game(quick).with_literal_zombies(literal);
            for players in [2, 4, 12, 30] {
                let (rough, mean) = (rough_turns(players, rules), mean_turns(players, rules));
                assert!(
                    rough.abs_diff(mean) * 6 <= mean,
                    "{players}, {rules:?}: {rough} for {mean}"
                );
            }
        }
    }
}
