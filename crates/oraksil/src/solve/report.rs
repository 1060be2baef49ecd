//! Results, as JSON and as tables. Words stand last in a row, where their width moves no column.

use anyhow::Result;
use oraksil_coach::guessing::{Advice, Found, Position, Riddle};
use serde::Serialize;

use crate::work::count;

/// More answers than this are counted and not listed.
const LISTED: usize = 40;
const IN_A_LINE: usize = 10;
const BAR: usize = 40;

pub fn json(report: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(report)? + "\n")
}

#[derive(Serialize)]
pub struct Next {
    remaining: usize,
    best: String,
    optimal: bool,
    expected: f64,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    candidates: Vec<String>,
    #[serde(skip)]
    lost: usize,
}

impl Next {
    pub fn of<P: Riddle>(
        position: &Position<P>,
        advice: Advice<P::Guess>,
        text: &dyn Fn(P::Guess) -> String,
    ) -> Self {
        let answers = position.answers();
        let listed = answers.iter().filter(|_| answers.len() <= LISTED);
        Self {
            remaining: answers.len(),
            best: text(advice.best),
            optimal: advice.optimal,
            expected: f64::from(advice.outlook.thousandths()) / 1000.0,
            candidates: listed.map(|&answer| text(answer)).collect(),
            lost: advice.outlook.lost,
        }
    }

    /// `steps` has each clue, with how many answers it left.
    pub fn table(&self, steps: &[(usize, &str)]) -> String {
        let mut table = String::new();
        if !steps.is_empty() {
            table += "   left  after\n";
            table.extend(steps.iter().map(|&(left, clue)| format!("{:>7}  {clue}\n", count(left))));
            table += "\n";
        }
        table += &row("Answers left", &count(self.remaining));
        table.extend(self.candidates.chunks(IN_A_LINE).map(|line| row("", &line.join(" "))));
        let verdict = if self.optimal { "optimal" } else { "best found" };
        table += &row("Best guess", &format!("{} ({verdict})", self.best));
        table += &row("Guesses to go", &format!("{:.3} on average", self.expected));
        table + &out_of_tries(self.lost)
    }
}

#[derive(Serialize)]
pub struct Tree {
    answers: usize,
    total: usize,
    worst: usize,
    proved: bool,
    first: String,
    games: Vec<usize>,
    lost: usize,
}

impl Tree {
    pub fn of<P: Riddle>(found: &Found<P>, first: String) -> Self {
        let tally = &found.tally;
        Self {
            answers: tally.answers(),
            total: tally.total(),
            worst: tally.worst(),
            proved: found.proved,
            first,
            games: tally.games.clone(),
            lost: tally.lost,
        }
    }

    pub fn table(&self, first_was_given: bool) -> String {
        let verdict = match (self.proved, first_was_given) {
            (true, true) => "optimal for this first guess",
            (true, false) => "optimal",
            (false, _) => "best found",
        };
        let mut table = row("Answers", &count(self.answers));
        table += &row("First guess", &self.first);
        table += &row("Total guesses", &format!("{} ({verdict})", count(self.total)));
        table += &row("Average", &format!("{:.3}", self.total as f64 / self.answers as f64));
        table += &row("Worst", &self.worst.to_string());
        table += &out_of_tries(self.lost);
        table += "\nguesses  answers\n";
        let most = self.games.iter().copied().fold(1, usize::max);
        for (&games, guesses) in self.games.iter().zip(1..) {
            let bar = "#".repeat((games * BAR).div_ceil(most));
            table += format!("{guesses:>7}  {:>7}  {bar}", count(games)).trim_end();
            table += "\n";
        }
        table
    }
}

fn row(name: &str, value: &str) -> String {
    format!("{name:<15}{value}\n")
}

fn out_of_tries(lost: usize) -> String {
    match lost {
        0 => String::new(),
        _ => row("Out of tries", &format!("for {} of the answers", count(lost))),
    }
}
