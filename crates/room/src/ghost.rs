//! A ghost: a finished game that is played again beside a live one, and seen as a rival sees it.

use oraksil_protocol::rooms::Sketch;
use oraksil_rules::{Event, Input, Millis, Playback, PlaybackError, Replay, Run, Summary};

use crate::games::RoomGame;
use crate::standings::open_sketch;

/// How far a game has come. It tells nothing that a rival may not see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Glimpse {
    pub sketch: Sketch,
    pub guesses: usize,
    /// See [`RoomGame::headway`].
    pub headway: (u32, u32),
    /// See [`RoomGame::progress`].
    pub progress: i64,
    pub is_over: bool,
}

impl Glimpse {
    fn of<G: RoomGame>(game: &G) -> Self {
        let view = game.rival_view();
        Self {
            sketch: G::sketch(&view),
            guesses: game.guesses().len(),
            headway: game.headway(),
            progress: G::progress(&view),
            is_over: game.phase().is_over(),
        }
    }
}

/// A ghost of any game.
pub trait Ghost {
    fn summary(&self) -> Summary;

    /// Its last board with its guesses, for one who has finished the game too.
    fn revealed(&self) -> &Sketch;

    fn at(&mut self, now: Millis) -> Glimpse;

    /// When it next changes after the last moment that was asked for, if it does.
    fn next_change(&self) -> Option<Millis>;

    /// After so many guesses, or all that it made. `None` in a game that has no guesses.
    fn after(&self, guesses: usize) -> Option<Glimpse>;

    /// How far the live game beside it has come. Only what that has gained since the last call is
    /// played.
    fn live(&mut self, replay: &Replay) -> Option<Glimpse>;
}

struct Played<G> {
    playback: Playback<G>,
    summary: Summary,
    revealed: Sketch,
    /// Before the first guess, and after each.
    by_guess: Vec<Glimpse>,
    dictionary: Vec<u8>,
    live: Option<Run<G>>,
}

pub(crate) fn ghost_of<G: RoomGame>(
    replay: &Replay,
    dictionary: &[u8],
) -> Result<Box<dyn Ghost>, PlaybackError> {
    let mut playback = Playback::<G>::new(replay.clone(), dictionary)?;
    playback.seek(replay.end());
    let (summary, revealed) = (Summary::of(replay, playback.game()), open_sketch(playback.game()));
    let mut by_guess = Vec::new();
    if !revealed.guesses.is_empty() {
        let last = Playback::<G>::walk(replay, dictionary, &mut |game, _, _| {
            by_guess.extend((game.guesses().len() == by_guess.len()).then(|| Glimpse::of(game)));
        })?;
        by_guess.truncate(revealed.guesses.len());
        by_guess.push(Glimpse::of(&last));
    }
    let dictionary = dictionary.to_vec();
    Ok(Box::new(Played { playback, summary, revealed, by_guess, dictionary, live: None }))
}

impl<G: RoomGame> Ghost for Played<G> {
    fn summary(&self) -> Summary {
        self.summary
    }

    fn revealed(&self) -> &Sketch {
        &self.revealed
    }

    fn at(&mut self, now: Millis) -> Glimpse {
        self.playback.seek(now);
        Glimpse::of(self.playback.game())
    }

    fn next_change(&self) -> Option<Millis> {
        (self.playback.now() < self.summary.millis).then(|| self.playback.next_change())
    }

    fn after(&self, guesses: usize) -> Option<Glimpse> {
        self.by_guess.get(guesses).or(self.by_guess.last()).cloned()
    }

    fn live(&mut self, replay: &Replay) -> Option<Glimpse> {
        let continued = self.live.take().and_then(|run| caught_up(run, replay));
        self.live = continued.or_else(|| Run::resume(replay.clone(), &self.dictionary).ok());
        self.live.as_ref().map(|run| Glimpse::of(run.game()))
    }
}

/// `None` unless the replay goes on from where the run stands.
fn caught_up<G: RoomGame>(mut run: Run<G>, replay: &Replay) -> Option<Run<G>> {
    for &(at, event) in replay.events().strip_prefix(run.replay().events())? {
        match event {
            Event::Pause => run.pause(at).ok()?,
            Event::Hint => run.hint(at).ok()?,
            Event::Input(code) => run.input(at, G::Input::from_code(code)?).ok()?,
        }
    }
    run.advance(replay.end());
    (run.replay() == replay).then_some(run)
}
