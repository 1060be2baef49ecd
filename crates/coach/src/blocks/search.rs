//! A beam search over the pieces that the player can see: the one in play, the held one and the
//! five ahead. After each piece only the most promising wells are kept.

use oraksil_rules::blocks::{Blocks, Clear, Kind, Piece, RIM, Streak, Well};
use serde::{Deserialize, Serialize};

use super::moves::Generator;
use super::shape::Shape;
use super::stack::Stack;
use super::view::View;
use super::{Aim, Placement};

/// How many wells a hint and a review keep.
pub const WIDE: usize = 32;

/// The value of a line that tops out.
pub(super) const LOST: i32 = -1_000_000;
/// The columns in which pieces enter, on the two rows above the rim.
const ENTRY: u16 = 0b00_0111_1000;
/// The faults of every well on the way count by this share: a clean way beats one that is mended.
const WAY_SHARE: i32 = 4;
/// A clear loses this share of its worth for each piece before it, or the search would put it off.
const PATIENCE: i32 = 16;
/// What each piece that is saved at the end of a race is worth.
const PIECE_SAVED: i32 = 60;
/// Where points count, so many of them at level 1 weigh as one unit of a stack's cost.
const POINTS_A_UNIT: u32 = 8;
/// A back to back that is still running will add half of a quad's 800 points, or more.
const BACK_TO_BACK: i32 = (400 / POINTS_A_UNIT) as i32;

/// A placement as a player would make it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// Where it locks.
    pub piece: Piece,
    /// Whether it takes a hold to get this piece.
    pub held: bool,
    pub clear: Clear,
}

/// Where to put the piece in play, or the one that a hold gives. `None` if no piece is in play, or
/// if every placement tops out.
pub fn hint(game: &Blocks) -> Option<Choice> {
    best(game, WIDE)
}

/// The same, by a search that keeps `width` wells.
pub fn best(game: &Blocks, width: usize) -> Option<Choice> {
    Some(Search::new().best(&View::of(game)?, width)?.first)
}

/// The best series of placements that was found.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub first: Choice,
    pub value: i32,
    /// After how many pieces it ends the game, if it does.
    pub finish: Option<usize>,
}

/// All but the well that a placement changes.
#[derive(Clone, Copy)]
struct State {
    streak: Streak,
    spare: Kind,
    rows_left: Option<u32>,
    garbage: u32,
    /// By the placements so far.
    earned: i32,
    /// `None` before the first.
    line: Option<Line>,
}

struct Node {
    well: Well,
    state: State,
}

/// A node that gets its well only if it is kept.
struct Child {
    parent: usize,
    piece: Piece,
    state: State,
}

pub(super) struct Search {
    generator: Generator,
    children: Vec<Child>,
}

impl Search {
    pub fn new() -> Self {
        Self { generator: Generator::new(), children: Vec::new() }
    }

    pub fn best(&mut self, view: &View, width: usize) -> Option<Line> {
        self.run(view, None, width)
    }

    /// The best line that begins with `first`.
    pub fn after(&mut self, view: &View, first: Choice, width: usize) -> Line {
        self.run(view, Some(first), width).unwrap_or(Line { first, value: LOST, finish: None })
    }

    fn run(&mut self, view: &View, first: Option<Choice>, width: usize) -> Option<Line> {
        let View { streak, spare, rows_left, garbage, .. } = *view;
        let state = State { streak, spare, rows_left, garbage, earned: 0, line: None };
        let mut beam = vec![Node { well: view.well.clone(), state }];
        let (mut ended, mut longest): (Option<Line>, Option<Line>) = (None, None);
        let steps = view.queue.len().min(view.pieces_left.unwrap_or(usize::MAX));
        for depth in 0..steps {
            let step = Step { view, depth };
            for (parent, node) in beam.iter().enumerate() {
                self.expand(step, parent, node, first.filter(|_| depth == 0));
            }
            let lines = self.children.iter().filter_map(|child| child.state.line);
            ended = most_valued(lines.filter(|line| line.finish.is_some()).chain(ended));
            beam = self.keep(&beam, width.max(1));
            let Some(line) = beam.first().and_then(|node| node.state.line) else {
                // Of lines that top out, the one that lasts longer is better.
                longest = longest.map(|line| Line { value: LOST + depth as i32, ..line });
                break;
            };
            longest = Some(line);
        }
        most_valued(longest.into_iter().chain(ended))
    }

    fn expand(&mut self, step: Step, parent: usize, node: &Node, only: Option<Choice>) {
        let stack = Stack::of(&node.well);
        let mut add = |placement: Placement| {
            let state = step.place(node.state, stack, placement);
            self.children.extend(state.map(|state| Child {
                parent,
                piece: placement.piece,
                state,
            }));
        };
        if let Some(Choice { piece, clear, .. }) = only {
            return add(Placement { piece, spin: clear.spin });
        }
        let (next, spare) = (step.view.queue[step.depth], node.state.spare);
        for kind in [Some(next), Some(spare).filter(|&spare| spare != next)].into_iter().flatten() {
            if let Some(start) = step.start(kind, &node.well) {
                self.generator.run(&node.well, start, step.view.movement).for_each(&mut add);
            }
        }
    }

    /// The best children that play on, best first, and no well twice.
    fn keep(&mut self, parents: &[Node], width: usize) -> Vec<Node> {
        let rank = |(at, child): (usize, &Child)| {
            Some((-child.state.line.filter(|line| line.finish.is_none())?.value, at as u32))
        };
        let mut ranks: Vec<_> = self.children.iter().enumerate().filter_map(rank).collect();
        // Two orders of the same pieces often give the same well, so more are sorted than kept.
        if ranks.len() > 3 * width {
            ranks.select_nth_unstable(3 * width);
            ranks.truncate(3 * width);
        }
        ranks.sort_unstable();
        let mut kept: Vec<Node> = Vec::with_capacity(width);
        let mut hashes = Vec::with_capacity(width);
        for (_, at) in ranks {
            let Child { parent, piece, state } = self.children[at as usize];
            let hash = Stack::of(&parents[parent].well).with(piece).hash(state.spare as u64);
            if !hashes.contains(&hash) {
                hashes.push(hash);
                let mut well = parents[parent].well.clone();
                well.lock(piece);
                kept.push(Node { well, state });
            }
            if kept.len() == width {
                break;
            }
        }
        self.children.clear();
        kept
    }
}

fn most_valued(lines: impl Iterator<Item = Line>) -> Option<Line> {
    lines.max_by_key(|line| line.value)
}

/// One placement of a line; the first has depth 0.
#[derive(Clone, Copy)]
struct Step<'a> {
    view: &'a View,
    depth: usize,
}

impl Step<'_> {
    fn start(self, kind: Kind, well: &Well) -> Option<Piece> {
        match self.depth {
            0 if kind == self.view.piece.kind => Some(self.view.piece),
            0 if !self.view.can_hold => None,
            _ => Piece::enter(kind, well),
        }
    }

    /// `None` if it tops out.
    fn place(self, mut state: State, mut stack: Stack, placement: Placement) -> Option<State> {
        let (view, piece, pieces) = (self.view, placement.piece, self.depth + 1);
        let cleared = stack.lock(piece);
        let clear = state.streak.extend(cleared.count_ones(), placement.spin, stack.height == 0);
        let dug = (cleared & ((1 << state.garbage) - 1)).count_ones();
        let counted = if view.aim == Aim::Garbage { dug } else { clear.rows };
        state.garbage -= dug;
        state.rows_left = state.rows_left.map(|rows| rows.saturating_sub(counted));
        state.earned += reward(view.aim, &clear) * (PATIENCE - self.depth as i32) / PATIENCE;
        if piece.kind != view.queue[self.depth] {
            state.spare = view.queue[self.depth];
        }

        let held = piece.kind != view.piece.kind;
        let first = state.line.map_or(Choice { piece, held, clear }, |line| line.first);
        if state.rows_left == Some(0) || view.pieces_left == Some(pieces) {
            let saved = if view.aim == Aim::Points { 0 } else { view.queue.len() - pieces };
            let value = state.earned + PIECE_SAVED * saved as i32;
            return Some(State {
                line: Some(Line { first, value, finish: Some(pieces) }),
                ..state
            });
        }
        let entry = stack.rows[RIM as usize] | stack.rows[RIM as usize + 1];
        if stack.height > RIM as usize && (entry & ENTRY != 0 || piece.footprint().bottom >= RIM) {
            return None;
        }
        let shape = Shape::of(&stack, view.aim);
        let kept = if view.aim == Aim::Points && state.streak.difficult { BACK_TO_BACK } else { 0 };
        state.line = Some(Line { first, value: state.earned + kept - shape.cost(), finish: None });
        state.earned -= (shape.cost() - shape.setup) / WAY_SHARE;
        Some(state)
    }
}

/// What a clear is worth beyond the stack that it leaves. Where points count, a plain clear uses up
/// rows that a quad would have paid more for.
pub(super) fn reward(aim: Aim, clear: &Clear) -> i32 {
    if aim != Aim::Points || clear.rows == 0 && clear.spin.is_none() {
        return 0;
    }
    let is_plain = clear.rows < 4 && clear.spin.is_none();
    (clear.points(1) / POINTS_A_UNIT) as i32 - if is_plain { 35 * clear.rows as i32 } else { 0 }
}
