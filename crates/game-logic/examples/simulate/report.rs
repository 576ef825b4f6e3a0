//! The two ways to print a result.

use serde_json::json;

use crate::tally::Tally;

/// Which figures a report has, besides those of every run.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    pub showdown: bool,
    pub choices: bool,
}

pub fn json(tally: &Tally, extras: Extras) -> String {
    let mut object =
        json!({ "games": tally.games, "zombie_wins": tally.zombie_wins, "wins": tally.wins });
    object[if extras.showdown { "mean_rounds" } else { "mean_turns" }] = json!(tally.mean_steps());
    if extras.showdown {
        object["photo_finishes"] = json!(tally.photo_finishes);
        object["risings"] = json!(tally.risings);
    }
    if extras.choices {
        object["choice_share"] = json!(tally.share_of_steps(tally.choices));
        object["ghost_share"] = json!(tally.share_of_steps(tally.guesses));
    }
    object.to_string()
}

pub fn table(tally: &Tally, seats: &[String], extras: Extras) -> String {
    const HEADING: &str = "Personality";
    let width = seats.iter().map(String::len).fold(HEADING.len(), usize::max);
    let mut lines = vec![format!("Seat  {HEADING:<width$}  {:>10}   Share (95% interval)", "Wins")];
    for ((seat, &wins), number) in seats.iter().zip(&tally.wins).zip(1..) {
        lines
            .push(format!("{number:>4}  {seat:<width$}  {wins:>10}  {}", share(wins, tally.games)));
    }
    lines.push(format!("\nGames        {:>7}", tally.games));
    let steps = if extras.showdown { "rounds" } else { "turns" };
    lines.push(format!("Mean {steps:<6}  {:>7.2}", tally.mean_steps()));
    lines.push(format!("Zombie wins  {}", share(tally.zombie_wins, tally.games)));
    if extras.showdown {
        lines.push(format!("Photo finish {}", share(tally.photo_finishes, tally.games)));
        lines.push(format!("Mean risings {:>7.3}", tally.risings as f64 / tally.games as f64));
    }
    if extras.choices {
        for (label, count) in [("Has a choice", tally.choices), ("As a ghost  ", tally.guesses)] {
            lines.push(format!("{label} {:>6.2}% of {steps}", 100.0 * tally.share_of_steps(count)));
        }
    }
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
    use super::*;

    fn tally() -> Tally {
        Tally { games: 100, steps: 2_450, risings: 7, wins: vec![50, 50], ..Tally::default() }
    }

    #[test]
    fn json_has_the_promised_fields() {
        assert_eq!(
            json(&tally(), Extras::default()),
            r#"{"games":100,"mean_turns":24.5,"wins":[50,50],"zombie_wins":0}"#
        );
        assert_eq!(
            json(&tally(), Extras { showdown: true, choices: false }),
            r#"{"games":100,"mean_rounds":24.5,"photo_finishes":0,"risings":7,"wins":[50,50],"zombie_wins":0}"#
        );
    }

    #[test]
    fn the_table_gives_shares_with_intervals() {
        let table = table(&tally(), &["Bully".into(), "Avenger".into()], Extras::default());
        assert!(
            table.contains("   2  Avenger              50   50.00% (40.38 to 59.62)"),
            "{table}"
        );
        assert!(table.contains("Zombie wins    0.00% (0.00 to 3.70)"), "{table}");
    }
}
