//! The commands that run bots, and their reports.

use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use oraksil_bots::referee::{Program, Referee, Tally};
use oraksil_rules::blocks::versus::Outcome;

/// How long a bot may take to start, or to answer once its time is up.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Args)]
struct Terms {
    /// The time to think about a piece
    #[arg(long, default_value_t = 50, value_parser = value_parser!(u64).range(..=10_000))]
    millis: u64,
    /// How many games to play
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// Each game's seed is this with the game's number
    #[arg(long, default_value = "game")]
    seed: String,
}

impl Terms {
    fn referee(&self) -> Referee {
        Referee { thinking: Duration::from_millis(self.millis) }
    }

    fn seeds(&self) -> impl Iterator<Item = String> {
        (1..=self.games).map(|game| format!("{}-{game}", self.seed))
    }
}

#[derive(Args)]
pub struct Duel {
    /// A command, such as "oraksil bot"
    first: String,
    /// Its rival's command
    second: String,
    #[command(flatten)]
    terms: Terms,
}

impl Duel {
    pub fn run(&self, output: &mut impl Write) -> Result<()> {
        let mut bots =
            [Program::start(&self.first, PATIENCE)?, Program::start(&self.second, PATIENCE)?];
        let names = [0, 1].map(|seat| format!("{} ({})", bots[seat].name, seat + 1));
        let (mut won, mut sums) = ([0; 2], [Tally::default(); 2]);
        for seed in self.terms.seeds() {
            let [first, second] = &mut bots;
            let (outcome, tallies) = self.terms.referee().duel([first, second], &seed)?;
            let pieces = tallies[0].pieces.max(tallies[1].pieces);
            if let Outcome::Won(seat) = outcome {
                won[seat] += 1;
                let rival =
                    tallies[1 - seat].out.map(|why| format!(", as {why}")).unwrap_or_default();
                writeln!(output, "{seed}: {} won after {pieces} pieces{rival}", names[seat])?;
            } else {
                writeln!(output, "{seed}: drawn after {pieces} pieces")?;
            }
            sums = [0, 1].map(|seat| add(sums[seat], tallies[seat]));
        }
        for ((name, won), sum) in names.iter().zip(won).zip(sums) {
            let (games, attack) = (self.terms.games, a_piece(sum));
            writeln!(output, "{name} won {won} of {games}, with {attack:.3} attack a piece")?;
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Attack {
    /// A command each, such as "oraksil bot"
    #[arg(required = true)]
    bots: Vec<String>,
    /// The length of a game
    #[arg(long, default_value_t = 500, value_parser = value_parser!(u32).range(1..=100_000))]
    pieces: u32,
    #[command(flatten)]
    terms: Terms,
}

impl Attack {
    pub fn run(&self, output: &mut impl Write) -> Result<()> {
        for command in &self.bots {
            let mut bot = Program::start(command, PATIENCE)?;
            let (mut sum, mut lost) = (Tally::default(), 0);
            for seed in self.terms.seeds() {
                let tally = self.terms.referee().alone(&mut bot, &seed, self.pieces)?;
                lost += u32::from(tally.out.is_some());
                sum = add(sum, tally);
            }
            let (name, attack, pieces) = (&bot.name, a_piece(sum), sum.pieces);
            writeln!(
                output,
                "{name}: {attack:.3} attack a piece over {pieces} pieces, out in {lost} games"
            )?;
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Dig {
    /// A command each, such as "oraksil bot"
    #[arg(required = true)]
    bots: Vec<String>,
    /// The rows of garbage in a game
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=200))]
    rows: u32,
    #[command(flatten)]
    terms: Terms,
}

impl Dig {
    pub fn run(&self, output: &mut impl Write) -> Result<()> {
        for command in &self.bots {
            let mut bot = Program::start(command, PATIENCE)?;
            let (mut finished, mut pieces) = (0, 0);
            for seed in self.terms.seeds() {
                let (dug, tally) = self.terms.referee().dig(&mut bot, &seed, self.rows)?;
                if dug == self.rows {
                    (finished, pieces) = (finished + 1, pieces + tally.pieces);
                }
            }
            write!(
                output,
                "{}: dug through in {finished} of {} games",
                bot.name, self.terms.games
            )?;
            match pieces.checked_div(finished) {
                Some(mean) => writeln!(output, ", with {mean} pieces on average")?,
                None => writeln!(output)?,
            }
        }
        Ok(())
    }
}

fn add(sum: Tally, game: Tally) -> Tally {
    Tally { pieces: sum.pieces + game.pieces, attack: sum.attack + game.attack, out: None }
}

fn a_piece(tally: Tally) -> f64 {
    f64::from(tally.attack) / f64::from(tally.pieces.max(1))
}
