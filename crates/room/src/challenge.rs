//! A challenge and its link. `docs/formats.md` describes the layout.

use std::cmp::Ordering;

use oraksil_protocol::rooms::{Entrant, MatchKind};
use oraksil_rules::link::{self, LinkError};
use oraksil_rules::{Measure, Replay, Setup, Summary, Variant};
use serde::{Deserialize, Serialize};

use crate::record::{Record, RecordedSeat, with_content};

const PREFIX: char = 'c';
const VERSION: u8 = 1;

/// A game for a friend to beat. It holds no result, which the reader gets by playing it again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub sent: Attempt,
    /// In a link that is sent back: the attempt that it answers, at the same game.
    pub answered: Option<Attempt>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// As [`Attempt::clean_name`] leaves it. It may be empty.
    pub name: String,
    /// It was a daily that its player had finished before, which a replay does not tell.
    pub is_practice: bool,
    pub replay: Replay,
}

/// Frozen: postcard knows no field names.
#[derive(Serialize, Deserialize)]
struct Written {
    name: String,
    is_practice: bool,
    replay: Vec<u8>,
}

impl Attempt {
    pub const MOST_NAME_CHARS: usize = 20;

    /// A name on one line, which cannot turn the text around it.
    pub fn clean_name(typed: &str) -> String {
        let is_shown = |letter: &char| {
            !letter.is_control()
                && !matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let shown: String = typed.chars().filter(is_shown).collect();
        let short: String = shown.trim_start().chars().take(Self::MOST_NAME_CHARS).collect();
        short.trim_end().into()
    }

    fn write(&self, replay: &Replay) -> Written {
        Written {
            name: self.name.clone(),
            is_practice: self.is_practice,
            replay: replay.to_bytes(),
        }
    }

    fn read(Written { name, is_practice, replay }: Written) -> Result<Self, LinkError> {
        let replay = Replay::from_bytes(&replay)?;
        let is_clean = name == Self::clean_name(&name);
        is_clean.then_some(Self { name, is_practice, replay }).ok_or(LinkError::Damaged)
    }
}

impl Challenge {
    /// What a challenge at that variant is won by; `None` if it has no result to beat.
    pub fn measure(variant: &Variant) -> Option<Measure> {
        // A made puzzle sets no record, but two who solve it can still count their tries.
        let is_made_puzzle = variant.game().is_puzzle() && variant.mode().content.is_some();
        variant.mode().measure.or(is_made_puzzle.then_some(Measure::Tries))
    }

    /// Whether two setups deal the same game. A daily in hard mode is still that daily.
    pub fn is_same_game(one: &Setup, other: &Setup) -> bool {
        let plain = |Setup { variant, .. }: &Setup| {
            variant.game().same_secret().iter().fold(variant.clone(), |plain, option| {
                plain.clone().with(option, option.default).unwrap_or(plain)
            })
        };
        one.seed == other.seed && plain(one) == plain(other)
    }

    /// `Less` if the first is the better. Equal scores go to the faster, by the seconds that a
    /// player is shown. Two who have no score draw.
    pub fn compare(measure: Measure, one: &Summary, other: &Summary) -> Ordering {
        let merit = |summary: &Summary| {
            let rank = summary.score.map(|score| measure.rank(score, summary.millis / 1000));
            (rank.is_none(), rank)
        };
        merit(one).cmp(&merit(other))
    }

    pub fn setup(&self) -> &Setup {
        &self.sent.replay.setup
    }

    /// `c=...`
    pub fn to_fragment(&self) -> String {
        // Both games have one deck or puzzle, which is written once.
        let answered = self.answered.as_ref().and_then(|attempt| {
            Some(attempt.write(&with_content(attempt.replay.clone(), Vec::new()).ok()?))
        });
        let body = (self.sent.write(&self.sent.replay), answered);
        // Writing numbers, slices and text to a vector cannot fail.
        link::to_fragment(PREFIX, &postcard::to_extend(&body, vec![VERSION]).unwrap_or_default())
    }

    /// `None` if it is no challenge's link at all. In the address of a page that plays it, the
    /// game's deck or puzzle follows in a second fragment.
    pub fn from_link(link: &str) -> Option<Result<Self, LinkError>> {
        let payload = link.split('#').find_map(|part| link::from_fragment(PREFIX, part))?;
        Some(payload.and_then(|payload| Self::from_payload(&payload)))
    }

    fn from_payload(payload: &[u8]) -> Result<Self, LinkError> {
        let body = match payload {
            [VERSION, body @ ..] => body,
            [version, ..] if *version > VERSION => return Err(LinkError::Newer),
            _ => return Err(LinkError::Damaged),
        };
        let Ok(((sent, answered), [])) = postcard::take_from_bytes::<(_, Option<_>)>(body) else {
            return Err(LinkError::Damaged);
        };
        let sent = Attempt::read(sent)?;
        let setup = &sent.replay.setup;
        let read_answered = |written| {
            let attempt = Attempt::read(written)?;
            let replay = with_content(attempt.replay, setup.variant.content().to_vec())?;
            let is_same = Self::is_same_game(setup, &replay.setup);
            is_same.then_some(Attempt { replay, ..attempt }).ok_or(LinkError::Damaged)
        };
        let answered = answered.map(read_answered).transpose()?;
        // No address names an empty seed, or a daily in another edition than that of its date.
        let can_be_dealt = !setup.seed.as_str().is_empty()
            && setup.date().is_none_or(|date| setup.variant.current(Some(date)) == setup.variant);
        let is_whole = can_be_dealt && Self::measure(&setup.variant).is_some();
        is_whole.then_some(Self { sent, answered }).ok_or(LinkError::Damaged)
    }

    /// Both games as a race, for watching. `None` unless there are two, with the same options.
    pub fn race(&self) -> Option<Record> {
        let answered = self.answered.as_ref();
        let both =
            [&self.sent, answered.filter(|own| own.replay.setup.variant == self.setup().variant)?];
        let seat = |(number, attempt): (u8, &Attempt)| {
            let name = attempt.name.clone();
            let who = Entrant { seat: number.into(), name, creature: number, computer: None };
            RecordedSeat { who, has_left: false }
        };
        Some(Record {
            kind: MatchKind::Race,
            seats: (1..).zip(both).map(seat).collect(),
            replays: both.map(|attempt| attempt.replay.clone()).into(),
            movers: Vec::new(),
        })
    }
}
