//! Playing a replay again: to check it, or to watch it.

use crate::{Event, Game, Input, Millis, Phase, Replay, SetupError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlaybackError {
    #[error("it is a replay of another game")]
    OtherGame,
    #[error("its setup is invalid: {0}")]
    Setup(#[from] SetupError),
    #[error("its input at {0} ms is unknown here: a newer version of Oraksil may have made it")]
    UnknownInput(Millis),
    #[error("its input at {0} ms is against the rules")]
    Refused(Millis),
    #[error("it goes on after the game ended at {0} ms")]
    PastTheEnd(Millis),
}

/// How a game came out. It can always be made again from the replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub phase: Phase,
    pub score: Option<u32>,
    /// All of the game's time, previews and countdowns included.
    pub millis: Millis,
    /// Whether it may set a record: finished, in a mode that is measured, with no hint or other
    /// aid, and with no pause where a pause forfeits.
    pub counts: bool,
}

impl Summary {
    pub fn of(replay: &Replay, game: &impl Game) -> Self {
        let mode = replay.setup.variant.mode();
        let aided = game.is_aided() || replay.has(Event::Hint);
        let forfeited = mode.pause_forfeits && replay.has(Event::Pause);
        let counts = game.phase().is_over() && mode.measure.is_some() && !aided && !forfeited;
        Self { phase: game.phase(), score: game.score(), millis: replay.end, counts }
    }

    /// `won`, `lost` or `unfinished`.
    pub fn outcome(&self) -> &'static str {
        match self.phase {
            Phase::Won => "won",
            Phase::Lost => "lost",
            Phase::Watch | Phase::Play => "unfinished",
        }
    }
}

/// What a server learns by playing a replay again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Audit {
    pub summary: Summary,
    /// See [`Game::most_events`].
    pub most_events: usize,
}

/// A place in a replay.
#[derive(Clone, Debug)]
struct Cursor<G> {
    game: G,
    now: Millis,
    /// How many events have been played.
    played: usize,
}

impl<G: Game> Cursor<G> {
    fn start(replay: &Replay, dictionary: &[u8]) -> Result<Self, PlaybackError> {
        if replay.setup.variant.game() != G::RULEBOOK.game {
            return Err(PlaybackError::OtherGame);
        }
        Ok(Self { game: G::new(&replay.setup, dictionary)?, now: 0, played: 0 })
    }

    fn advance(&mut self, to: Millis) {
        if !self.game.phase().is_over() {
            self.now = self.game.advance(to);
        }
    }

    fn play_to(&mut self, replay: &Replay, to: Millis) -> Result<(), PlaybackError> {
        self.visit_to(replay, to, &mut |_, _, _| {})
    }

    fn visit_to(
        &mut self,
        replay: &Replay,
        to: Millis,
        visit: &mut dyn FnMut(&G, Millis, G::Input),
    ) -> Result<(), PlaybackError> {
        while let Some(&(at, event)) = replay.events.get(self.played).filter(|(at, _)| *at <= to) {
            self.advance(at);
            if self.game.phase().is_over() {
                return Err(PlaybackError::PastTheEnd(self.now));
            }
            match event {
                Event::Pause => self.game.release(at),
                Event::Hint => {}
                Event::Input(code) => {
                    let input = G::Input::from_code(code).ok_or(PlaybackError::UnknownInput(at))?;
                    visit(&self.game, at, input);
                    self.game.apply(at, input).map_err(|_| PlaybackError::Refused(at))?;
                }
            }
            self.played += 1;
        }
        self.advance(to);
        if self.now < to { Err(PlaybackError::PastTheEnd(self.now)) } else { Ok(()) }
    }
}

/// A playback keeps about this many bookmarks, so a seek plays only that share of its events.
const BOOKMARKS: usize = 32;

/// A replay that was found valid, and can be shown at any of its moments.
///
/// ```
/// use oraksil_rules::sequence::Sequence;
/// use oraksil_rules::{Game, Phase, Playback, Replay};
///
/// let replay = Replay::from_link("sequence/#r=AQIBAAAABmdvbGRlbgABw58C_BH0SHAg")?;
/// let mut playback = Playback::<Sequence>::new(replay, &[])?;
/// playback.seek(playback.replay().end());
/// assert_eq!(playback.game().phase(), Phase::Lost);
/// playback.seek(0);
/// assert_eq!(playback.game().phase(), Phase::Watch);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playback<G> {
    replay: Replay,
    /// The start, and places spread over the events, from which a seek plays on.
    bookmarks: Vec<Cursor<G>>,
    cursor: Cursor<G>,
}

impl<G: Game> Playback<G> {
    /// Plays the whole replay to check it, then stands at its start.
    pub fn new(replay: Replay, dictionary: &[u8]) -> Result<Self, PlaybackError> {
        let mut cursor = Cursor::start(&replay, dictionary)?;
        let mut bookmarks = vec![cursor.clone()];
        for part in replay.events.chunks(replay.events.len() / BOOKMARKS + 1) {
            cursor.play_to(&replay, part[0].0)?;
            bookmarks.push(cursor.clone());
        }
        cursor.play_to(&replay, replay.end)?;
        Ok(Self { replay, cursor: bookmarks[0].clone(), bookmarks })
    }

    /// The game at the replay's last millisecond.
    pub fn outcome(replay: &Replay, dictionary: &[u8]) -> Result<G, PlaybackError> {
        Self::walk(replay, dictionary, &mut |_, _, _| {})
    }

    /// The same, showing each input with the game just before it. The last that is shown may be one
    /// that the rules then refuse.
    pub fn walk(
        replay: &Replay,
        dictionary: &[u8],
        visit: &mut dyn FnMut(&G, Millis, G::Input),
    ) -> Result<G, PlaybackError> {
        let mut cursor = Cursor::start(replay, dictionary)?;
        cursor.visit_to(replay, replay.end, visit)?;
        Ok(cursor.game)
    }

    pub(crate) fn audit(replay: &Replay, dictionary: &[u8]) -> Result<Audit, PlaybackError> {
        let game = Self::outcome(replay, dictionary)?;
        Ok(Audit { summary: Summary::of(replay, &game), most_events: game.most_events() })
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn game(&self) -> &G {
        &self.cursor.game
    }

    pub fn now(&self) -> Millis {
        self.cursor.now
    }

    /// Goes to a moment, with all that happens at that millisecond done.
    pub fn seek(&mut self, to: Millis) {
        if let Some(nearest) = self.bookmarks.iter().rfind(|bookmark| bookmark.now <= to)
            && (to < self.cursor.now || self.cursor.now < nearest.now)
        {
            self.cursor = nearest.clone();
        }
        let played = self.cursor.play_to(&self.replay, to.min(self.replay.end));
        debug_assert!(played.is_ok(), "`new` played all of it");
    }

    /// When the game next changes, by an input or a deadline; at the latest, the replay's end.
    pub fn next_change(&self) -> Millis {
        let event = self.replay.events.get(self.cursor.played).map(|&(at, _)| at);
        event.into_iter().chain(self.cursor.game.deadline()).fold(self.replay.end, Millis::min)
    }
}
