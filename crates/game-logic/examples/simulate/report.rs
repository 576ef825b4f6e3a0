//! The two ways to print a result.

use crate::{contestant::Contestant, tally::Tally};

pub fn json(tally: &Tally) -> String {
    serde_json::json!({
        "games": tally.games,
        "mean_turns": tally.mean_turns(),
        "zombie_wins": tally.zombie_wins,
        "wins": tally.wins,
    })
    .to_string()
}

pub fn table(tally: &Tally, seats: &[Contestant]) -> String {
    const HEADING: &str = "Personality";
    let width = seats.iter().map(|seat| seat.to_string().len()).fold(HEADING.len(), usize::max);
    let mut lines = vec![format!("Seat  {HEADING:<width$}  {:>10}   Share (95% interval)", "Wins")];
    for ((seat, &wins), number) in seats.iter().zip(&tally.wins).zip(1..) {
        lines
            .push(format!("{number:>4}  {seat:<width$}  {wins:>10}  {}", share(wins, tally.games)));
    }
    lines.push(format!("\nGames        {:>7}", tally.games));
    lines.push(format!("Mean turns   {:>7.2}", tally.mean_turns()));
    lines.push(format!("Zombie wins  {}", share(tally.zombie_wins, tally.games)));
    lines.join("\n")
}

/// With Wilson's interval, which stays accurate for few games and for shares near 0 or 1.
fn share(count: u64, games: u64) -> String {
    const Z: f64 = 1.96;
    let (count, games) = (count as f64, games as f64);
    let middle = (count + Z * Z / 2.0) / (games + Z * Z);
    let margin = Z * (count * (games - count) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
    let [share, low, high] =
        [count / games, (middle - margin).max(0.0), middle + margin].map(|part| part * 100.0);
    format!("{share:>6.2}% ({low:.2} to {high:.2})")
}

#[cfg(test)]
mod tests {
    use game_logic::Personality;

    use super::*;

    fn tally() -> Tally {
        Tally { games: 100, turns: 2_450, zombie_wins: 0, wins: vec![50, 50] }
    }

    #[test]
    fn json_has_the_promised_fields() {
        assert_eq!(
            json(&tally()),
            r#"{"games":100,"mean_turns":24.5,"wins":[50,50],"zombie_wins":0}"#
        );
    }

    #[test]
    fn the_table_gives_shares_with_intervals() {
        let table = table(&tally(), &[Personality::Bully.into(), Personality::Avenger.into()]);
        assert!(
            table.contains("   2  Avenger              50   50.00% (40.38 to 59.62)"),
            "{table}"
        );
        assert!(table.contains("Zombie wins    0.00% (0.00 to 3.70)"), "{table}");
    }
}
