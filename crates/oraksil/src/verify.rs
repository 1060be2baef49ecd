//! Plays replays again, natively.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use oraksil_rules::Replay;
use serde::Serialize;

use crate::site;

/// Room for tens of thousands of links, or for forty of the longest.
const MOST_BYTES: u64 = 64 << 20;

#[derive(Serialize)]
struct Line {
    game: &'static str,
    mode: &'static str,
    outcome: &'static str,
    score: Option<u32>,
    millis: u32,
}

/// One that is invalid does not stop the others.
pub fn run(arguments: &[String]) -> Result<()> {
    let mut invalid = 0;
    for (place, link) in arguments.iter().enumerate().flat_map(|(at, argument)| links(at, argument))
    {
        match link.and_then(|link| verify(&link)) {
            Ok(line) => writeln!(io::stdout(), "{}", serde_json::to_string(&line)?)?,
            Err(error) => {
                eprintln!("oraksil: {place}: {error:#}");
                invalid += 1;
            }
        }
    }
    match invalid {
        0 => Ok(()),
        1 => bail!("1 replay is invalid"),
        _ => bail!("{invalid} replays are invalid"),
    }
}

fn verify(link: &str) -> Result<Line> {
    let replay = Replay::from_link(link)?;
    let variant = &replay.setup.variant;
    let summary = replay.verify(site::dictionary(variant))?;
    Ok(Line {
        game: variant.game().name(),
        mode: variant.mode().name,
        outcome: summary.outcome(),
        score: summary.score,
        millis: summary.millis,
    })
}

/// The links that an argument stands for, each with the words that name its place.
fn links(at: usize, argument: &str) -> Vec<(String, Result<String>)> {
    let is_link = argument.contains('#') || argument.contains("://") || argument.starts_with("r=");
    let (name, text) = match argument {
        "-" => ("standard input", read(io::stdin())),
        _ if is_link && !Path::new(argument).is_file() => {
            return vec![(format!("link {}", at + 1), Ok(argument.to_owned()))];
        }
        _ => {
            let file = File::open(argument).context("it is no replay link, and no file to open");
            (argument, file.and_then(read))
        }
    };
    match text {
        Ok(text) => (1..)
            .zip(text.lines())
            .filter(|(_, line)| !line.trim().is_empty())
            .map(|(number, line)| (format!("{name}, line {number}"), Ok(line.to_owned())))
            .collect(),
        Err(error) => vec![(name.to_owned(), Err(error))],
    }
}

fn read(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "it is larger than {} MiB", MOST_BYTES >> 20);
    // Notepad and PowerShell may save UTF-16, with a mark that says so.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!text.trim().is_empty(), "it is empty");
    ensure!(text.contains("r=") && !text.contains('\0'), "it holds no replay link");
    Ok(text.into_owned())
}
