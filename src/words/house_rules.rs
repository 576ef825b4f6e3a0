use game_logic::Rules;

pub const QUICK_GAME: [&str; 2] = ["Quick game", "Everyone starts at half health."];
pub const LITERAL_ZOMBIES: [&str; 2] = ["Zombies need a kill before they can hurt", "Their roll is multiplied by their kills, even by 0."];

/// What a table of people takes over a turn, passing the phone included. A guess.
const SECONDS_A_TURN: usize = 6;

pub fn length(players: usize, rules: Rules) -> String {
    let turns = rough_turns(players, rules);
    let minutes = (turns * SECONDS_A_TURN).div_ceil(60);
    format!("About {turns} turns, or {minutes} minutes")
}

/// A straight line through the simulator's means, to the nearest 5.
fn rough_turns(players: usize, rules: Rules) -> usize {
    let tenths = match (rules.quick_game(), rules.literal_zombies()) {
        (false, false) => players * 153 - 45,
        (false, true) => players * 165 - 40,
        (true, false) => players * 88 - 30,
        (true, true) => players * 100 - 30,
    };
    (tenths + 25) / 50 * 5
}

#[cfg(test)]
mod tests {
    use game_logic::Personality;

    use super::*;
    use crate::state::tests::finished_game;

    #[test]
    fn the_rough_length_is_within_a_sixth_of_real_games() {
        const GAMES: u8 = 200;
        for (quick, literal) in [(false, false), (false, true), (true, false), (true, true)] {
            let rules = Rules::STANDARD.with_quick_game(quick).with_literal_zombies(literal);
            for players in [2, 4, 12, 30] {
                let turns = |seed| finished_game(&vec![Personality::Wildcard; players], rules, seed).view().turns_played();
                let mean = (0..GAMES).map(turns).sum::<u32>() as usize / usize::from(GAMES);
                let rough = rough_turns(players, rules);
                assert!(rough.abs_diff(mean) * 6 <= mean, "{players} players, {rules:?}: {rough} for {mean}");
            }
        }
    }
}
