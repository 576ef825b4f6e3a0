//! The two ways to print a result.

use serde_json::json;

use crate::tally::Tally;

/// What a run's games are.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Played {
    #[default]
    Turns,
    Showdowns,
    Cups,
}

/// Which figures a report has, besides those of every run.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    pub played: Played,
    pub choices: bool,
}

impl Extras {
    fn has_rounds(self) -> bool {
        self.played != Played::Turns
    }
}

pub fn json(tally: &Tally, extras: Extras) -> String {
    let mut object =
        json!({ "games": tally.games, "zombie_wins": tally.zombie_wins, "wins": tally.wins });
    object[if extras.has_rounds() { "mean_rounds" } else { "mean_turns" }] =
        json!(tally.mean_steps());
    if extras.has_rounds() {
        object["photo_finishes"] = json!(tally.photo_finishes);
        object["risings"] = json!(tally.risings);
        object["mean_points"] = json!(tally.mean_points());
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
    let points_column =
        |text: String| if extras.has_rounds() { format!("  {text:>11}") } else { String::new() };
    let points = points_column("Mean points".to_owned());
    let mut lines =
        vec![format!("Seat  {HEADING:<width$}{points}  {:>10}   Share (95% interval)", "Wins")];
    for (at, (seat, points)) in seats.iter().zip(tally.mean_points()).enumerate() {
        let (wins, points) = (tally.wins[at], points_column(format!("{points:.2}")));
        let share = share(wins, tally.games);
        lines.push(format!("{:>4}  {seat:<width$}{points}  {wins:>10}  {share}", at + 1));
    }
    lines.push(String::new());
    if extras.played == Played::Cups {
        lines.push(format!("Cups         {:>7}", tally.games));
    }
    let games = if extras.has_rounds() { tally.showdowns } else { tally.games };
    lines.push(format!("Games        {games:>7}"));
    let steps = if extras.has_rounds() { "rounds" } else { "turns" };
    lines.push(format!("Mean {steps:<6}  {:>7.2}", tally.mean_steps()));
    lines.push(format!("Zombie wins  {}", share(tally.zombie_wins, games)));
    if extras.has_rounds() {
        lines.push(format!("Photo finish {}", share(tally.photo_finishes, games)));
        lines.push(format!("Mean risings {:>7.3}", tally.risings as f64 / games as f64));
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
        let (wins, points) = (vec![50, 50], vec![425, 350]);
        Tally { games: 100, steps: 2_450, risings: 7, wins, points, ..Tally::default() }
    }

    #[test]
    fn json_has_the_promised_fields() {
        assert_eq!(
            json(&tally(), Extras::default()),
            r#"{"games":100,"mean_turns":24.5,"wins":[50,50],"zombie_wins":0}"#
        );
        assert_eq!(
            json(&tally(), Extras { played: Played::Showdowns, choices: false }),
            r#"{"games":100,"mean_points":[4.25,3.5],"mean_rounds":24.5,"photo_finishes":0,"risings":7,"wins":[50,50],"zombie_wins":0}"#
        );
    }

    #[test]
    fn a_table_of_cups_has_points_and_shares_zombie_wins_among_the_games() {
        let tally = Tally { showdowns: 300, zombie_wins: 150, ..tally() };
        let extras = Extras { played: Played::Cups, choices: false };
        let table = table(&tally, &["Bully".into(), "Avenger".into()], extras);
        for part in
            ["Avenger             3.50          50", "Cups             100", "Zombie wins   50.00%"]
        {
            assert!(table.contains(part), "{table}");
        }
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
