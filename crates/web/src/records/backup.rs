//! The backup file and the pasted code, which are one format: a head, a line for each game, and an
//! end that counts them. It is all ASCII, so an editor's choice of code page changes nothing.

use encoding_rs::{Decoder, UTF_8};
use oraksil_rules::Replay;
use oraksil_rules::link::LinkError;

use super::record::StoredGame;
use super::results;

pub const MOST_BYTES: u64 = 500_000_000;

/// The second added lines of [`results`].
const VERSION: u32 = 2;
/// The head must come within this many characters. Someone may have typed a note above it.
const HEAD_WITHIN: u64 = 8192;
/// Longer than any replay. The rest of a longer line is dropped, and its checksum then fails.
const LONGEST_LINE: usize = 1_500_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Empty,
    Foreign,
    Newer,
    TooLarge,
    NoEnd,
    Missing { found: u32, promised: u32 },
}

#[derive(Clone, Copy)]
pub enum Form {
    File,
    /// One word with no spaces, which survives a messenger.
    Code,
}

impl Form {
    /// It names the oldest version that can read it.
    pub fn head(self, has_every_replay: bool) -> String {
        self.line(&format!("Oraksil backup {}", if has_every_replay { 1 } else { VERSION }))
    }

    /// Takes a [`StoredGame::source`].
    pub fn line(self, text: &str) -> String {
        match self {
            Self::File => format!("{text}\n"),
            Self::Code => text.replace(' ', "") + ";",
        }
    }

    pub fn end(self, games: usize) -> String {
        self.line(&format!("end {games}"))
    }
}

/// A code loses the line breaks that a messenger put in. A whole backup may be pasted too.
pub fn unwrap_code(pasted: &str) -> String {
    let joined: String = pasted.split_whitespace().collect();
    if joined.contains(';') && !pasted.contains("Oraksil backup") { joined } else { pasted.into() }
}

/// What a line says of one game.
#[derive(Debug, PartialEq)]
pub enum Claim {
    /// Nothing of it is believed until the rules have played it.
    Replay { time: u64, replay: Replay },
    /// A game that has come without its replay.
    Result(StoredGame),
}

impl Claim {
    /// Takes a [`StoredGame::source`].
    pub fn parse(source: &str) -> Result<Self, LinkError> {
        Self::all_in(source)?.pop().ok_or(LinkError::Damaged)
    }

    fn all_in(line: &str) -> Result<Vec<Self>, LinkError> {
        if results::count(line).is_some() {
            return Ok(results::read(line)?.into_iter().map(Self::Result).collect());
        }
        let (time, link) = line.split_at(line.find(|c: char| !c.is_ascii_digit()).unwrap_or(0));
        let time = time.parse().map_err(|_| LinkError::Damaged)?;
        Ok(vec![Self::Replay { time, replay: Replay::from_link(link)? }])
    }

    /// The one that [`verify`](Self::verify) needs.
    pub fn dictionary(&self) -> Option<&'static str> {
        let Self::Replay { replay, .. } = self else { return None };
        replay.setup.variant.dictionary()
    }

    /// `None` for a replay that is no finished game by the rules.
    pub fn verify(&self, dictionary: &[u8]) -> Option<StoredGame> {
        match self {
            Self::Replay { time, replay } => {
                let summary = super::matches::as_filed(replay, replay.verify(dictionary).ok()?);
                StoredGame::parse(&StoredGame::write(replay, &summary, *time))
            }
            Self::Result(game) => Some(game.clone()),
        }
    }
}

/// A game and where it stands. A line of results makes many of these.
#[derive(Debug, PartialEq)]
pub struct Line {
    /// From 1, as an editor counts.
    pub number: u32,
    /// `None` if the line is damaged.
    pub claim: Option<Claim>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    #[default]
    BeforeHead,
    Games,
    AfterEnd,
}

/// Takes a backup piece by piece, so that a large one is never in memory at once.
#[derive(Default)]
pub struct Reader {
    /// Made for the first piece, whose byte order mark it follows.
    decoder: Option<Decoder>,
    part: Part,
    characters: u64,
    has_text: bool,
    last: char,
    line: String,
    number: u32,
    found: u32,
    promised: u32,
}

impl Reader {
    /// The games whose lines end in this piece.
    pub fn feed(&mut self, piece: &[u8]) -> Result<Vec<Line>, Refusal> {
        let decoder = self.decoder.get_or_insert_with(|| UTF_8.new_decoder());
        let room = decoder.max_utf8_buffer_length(piece.len()).ok_or(Refusal::TooLarge)?;
        let mut text = String::with_capacity(room);
        let _ = decoder.decode_to_string(piece, &mut text, false);

        let mut lines = Vec::new();
        for symbol in text.chars().filter(|symbol| symbol.is_whitespace() || !symbol.is_control()) {
            match (std::mem::replace(&mut self.last, symbol), symbol) {
                ('\r', '\n') => {}
                (_, '\r' | '\n' | ';') => lines.extend(self.end_line()?),
                _ if is_telling(symbol) && self.line.len() < LONGEST_LINE => self.line.push(symbol),
                _ => {}
            }
            self.has_text |= symbol.is_ascii_graphic();
            self.characters += 1;
            if self.part == Part::BeforeHead && self.characters > HEAD_WITHIN {
                return Err(Refusal::Foreign);
            }
        }
        Ok(lines)
    }

    /// Whether the backup was whole. Gives the games of a last line that has no line end.
    pub fn finish(mut self) -> Result<Vec<Line>, Refusal> {
        let last = self.end_line()?;
        let Self { found, promised, .. } = self;
        match self.part {
            Part::BeforeHead if self.has_text => Err(Refusal::Foreign),
            Part::BeforeHead => Err(Refusal::Empty),
            Part::Games => Err(Refusal::NoEnd),
            Part::AfterEnd if found < promised => Err(Refusal::Missing { found, promised }),
            Part::AfterEnd => Ok(last),
        }
    }

    fn end_line(&mut self) -> Result<Vec<Line>, Refusal> {
        let line = std::mem::take(&mut self.line);
        self.number += 1;
        let games = results::count(&line).or(line.contains("#r=").then_some(1));
        let is_frame = games.is_none() && self.take_frame(&line.to_ascii_lowercase())?;
        if is_frame || self.part == Part::BeforeHead {
            return Ok(Vec::new());
        }
        let number = self.number;
        let (found, lines) = match Claim::all_in(&line) {
            Err(LinkError::Newer) => return Err(Refusal::Newer),
            Err(_) => (games.unwrap_or(1), vec![Line { number, claim: None }]),
            Ok(claims) => {
                let line = |claim| Line { number, claim: Some(claim) };
                (claims.len() as u32, claims.into_iter().map(line).collect())
            }
        };
        self.found = self.found.saturating_add(found);
        Ok(lines)
    }

    /// Whether the line is a head, an end, or something outside them. Backups may be joined.
    fn take_frame(&mut self, line: &str) -> Result<bool, Refusal> {
        let number = |text: &str| text.parse::<u32>().ok();
        let version = line.rsplit_once("oraksilbackup").and_then(|(_, version)| number(version));
        match (version, line.strip_prefix("end").and_then(number)) {
            (Some(version), _) if version > VERSION => return Err(Refusal::Newer),
            (Some(_), _) => self.part = Part::Games,
            (_, Some(count)) if self.part == Part::Games => {
                self.promised = self.promised.saturating_add(count);
                self.part = Part::AfterEnd;
            }
            _ => return Ok(line.is_empty() || self.part != Part::Games),
        }
        Ok(true)
    }
}

/// Spaces and quotes say nothing.
fn is_telling(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || "-_#=/".contains(symbol)
}
