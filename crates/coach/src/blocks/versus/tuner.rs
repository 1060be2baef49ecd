//! Tunes the weights by self-play.
//!
//! Two seats take turns. Each searches, plays its line until garbage rises, and sends its attacks to
//! the other. A line's last well should be worth what the next line earns, plus the worth of where
//! that one ends. So the judge is corrected on just the wells that a search leans on.

use oraksil_rules::Rng;
use oraksil_rules::blocks::versus::{Exchange, RIPE_AFTER_PIECES, Seat};

use super::learning::{Learner, Lesson, Prospect, learn};
use super::situation::Situation;
use super::tree::{self, PATIENCE, Step};
use super::{Judge, Outlook, Search};

/// The lessons that are remembered.
const MEMORY: usize = 300_000;
/// After so many lines, the weights take a step on a batch of lessons.
const LINES_A_STEP: u32 = 16;
const BATCH: u32 = 256;
/// One line in so many is a worse one, so that the judge meets wells that it would avoid.
const STRAY: u32 = 8;
/// A round begins anew after so many pieces.
const LONGEST_ROUND: u32 = 300;

/// What happened in a stretch of self-play.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    pub pieces: u32,
    /// Rows, whether they cancelled or were sent.
    pub attack: u32,
    pub top_outs: u32,
    /// The mean squared error of the judge, in rows.
    pub error: f32,
}

/// The same seed and the same calls give the same weights.
pub struct Tuner {
    learner: Learner,
    rng: Rng,
    lessons: Vec<Lesson>,
    taught: usize,
    sides: [Side; 2],
}

impl Tuner {
    pub fn new(judge: Judge, seed: &str) -> Self {
        let mut rng = Rng::new(seed, "tuning");
        let (learner, sides) = (Learner::new(judge), [(); 2].map(|()| Side::new(&mut rng)));
        Self { learner, rng, lessons: Vec::new(), taught: 0, sides }
    }

    pub fn judge(&self) -> &Judge {
        &self.learner.judge
    }

    /// Takes so many steps at a rate of learning, with `wells` of work for each search.
    pub fn tune(&mut self, steps: u32, wells: u32, rate: f32) -> Progress {
        let mut progress = Progress::default();
        for _ in 0..steps {
            for _ in 0..LINES_A_STEP {
                if !self.play_line(wells, &mut progress) {
                    self.sides = [(); 2].map(|()| Side::new(&mut self.rng));
                }
            }
            if !self.lessons.is_empty() {
                let error = learn(&mut self.learner, &self.lessons, BATCH, rate, &mut self.rng);
                progress.error += error / steps as f32;
            }
        }
        progress
    }

    /// Lets the seat that is behind play a line. Tells whether the round goes on.
    fn play_line(&mut self, wells: u32, progress: &mut Progress) -> bool {
        let own = usize::from(self.sides[1].seat.placed < self.sides[0].seat.placed);
        let mut search = Search::with_judge(&self.sides[own].outlook(), self.judge().clone());
        search.think(wells);
        let Some(root) = search.root() else { return false };
        let mut line = tree::best_line(&search.layers);
        self.teach(own, follow(&search, root, &line));
        if self.rng.below(STRAY) == 0 {
            line = self.stray(&search).unwrap_or(line);
        }
        let end = follow(&search, root, &line).end;

        let (mut played, mut out) = (0, line.is_empty());
        for step in &line {
            played += 1;
            let Some(exchange) = place(&mut self.sides[own].seat, step, progress) else {
                out = true;
                break;
            };
            let now = self.sides[own].seat.placed;
            self.sides[1 - own].seat.meter.receive(exchange.sent, now);
            if exchange.risen > 0 {
                break;
            }
        }
        let mut promise = Prospect::at(end);
        for step in line[played..].iter().rev() {
            promise.earned = f32::from(step.sent) + PATIENCE * promise.earned;
            promise.discount *= PATIENCE;
        }
        self.sides[own].promise = Some(promise).filter(|_| !end.out);
        if out {
            self.teach(own, Prospect::at(Situation { out, ..end }));
            progress.top_outs += 1;
        }
        !out && self.sides[own].seat.placed < LONGEST_ROUND
    }

    /// What was left of a seat's last line should have been worth what came instead.
    fn teach(&mut self, own: usize, came: Prospect) {
        let Some(promise) = self.sides[own].promise.take() else { return };
        let earned = (came.earned - promise.earned) / promise.discount;
        let came = Prospect { earned, discount: came.discount / promise.discount, ..came };
        let lesson = Lesson { before: promise.end, came };
        match self.lessons.get_mut(self.taught % MEMORY) {
            Some(oldest) => *oldest = lesson,
            None => self.lessons.push(lesson),
        }
        self.taught += 1;
    }

    /// The best of a few random lines.
    fn stray(&mut self, search: &Search) -> Option<Vec<Step>> {
        let open = Some(search.layers.last()?.open.as_slice()).filter(|open| !open.is_empty())?;
        let last = (0..3).map(|_| open[self.rng.below(open.len() as u32) as usize]).max()?;
        Some(tree::line(&search.layers, last))
    }
}

/// Plays a planned step. `None` if the seat is out.
fn place(seat: &mut Seat, step: &Step, progress: &mut Progress) -> Option<Exchange> {
    let exchange = seat.place(step.placement.piece, step.placement.spin).ok()?.exchange;
    progress.pieces += 1;
    progress.attack += exchange.sent + exchange.cancelled;
    Some(exchange)
}

/// What a line earns from the root on, and where it ends.
fn follow(search: &Search, root: Situation, line: &[Step]) -> Prospect {
    let mut prospect = Prospect::at(Situation { out: line.is_empty(), ..root });
    for (step, turn) in line.iter().zip((0..).map_while(|depth| search.turn(depth))) {
        prospect.end = prospect.end.after(step.placement, turn).0;
        prospect.earned += prospect.discount * f32::from(step.sent);
        prospect.discount *= PATIENCE;
    }
    prospect
}

struct Side {
    seat: Seat,
    /// A bot that is not shown its meter must play well too.
    sees_meter: bool,
    /// The part of its last line that it did not get to play, as its search saw that.
    promise: Option<Prospect>,
}

impl Side {
    fn new(rng: &mut Rng) -> Self {
        let seat = Seat::new(&rng.below(u32::MAX).to_string());
        Self { seat, sees_meter: rng.below(2) == 0, promise: None }
    }

    /// The rival has played ahead, so the meter holds attacks that have not been sent yet.
    fn outlook(&self) -> Outlook {
        let mut outlook = Outlook::of(&self.seat);
        outlook.incoming.retain(|attack| self.sees_meter && attack.delay < RIPE_AFTER_PIECES);
        outlook
    }
}
