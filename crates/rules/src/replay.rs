//! A replay and its bytes. `docs/formats.md` describes the layout.

use serde::{Deserialize, Serialize};

use crate::link::{self, LinkError};
use crate::{Choices, GameId, MAX_MILLIS, Millis, Seed, Setup, SetupError, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Pause,
    Hint,
    /// The [code](crate::Input::code) of one of the game's own inputs.
    Input(u64),
}

/// A setup and what happened when. It is only a claim until it has been played again.
///
/// ```
/// use oraksil_rules::{GameId, Replay};
///
/// let replay = Replay::from_link("sequence/#r=AQIBAAAABmdvbGRlbgABw58C_BH0SHAg")?;
/// assert_eq!((replay.setup.variant.game(), replay.events().len()), (GameId::Sequence, 1));
///
/// // Only the word game needs a dictionary.
/// let summary = replay.verify(&[])?;
/// assert_eq!((summary.outcome(), summary.score), ("lost", Some(0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub setup: Setup,
    /// In order of time, none after `end`.
    pub(crate) events: Vec<(Millis, Event)>,
    pub(crate) end: Millis,
}

/// Frozen: postcard knows no field names, so this struct can neither gain nor lose one.
#[derive(Serialize, Deserialize)]
struct Body<'a> {
    mode: u8,
    options: Vec<(u8, u32)>,
    content: &'a [u8],
    seed: &'a str,
    preferences: Vec<(u8, u32)>,
    stream: Vec<u64>,
    end: Millis,
}

/// An event's number shares a varint with the wait before it: two bytes for most key presses.
const NUMBER_BITS: u32 = 4;
/// In place of a number too large for those bits, which then follows.
const ESCAPE: u64 = (1 << NUMBER_BITS) - 1;

impl Replay {
    const PREFIX: char = 'r';

    pub fn events(&self) -> &[(Millis, Event)] {
        &self.events
    }

    /// The last millisecond.
    pub fn end(&self) -> Millis {
        self.end
    }

    pub fn has(&self, event: Event) -> bool {
        self.events.iter().any(|&(_, own)| own == event)
    }

    /// `r=...`: what follows the `#` of a link to the game's page.
    pub fn to_fragment(&self) -> String {
        link::to_fragment(Self::PREFIX, &self.payload())
    }

    pub fn from_link(link: &str) -> Result<Self, LinkError> {
        Self::from_payload(&link::from_fragment(Self::PREFIX, link).ok_or(LinkError::NotAReplay)??)
    }

    /// The bytes that a link carries.
    pub fn to_bytes(&self) -> Vec<u8> {
        link::seal(&self.payload())
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LinkError> {
        Self::from_payload(link::open(bytes)?)
    }

    fn payload(&self) -> Vec<u8> {
        let Setup { variant, seed, preferences } = &self.setup;
        let body = Body {
            mode: variant.mode().tag,
            options: variant.options().tagged().to_vec(),
            content: variant.content(),
            seed: seed.as_str(),
            preferences: preferences.tagged().to_vec(),
            stream: pack(&self.events),
            end: self.end,
        };
        let head = vec![variant.game() as u8, variant.game().rulebook().version];
        // Writing numbers, slices and text to a vector cannot fail.
        postcard::to_extend(&body, head).unwrap_or_default()
    }

    fn from_payload(payload: &[u8]) -> Result<Self, LinkError> {
        let [game, version, body @ ..] = payload else { return Err(LinkError::Damaged) };
        // The checksum held, so a number that is unknown here was written by a later release.
        let rulebook = GameId::from_tag(*game).ok_or(LinkError::Newer)?.rulebook();
        if *version != rulebook.version {
            return Err(if *version > rulebook.version {
                LinkError::Newer
            } else {
                LinkError::Damaged
            });
        }
        let Ok((body, [])) = postcard::take_from_bytes::<Body>(body) else {
            return Err(LinkError::Damaged);
        };
        let setup = body.setup(rulebook.game).map_err(|error| match error {
            SetupError::UnknownMode | SetupError::UnknownSetting | SetupError::BadValue(_) => {
                LinkError::Newer
            }
            error => LinkError::Setup(error),
        })?;
        let events = unpack(&body.stream, body.end).ok_or(LinkError::Damaged)?;
        Ok(Self { setup, events, end: body.end })
    }
}

impl Body<'_> {
    fn setup(&self, game: GameId) -> Result<Setup, SetupError> {
        let rulebook = game.rulebook();
        let mode = rulebook.modes.iter().find(|mode| mode.tag == self.mode);
        let mode = mode.ok_or(SetupError::UnknownMode)?;
        let variant = Variant::of(game, mode, Choices::from_tagged(mode.options, &self.options)?);
        Ok(Setup {
            preferences: Choices::from_tagged(rulebook.preferences, &self.preferences)?,
            ..Setup::new(variant.with_content(self.content.to_vec())?, Seed::new(self.seed)?)?
        })
    }
}

fn pack(events: &[(Millis, Event)]) -> Vec<u64> {
    let mut stream = Vec::with_capacity(events.len());
    let mut before = 0;
    for &(at, event) in events {
        let number = match event {
            Event::Pause => 0,
            Event::Hint => 1,
            Event::Input(code) => code + 2,
        };
        stream.push(u64::from(at - before) << NUMBER_BITS | number.min(ESCAPE));
        stream.extend(number.checked_sub(ESCAPE));
        before = at;
    }
    stream
}

fn unpack(stream: &[u64], end: Millis) -> Option<Vec<(Millis, Event)>> {
    let mut events = Vec::new();
    let mut stream = stream.iter();
    let mut at: Millis = 0;
    while let Some(head) = stream.next() {
        at = at.checked_add((head >> NUMBER_BITS).try_into().ok()?)?;
        let rest = if head & ESCAPE == ESCAPE { *stream.next()? } else { 0 };
        let event = match rest.checked_add(head & ESCAPE)? {
            0 => Event::Pause,
            1 => Event::Hint,
            number => Event::Input(number - 2),
        };
        events.push((at, event));
    }
    (at <= end && end <= MAX_MILLIS).then_some(events)
}
