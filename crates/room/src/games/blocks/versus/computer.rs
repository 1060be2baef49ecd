//! A computer in versus. It thinks outside the room about what its seat shows, and then presses
//! one key after another at a person's pace.

use oraksil_coach::blocks::Placement;
use oraksil_coach::blocks::versus::{Outlook, Search};
use oraksil_protocol::rooms::TOP_LEVEL;
use oraksil_rules::blocks::{Blocks, INSTANT, Piece, SOFT_DROP};
use oraksil_rules::{Millis, Rng, Run, Setup, SetupError};

use super::strokes::{Stroke, Ways};
use crate::contest::Thought;

#[derive(Clone, Copy)]
struct Level {
    /// For a piece.
    pace: Millis,
    /// How many it judges for a piece.
    wells: u32,
    /// Of a hundred pieces, how many it puts in a lesser place.
    slips: u32,
    /// Whether it holds, and slides or turns a piece under a roof.
    has_tricks: bool,
}

const LEVELS: [Level; TOP_LEVEL as usize] = [
    Level { pace: 2500, wells: 1, slips: 20, has_tricks: false },
    Level { pace: 1400, wells: 1, slips: 8, has_tricks: true },
    Level { pace: 850, wells: 12, slips: 4, has_tricks: true },
    Level { pace: 530, wells: 120, slips: 1, has_tricks: true },
    Level { pace: 333, wells: 1000, slips: 0, has_tricks: true },
];
/// A slip passes over up to so many of the best places.
const WORST_SLIP: u32 = 4;
/// From one key to the next, at the slowest. It is well within the lock delay.
const SLOWEST_KEYS: Millis = 180;
/// Rivals see a computer's game as far as it has been played, so it is played at least this often.
const TICK: Millis = 100;

/// Which piece of the match it is: the rounds and the pieces before it.
type Turn = (usize, u32);

/// What a thought comes to.
pub(super) struct Plan {
    turn: Turn,
    search: Search,
    /// The best first.
    choices: Vec<Placement>,
}

pub(super) struct Computer {
    level: Level,
    rng: Rng,
    /// The piece that it thought about last, and when that one should lock.
    turn: Option<(Turn, Millis)>,
    /// It has none while it thinks. The search is kept for the next piece.
    plan: Option<Plan>,
    is_thinking: bool,
    /// The keys to come, the next one last, each with where the piece should be before it.
    keys: Vec<(Piece, Stroke)>,
    last_key: Millis,
    next_key: Option<Millis>,
}

impl Computer {
    pub fn new(level: u8, seed: &str) -> Self {
        Self {
            level: LEVELS[usize::from(level.clamp(1, TOP_LEVEL) - 1)],
            rng: Rng::new(seed, "computer"),
            turn: None,
            plan: None,
            is_thinking: false,
            keys: Vec::new(),
            last_key: 0,
            next_key: None,
        }
    }

    pub fn choose_handling(setup: &mut Setup) -> Result<(), SetupError> {
        setup.preferences.set(&SOFT_DROP, INSTANT)
    }

    pub fn deadline(&self, run: &Run<Blocks>) -> Millis {
        let timers = [self.next_key, run.deadline()];
        timers.into_iter().flatten().fold(run.now() + TICK, Millis::min)
    }

    pub fn take(&mut self, plan: Plan, now: Millis) {
        (self.plan, self.is_thinking) = (Some(plan), false);
        self.next_key = Some(now.max(self.last_key + self.between_keys()));
        self.keys.clear();
    }

    /// Plays its game up to `now`, and asks to think if a new piece has come.
    pub fn play(&mut self, seat: usize, run: &mut Run<Blocks>, now: Millis) -> Option<Thought> {
        run.advance(now);
        if self.next_key.take_if(|due| *due <= now).is_some() {
            self.next_key = self.press(run, now);
        }
        let (game, turn) = (run.game(), turn_of(run.game()));
        if self.is_thinking || self.turn.is_some_and(|own| own.0 == turn) {
            return None;
        }
        let outlook = Outlook::live(game, now, self.level.pace)?;
        let takes = self.level.pace * (80 + self.rng.below(41)) / 100;
        (self.turn, self.is_thinking, self.next_key) = (Some((turn, now + takes)), true, None);
        let played = game
            .last_lock()
            .map(|lock| Placement { piece: lock.placement.piece, spin: lock.clear.spin });
        let kept = self.plan.take().map(|plan| plan.search).zip(played);
        let is_slip = self.rng.below(100) < self.level.slips;
        let passed_over = if is_slip { 1 + self.rng.below(WORST_SLIP) as usize } else { 0 };
        let level = self.level;
        Some(Thought::new(seat, move || {
            let (search, mut choices) = think(&outlook, kept, level);
            let passed_over = passed_over.min(choices.len());
            choices.rotate_left(passed_over);
            Plan { turn, search, choices }
        }))
    }

    /// Presses the next key if it is time to, and tells when the one after is due.
    fn press(&mut self, run: &mut Run<Blocks>, now: Millis) -> Option<Millis> {
        let (game, (_, locks_at)) = (run.game(), self.turn?);
        let plan = self.plan.as_ref().filter(|plan| plan.turn == turn_of(game))?;
        let piece = game.piece()?;
        // Gravity may have moved the piece since the keys were chosen.
        if self.keys.last().is_none_or(|next| next.0 != piece) {
            self.keys = keys(game, piece, &plan.choices);
        }
        let gap = self.between_keys();
        let is_hold = self.keys.last()?.1 == Stroke::Hold;
        // The piece that a hold gives will take about three more.
        let to_come = if is_hold { 3 } else { self.keys.len() as Millis - 1 };
        let due = locks_at.saturating_sub(gap * to_come);
        let due = game.locks_at().map_or(due, |landed| due.min(landed.saturating_sub(gap)));
        if now < due {
            return Some(due.min(now + 2 * SLOWEST_KEYS));
        }
        self.keys.pop()?.1.actions().for_each(|action| _ = run.input(now, action));
        self.last_key = now;
        Some(now + gap)
    }

    fn between_keys(&self) -> Millis {
        (self.level.pace / 9).min(SLOWEST_KEYS)
    }
}

fn turn_of(game: &Blocks) -> Turn {
    (game.fight().map_or(0, |fight| fight.past().len()), game.stats().pieces)
}

fn think(
    outlook: &Outlook,
    kept: Option<(Search, Placement)>,
    level: Level,
) -> (Search, Vec<Placement>) {
    let mut search = match kept {
        Some((mut search, played)) => {
            search.follow(played, outlook);
            search
        }
        None => Search::new(outlook),
    };
    search.think(level.wells);
    let mut choices = search.choices();
    let is_plain = |own: &Placement| {
        outlook.queue.first() == Some(&own.piece.kind) && !outlook.well.overhangs(own.piece)
    };
    choices.retain(|own| level.has_tricks || is_plain(own));
    (search, choices)
}

/// For the best of the choices that can still be reached.
fn keys(game: &Blocks, piece: Piece, choices: &[Placement]) -> Vec<(Piece, Stroke)> {
    let ways = Ways::new(piece, game.well(), game.is_sinking());
    let keys = |&goal: &Placement| match goal.piece.kind == piece.kind {
        true => ways.to(goal),
        false => game.can_hold().then(|| vec![(piece, Stroke::Hold)]),
    };
    choices.iter().find_map(keys).unwrap_or_else(|| vec![(piece, Stroke::HardDrop)])
}
