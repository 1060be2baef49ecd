//! Who is ahead: in a match that is under way, and in its record played again.

use oraksil_protocol::Outcome;
use oraksil_protocol::rooms::{MatchKind, Sketch, Standing};
use oraksil_rules::{Event, Game, Input, Measure, Millis, Phase, Playback, PlaybackError, Run};

use crate::games::{Gain, RoomGame};
use crate::record::{Record, RecordedSeat};

/// Less is better, and equals share a rank.
pub(crate) type Merit = (u8, i64, u32);

/// At a table: when it was made, and by which seat.
type Point = (Millis, usize);

/// A seat as it stands.
pub(crate) struct Place<'a, G> {
    pub kind: MatchKind,
    pub seat: &'a RecordedSeat,
    pub run: &'a Run<G>,
    /// At a table.
    pub points: u32,
}

impl<G: RoomGame> Place<'_, G> {
    pub fn merit(&self) -> Merit {
        let game = self.run.game();
        let measure = self.run.replay().setup.variant.mode().measure.unwrap_or(Measure::Tries);
        match (self.kind, game.score()) {
            (MatchKind::Duel | MatchKind::Turns, _) if self.seat.has_left => (2, 0, 0),
            (MatchKind::Turns, _) => (0, -i64::from(self.points), 0),
            // Both had as many turns, so two who found it draw.
            (MatchKind::Duel, score) => (score.is_none().into(), 0, 0),
            (_, Some(score)) => {
                let millis = if game.phase().is_over() { self.run.now() } else { Millis::MAX };
                let (score, millis) = measure.rank(score, millis);
                (0, score.into(), millis)
            }
            (_, None) => (1, -G::progress(&game.rival_view()), 0),
        }
    }

    pub fn outcome(&self) -> Outcome {
        outcome(self.run)
    }

    /// For rivals and watchers. A race's is made of the rival's view alone.
    pub fn sketch(&self) -> Sketch {
        let game = self.run.game();
        match self.kind {
            MatchKind::Race | MatchKind::Versus => G::sketch(&game.rival_view()),
            MatchKind::Duel => {
                let mut sketch = open_sketch(game);
                // The guess that wins is the secret, and the other may still have a turn.
                sketch.guesses.last_mut().filter(|_| game.phase() == Phase::Won).map(String::clear);
                sketch
            }
            MatchKind::Turns => pile(self.points),
        }
    }
}

pub(crate) fn outcome<G: Game>(run: &Run<G>) -> Outcome {
    match run.game().phase() {
        Phase::Won => Outcome::Won,
        Phase::Lost => Outcome::Lost,
        Phase::Watch | Phase::Play => Outcome::Unfinished,
    }
}

pub(crate) fn open_sketch<G: RoomGame>(game: &G) -> Sketch {
    Sketch { guesses: game.guesses(), ..G::sketch(&game.rival_view()) }
}

fn pile(points: u32) -> Sketch {
    Sketch { count: Some(points), ..Sketch::default() }
}

/// The best first.
pub(crate) fn rank<G: RoomGame>(places: &[Place<G>]) -> Vec<Standing> {
    let merits: Vec<_> = places.iter().map(Place::merit).collect();
    let standing = |(place, merit): (&Place<G>, &Merit)| {
        let (summary, is_table) = (place.run.summary(), place.kind == MatchKind::Turns);
        let rank = 1 + merits.iter().filter(|&other| other < merit).count() as u32;
        Standing {
            who: place.seat.who.clone(),
            rank,
            outcome: match place.outcome() {
                Outcome::Won if is_table && rank > 1 => Outcome::Lost,
                outcome => outcome,
            },
            score: if is_table { Some(place.points) } else { summary.score },
            millis: summary.millis,
            counts: summary.counts && !is_table,
            left: place.seat.has_left,
            sketch: if is_table { place.sketch() } else { open_sketch(place.run.game()) },
            answer: place.run.game().secret(),
        }
    };
    let mut standings: Vec<_> = places.iter().zip(&merits).map(standing).collect();
    standings.sort_by_key(|standing| standing.rank);
    standings
}

/// Plays a record again: each board as it ended, and at a table each point.
pub(crate) fn play_again<G: RoomGame>(
    record: &Record,
    dictionary: &[u8],
) -> Result<(Vec<Run<G>>, Vec<Point>), PlaybackError> {
    let runs = record.replays.iter().map(|replay| Run::resume(replay.clone(), dictionary));
    Ok((runs.collect::<Result<_, _>>()?, points::<G>(record, dictionary)?))
}

fn points<G: RoomGame>(record: &Record, dictionary: &[u8]) -> Result<Vec<Point>, PlaybackError> {
    let replay = &record.replays[0];
    let (mut table, mut points) = (Run::<G>::new(replay.setup.clone(), dictionary)?, Vec::new());
    for (&(at, event), &mover) in replay.events().iter().zip(&record.movers) {
        let Event::Input(code) = event else { return Err(PlaybackError::Refused(at)) };
        let input = <G as Game>::Input::from_code(code).ok_or(PlaybackError::UnknownInput(at))?;
        table.input(at, input).map_err(|_| PlaybackError::Refused(at))?;
        points.extend((table.game().gain() == Gain::Point).then_some((at, mover.into())));
    }
    Ok(points)
}

pub(crate) fn points_of(points: &[Point], seat: usize, until: Millis) -> u32 {
    points.iter().filter(|&&(at, own)| own == seat && at <= until).count() as u32
}

/// The standings of a record of that game, played again.
pub fn standings_of<G: RoomGame>(
    record: &Record,
    dictionary: &[u8],
) -> Result<Vec<Standing>, PlaybackError> {
    if record.kind == MatchKind::Versus {
        return G::versus_standings(record);
    }
    let (runs, points) = play_again::<G>(record, dictionary)?;
    let places = record.seats.iter().enumerate().map(|(at, seat)| Place {
        kind: record.kind,
        seat,
        run: &runs[at % runs.len()],
        points: points_of(&points, at, Millis::MAX),
    });
    Ok(rank(&places.collect::<Vec<_>>()))
}

/// Gives every seat's board in small, at any moment of a record.
pub fn sketches_at<G: RoomGame>(
    record: &Record,
    dictionary: &[u8],
) -> Result<impl FnMut(Millis) -> Vec<Sketch> + use<G>, PlaybackError> {
    let (points, seats, kind) = (points::<G>(record, dictionary)?, record.seats.len(), record.kind);
    let boards = record.replays.iter().map(|replay| Playback::<G>::new(replay.clone(), dictionary));
    let mut boards = boards.collect::<Result<Vec<_>, _>>()?;
    Ok(move |now| match kind {
        MatchKind::Turns => (0..seats).map(|seat| pile(points_of(&points, seat, now))).collect(),
        _ => {
            let sketch = |board: &mut Playback<G>| {
                board.seek(now);
                open_sketch(board.game())
            };
            boards.iter_mut().map(sketch).collect()
        }
    })
}
