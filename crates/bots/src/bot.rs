//! The arcade's search as a bot. It thinks between messages, on one thread.

use std::io::{self, Read, Write};
use std::sync::mpsc::TryRecvError;

use anyhow::{Context, Result, ensure};
use oraksil_coach::blocks::versus::{Judge, Search};

use crate::lines;
use crate::messages::{FromBot, Move, ToBot};

/// The wells that are judged between two looks at the input: a fraction of a millisecond.
const SLICE: u32 = 32;
/// A frontend whose rules forbid the best move can take a later one.
const SUGGESTED: usize = 8;
const LONGEST_QUEUE: usize = 10_000;

/// Plays until it is told to quit or its input ends. The protocol has no answer for a message that
/// makes no sense, so that is passed over, and `complain` gets the cause.
pub fn run(
    judge: Judge,
    input: impl Read + Send + 'static,
    output: &mut impl Write,
    mut complain: impl FnMut(anyhow::Error),
) -> io::Result<()> {
    let info = FromBot::Info {
        name: "Oraksil".into(),
        version: env!("CARGO_PKG_VERSION").into(),
        author: "The Oraksil project".into(),
        features: Vec::new(),
    };
    lines::send(output, &info)?;
    let (inbox, mut bot) = (lines::listen(input), Bot::new(judge));
    loop {
        let message = match inbox.try_recv() {
            Ok(message) => Some(message),
            Err(TryRecvError::Empty) if bot.think() => continue,
            Err(_) => inbox.recv().ok(),
        };
        match message {
            None | Some(Ok(ToBot::Quit)) => return Ok(()),
            Some(message) => match message.and_then(|message| bot.hear(message)) {
                Ok(Some(answer)) => lines::send(output, &answer)?,
                Ok(None) => {}
                Err(cause) => complain(cause),
            },
        }
    }
}

/// What a bot does with each message, apart from any stream.
pub struct Bot {
    judge: Judge,
    search: Option<Search>,
}

impl Bot {
    pub fn new(judge: Judge) -> Self {
        Self { judge, search: None }
    }

    /// Tells whether there is more to think about.
    pub fn think(&mut self) -> bool {
        self.search.as_mut().is_some_and(|search| search.think(SLICE))
    }

    /// After an error it no longer knows the game, and so suggests nothing until the next `start`.
    pub fn hear(&mut self, message: ToBot) -> Result<Option<FromBot>> {
        match message {
            ToBot::Rules { .. } => return Ok(Some(FromBot::Ready)),
            ToBot::Suggest => {
                let choices = self.search.iter_mut().flat_map(Search::choices);
                let moves = choices.take(SUGGESTED).map(Move::of).collect();
                return Ok(Some(FromBot::Suggestion { moves }));
            }
            ToBot::Start(start) => {
                self.search = None;
                let outlook = start.outlook().context("the board has more than 40 rows")?;
                self.keep(Search::with_judge(&outlook, self.judge.clone()))?;
            }
            ToBot::Play { played } => {
                let mut search = self.search.take().context("a move came with no game")?;
                let placement = played.placement().context("the move is outside the well")?;
                search.play(placement).context("the move cannot be played")?;
                self.keep(search)?;
            }
            ToBot::NewPiece { piece } => {
                let mut search = self.search.take().context("a piece came with no game")?;
                search.reveal(piece);
                self.keep(search)?;
            }
            ToBot::Stop | ToBot::Quit => self.search = None,
            ToBot::Unknown => {}
        }
        Ok(None)
    }

    fn keep(&mut self, search: Search) -> Result<()> {
        ensure!(
            search.queued() <= LONGEST_QUEUE,
            "the queue is longer than {LONGEST_QUEUE} pieces"
        );
        self.search = Some(search);
        Ok(())
    }
}
