//! Plays replays again, natively.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use oraksil_protocol::Outcome;
use oraksil_room::{Challenge, Record};
use oraksil_rules::Replay;
use serde::Serialize;

use crate::{output, site};

/// Room for tens of thousands of links, or for forty of the longest.
const MOST_BYTES: u64 = 64 << 20;
/// The wrong file may have millions of lines, none of them a link.
const MOST_CAUSES: u64 = 1000;
/// Of the fragment of a replay, a match and a challenge.
const STARTS: [&str; 3] = ["r=", "m=", "c="];

#[derive(Serialize)]
struct Line {
    game: &'static str,
    mode: &'static str,
    outcome: &'static str,
    score: Option<u32>,
    millis: u32,
}

/// For each seat of a match, the best first.
#[derive(Serialize)]
struct SeatLine<'a> {
    game: &'static str,
    mode: &'static str,
    outcome: Outcome,
    score: Option<u32>,
    millis: u32,
    #[serde(rename = "match")]
    kind: &'static str,
    name: &'a str,
    rank: u32,
}

/// One that is invalid does not stop the others. It holds one file and one replay at a time.
pub fn run(arguments: &[String]) -> Result<()> {
    let mut verdicts = Verdicts::default();
    for (number, argument) in (1..).zip(arguments) {
        if argument == "-" {
            verdicts.on_file("standard input", read(io::stdin()))?;
        } else if is_link(argument) {
            verdicts.on_link(format_args!("link {number}"), argument)?;
        } else {
            let file = File::open(argument).context("it is no replay link, and no file to open");
            verdicts.on_file(argument, file.and_then(read))?;
        }
    }
    match verdicts.invalid {
        0 => Ok(()),
        1 => bail!("1 replay is invalid"),
        count @ ..=MOST_CAUSES => bail!("{count} replays are invalid"),
        count => bail!("{count} replays are invalid, of which the first {MOST_CAUSES} are above"),
    }
}

fn is_link(argument: &str) -> bool {
    let looks_so = argument.contains('#')
        || argument.contains("://")
        || STARTS.iter().any(|start| argument.starts_with(start));
    looks_so && !Path::new(argument).is_file()
}

/// A line with one link or none is given whole, so that its fault can be told.
fn links_in(line: &str) -> impl Iterator<Item = &str> {
    let has_several = line.matches('#').nth(1).is_some();
    let parts =
        line.split(move |mark: char| has_several && (mark.is_whitespace() || ",;".contains(mark)));
    parts.filter(move |part| !has_several || part.contains('#'))
}

fn read(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "it is larger than {} MiB", MOST_BYTES >> 20);
    Ok(bytes)
}

/// Prints each verdict as it is reached. Its methods fail only if that cannot be done.
#[derive(Default)]
struct Verdicts {
    invalid: u64,
}

impl Verdicts {
    fn on_file(&mut self, name: &str, bytes: Result<Vec<u8>>) -> Result<()> {
        let bytes = match bytes {
            Ok(bytes) => bytes,
            Err(error) => return self.refuse(name, oraksil_server::explain(&error)),
        };
        // Notepad and PowerShell may save UTF-16, with a mark that says so.
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        if text.trim().is_empty() {
            return self.refuse(name, "it is empty");
        }
        if !STARTS.iter().any(|start| text.contains(start)) || text.contains('\0') {
            return self.refuse(name, "it holds no replay link");
        }
        for (at, line) in (1u64..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            links_in(line)
                .try_for_each(|link| self.on_link(format_args!("{name}, line {at}"), link))?;
        }
        Ok(())
    }

    fn on_link(&mut self, place: impl Display, link: &str) -> Result<()> {
        match (Record::from_link(link), Challenge::from_link(link)) {
            (Some(Ok(record)), _) => self.on_match(place, &record),
            (_, Some(Ok(Challenge { sent, answered }))) => {
                let mut attempts = [Some(sent), answered].into_iter().flatten();
                attempts.try_for_each(|attempt| self.on_replay(&place, &attempt.replay))
            }
            (Some(Err(cause)), _) | (_, Some(Err(cause))) => self.refuse(place, cause),
            (None, None) => match Replay::from_link(link) {
                Ok(replay) => self.on_replay(place, &replay),
                Err(cause) => self.refuse(place, cause),
            },
        }
    }

    fn on_match(&mut self, place: impl Display, record: &Record) -> Result<()> {
        let standings = match oraksil_room::standings(record, site::dictionary) {
            Ok(standings) => standings,
            Err(cause) => return self.refuse(place, cause),
        };
        let (game, mode) = (record.variant().game().name(), record.variant().mode().name);
        standings.iter().try_for_each(|seat| {
            let (outcome, score, millis, rank) = (seat.outcome, seat.score, seat.millis, seat.rank);
            let line = SeatLine {
                game,
                mode,
                outcome,
                score,
                millis,
                kind: record.kind.name(),
                name: &seat.who.name,
                rank,
            };
            output::print(serde_json::to_string(&line)? + "\n")
        })
    }

    fn on_replay(&mut self, place: impl Display, replay: &Replay) -> Result<()> {
        let variant = &replay.setup.variant;
        let summary = match replay.verify(site::dictionary(variant)) {
            Ok(summary) => summary,
            Err(cause) => return self.refuse(place, cause),
        };
        let line = Line {
            game: variant.game().name(),
            mode: variant.mode().name,
            outcome: summary.outcome(),
            score: summary.score,
            millis: summary.millis,
        };
        output::print(serde_json::to_string(&line)? + "\n")
    }

    fn refuse(&mut self, place: impl Display, cause: impl Display) -> Result<()> {
        self.invalid += 1;
        if self.invalid <= MOST_CAUSES {
            output::note(format!("oraksil: {place}: {cause}"));
        }
        Ok(())
    }
}
