//! A finished game in one line of text, as the inbox and the database hold it:
//! `VARIANT TIME CHECK DAY OUTCOME SCORE MILLIS COUNTS`. The first three words are its id.

use std::rc::Rc;

use oraksil_rules::{Date, GameId, Measure, Phase, Replay, Summary, Variant};

/// The last millisecond of the year 9999.
const LAST_TIME: u64 = 253_402_300_799_999;
/// This many characters at the end of a replay's fragment hold its checksum.
const CHECK_CHARS: usize = 8;

/// A variant as its key tells it: with a hash in the place of its deck, puzzle or position.
#[derive(Debug, PartialEq)]
pub struct Kind {
    pub key: String,
    /// The key under which it ranks, which all editions share.
    pub ranked: String,
    pub variant: Variant,
}

impl Kind {
    pub(super) fn parse(key: &str) -> Option<Self> {
        let (game, query) = key.split('#').next()?.split_once('?')?;
        let variant = Variant::parse(GameId::from_name(game)?, query).ok()?;
        let first = variant.ranked_as();
        let hash = key.find('#').map_or("", |at| &key[at..]);
        let ranked = if first == variant { key.into() } else { first.key() + hash };
        Some(Self { key: key.into(), ranked, variant })
    }

    pub fn game(&self) -> GameId {
        self.variant.game()
    }

    pub fn measure(&self) -> Option<Measure> {
        self.variant.mode().measure
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub kind: Rc<Kind>,
    /// When it ended, in milliseconds since 1970.
    pub time: u64,
    pub(super) check: String,
    /// The date of a daily's puzzle.
    pub day: Option<Date>,
    pub summary: Summary,
    /// An exercise, or a daily that had been finished before. The [`Ledger`](super::Ledger) finds that out.
    pub is_practice: bool,
}

impl Record {
    /// `day` is `-` for any game but a daily.
    pub(super) fn line(key: &str, time: u64, check: &str, day: &str, summary: &Summary) -> String {
        format!(
            "{key} {time} {check} {day} {} {} {} {}",
            summary.outcome(),
            summary.score.map_or("-".into(), |score| score.to_string()),
            summary.millis,
            if summary.counts { "true" } else { "false" },
        )
    }

    /// Shares its kind with `neighbour` if it can, which spares a long list most of its parsing.
    pub fn parse(line: &str, neighbour: Option<&Self>) -> Option<Self> {
        let mut words = line.split(' ');
        let key = words.next()?;
        let kind = match neighbour.filter(|neighbour| neighbour.kind.key == key) {
            Some(neighbour) => neighbour.kind.clone(),
            None => Rc::new(Kind::parse(key)?),
        };
        let time = words.next()?.parse().ok().filter(|&time| time <= LAST_TIME)?;
        let check = words.next()?.into();
        let day = optional(words.next()?, Date::parse)?;
        let phase = match words.next()? {
            "won" => Phase::Won,
            "lost" => Phase::Lost,
            _ => return None,
        };
        let score = optional(words.next()?, |score| score.parse().ok())?;
        let (millis, counts) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let summary = Summary { phase, score, millis, counts };
        let is_whole = words.next().is_none() && day.is_some() == kind.variant.mode().is_daily();
        is_whole.then_some(Self { kind, time, check, day, summary, is_practice: false })
    }

    /// The same on every device, so that a game that arrives twice is kept once.
    pub fn id(&self) -> String {
        format!("{} {} {}", self.kind.key, self.time, self.check)
    }

    /// Its id without the variant, which the checksum covers too.
    pub fn short_id(&self) -> String {
        format!("{} {}", self.time, self.check)
    }

    /// Whether both are of the same replay, whenever each was filed.
    pub fn has_same_moves(&self, other: &Self) -> bool {
        self.check == other.check && self.kind.key == other.kind.key
    }

    pub fn is_won(&self) -> bool {
        self.summary.phase == Phase::Won
    }

    /// Its score, if that may set a record.
    pub fn counted_score(&self) -> Option<u32> {
        self.summary.score.filter(|_| self.summary.counts && !self.is_practice)
    }

    /// Better results of one variant sort first.
    pub fn rank(&self) -> Option<(u32, u32)> {
        Some(self.kind.measure()?.rank(self.counted_score()?, self.summary.millis))
    }
}

fn optional<T>(word: &str, parse: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    if word == "-" { Some(None) } else { parse(word).map(Some) }
}

/// A record with its replay. As text, it is the record's line, a space and the replay's fragment.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredGame {
    pub record: Record,
    pub line: String,
    /// `r=...`, or `s=...` for a game that came in a code without its replay.
    pub fragment: String,
}

impl StoredGame {
    /// Makes no `StoredGame`, so that a game's page links none of the parsing.
    pub fn write(replay: &Replay, summary: &Summary, time: u64) -> String {
        let (setup, fragment) = (&replay.setup, replay.to_fragment());
        let check = fragment.get(fragment.len() - CHECK_CHARS..).unwrap_or_default();
        let day = setup.date().map_or("-", |_| setup.seed.as_str());
        Record::line(&setup.variant.key(), time, check, day, summary) + " " + &fragment
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (line, fragment) = text.rsplit_once(' ')?;
        let record = Record::parse(line, None)?;
        Some(Self { record, line: line.into(), fragment: fragment.into() })
    }

    pub fn has_replay(&self) -> bool {
        self.fragment.starts_with("r=")
    }

    /// `TIME GAME/#r=...`, or else `1 #s=...`: all that cannot be derived. A backup is made of these.
    pub fn source(&self) -> String {
        if !self.has_replay() {
            return format!("1 #{}", self.fragment);
        }
        format!("{} {}/#{}", self.record.time, self.record.kind.game().name(), self.fragment)
    }
}
