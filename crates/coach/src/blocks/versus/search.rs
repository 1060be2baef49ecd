//! A beam that widens for as long as it is given work: each pass follows, in every layer, the best
//! step that has not been followed yet.

use std::collections::VecDeque;

use multiversion::multiversion;
use oraksil_rules::blocks::{Kind, Piece, Streak};

use super::columns::Columns;
use super::judge::OUT;
use super::situation::{Situation, Turn};
use super::tree::{self, Layer, Node, Step};
use super::{Incoming, Judge, Outlook};
use crate::blocks::moves::Generator;
use crate::blocks::{Movement, Placement};

/// The most pieces that a line has, however long the queue is.
const HORIZON: usize = 10;
/// The tree stops growing here, at some 50 MB.
const MOST_NODES: usize = 50_000;
/// How many placements are kept of a node other than the root.
const KEPT_STEPS: usize = 20;
/// More rows in the meter, or a longer combo, would change no judgement.
const PLENTY: u32 = 255;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unplayable {
    #[error("the piece is neither in play nor one hold away")]
    NotAtHand,
    #[error("the piece does not fit there")]
    DoesNotFit,
    #[error("the piece rests on nothing")]
    InTheAir,
}

/// The search of one seat, which lasts from piece to piece. When garbage has risen, make a new one,
/// or let [`follow`](Self::follow) see to that.
/// The [module](super) has an example.
pub struct Search {
    judge: Judge,
    generator: Box<Generator>,
    columns: Columns,
    hold: Option<Kind>,
    queue: VecDeque<Kind>,
    streak: Streak,
    incoming: Vec<Incoming>,
    movement: Movement,
    /// Empty until the root's placements have been judged.
    pub(super) layers: Vec<Layer>,
    /// The layer at which the pass goes on.
    depth: usize,
    steps: Vec<Step>,
}

impl Search {
    pub fn new(outlook: &Outlook) -> Self {
        Self::with_judge(outlook, Judge::default())
    }

    pub fn with_judge(outlook: &Outlook, judge: Judge) -> Self {
        Self {
            judge,
            generator: Box::new(Generator::new()),
            columns: Columns::of(&outlook.well),
            hold: outlook.hold,
            queue: outlook.queue.iter().copied().collect(),
            streak: Streak { clears: outlook.streak.clears.min(PLENTY), ..outlook.streak },
            incoming: outlook.incoming.clone(),
            movement: outlook.movement,
            layers: Vec::new(),
            depth: 0,
            steps: Vec::new(),
        }
    }

    /// Judges the placements in up to so many more wells, each of which takes some microseconds.
    /// Tells whether more work could still add anything. The result does not depend on how the
    /// work is cut into slices.
    pub fn think(&mut self, wells: u32) -> bool {
        (0..wells).all(|_| self.plant() || self.nodes() < MOST_NODES && self.grow())
    }

    /// The best placement so far. If its piece is not the one in play, hold first. `None` if no
    /// piece at hand has room.
    pub fn best(&mut self) -> Option<Placement> {
        self.plant();
        tree::best_line(&self.layers).first().map(|step| step.placement)
    }

    /// Every placement of the pieces at hand: the best first, then the others by how their own
    /// wells look.
    pub fn choices(&mut self) -> Vec<Placement> {
        let best = self.best();
        let mut steps: Vec<_> = tree::steps(&self.layers, 0).collect();
        steps.sort_by(|one, other| other.cmp(one));
        let others = steps.iter().map(|step| step.placement).filter(|&own| Some(own) != best);
        best.into_iter().chain(others).collect()
    }

    /// How many pieces are in view, the one in play included.
    pub fn queued(&self) -> usize {
        self.queue.len()
    }

    /// How many wells the tree holds whose placements have been judged.
    pub fn nodes(&self) -> usize {
        self.layers.iter().map(|layer| layer.nodes.len()).sum()
    }

    /// Takes in a placement, which need not be the best, and keeps what was found beyond it.
    pub fn play(&mut self, placement: Placement) -> Result<(), Unplayable> {
        let kind = placement.piece.kind;
        let (Some(root), Some(turn)) = (self.root(), self.turn(0)) else {
            return Err(Unplayable::NotAtHand);
        };
        if kind != root.spare && kind != turn.next {
            return Err(Unplayable::NotAtHand);
        }
        let well = self.columns.to_well();
        if !well.fits(placement.piece) {
            return Err(Unplayable::DoesNotFit);
        } else if placement.piece.lowered(&well).is_some() {
            return Err(Unplayable::InTheAir);
        }
        // Only the caller can know what rose.
        let (after, _) = root.after(placement, Turn { unripe: root.waiting, ..turn });
        (self.columns, self.streak) = (after.columns, after.streak);
        let in_play = self.queue.pop_front();
        if in_play != Some(kind) && std::mem::replace(&mut self.hold, in_play).is_none() {
            self.queue.pop_front();
        }
        let mut cancelled = root.waiting - after.waiting;
        self.incoming.retain_mut(|attack| {
            let own = attack.rows.min(cancelled);
            cancelled -= own;
            *attack = Incoming::new(attack.rows - own, attack.delay.saturating_sub(1));
            attack.rows > 0
        });

        let mut children = self.layers.get(1).into_iter().flat_map(|layer| &layer.nodes);
        match self.root().and_then(|root| children.position(|node| node.situation == root)) {
            Some(child) => tree::descend(&mut self.layers, child),
            None => self.layers.clear(),
        }
        self.depth = 0;
        Ok(())
    }

    /// Adds a piece to the end of the queue.
    pub fn reveal(&mut self, kind: Kind) {
        if self.hold.is_none() && self.queue.len() == 1 {
            self.layers.clear();
        }
        self.queue.push_back(kind);
    }

    /// Tells what is in the meter now, oldest first. News begins the tree anew.
    pub fn expect(&mut self, incoming: &[Incoming]) {
        if self.incoming != incoming {
            self.incoming = incoming.to_vec();
            self.layers.clear();
        }
    }

    /// Goes on to the seat's next outlook. The tree is kept if that placement alone has led there.
    pub fn follow(&mut self, played: Placement, outlook: &Outlook) {
        let anew = Self::with_judge(outlook, self.judge.clone());
        let is_played = self.play(played).is_ok();
        outlook.queue.iter().skip(self.queued()).for_each(|&kind| self.reveal(kind));
        let seen = |own: &Self| (own.columns, own.hold, own.streak, own.movement);
        if is_played && seen(self) == seen(&anew) && self.queue == anew.queue {
            self.expect(&outlook.incoming);
        } else {
            *self = anew;
        }
    }

    /// What the best line that begins with that placement is worth, in rows, after judging so many
    /// wells. `None` if every such line puts the seat out. It begins the tree anew.
    pub(in crate::blocks) fn appraise(&mut self, first: Placement, wells: u32) -> Option<f32> {
        let (situation, turn) = self.root().zip(self.turn(0))?;
        let (after, sent) = situation.after(first, turn);
        let (sent, worth) = (sent as u8, self.judge.worth(&after));
        let mut step = Step { parent: 0, placement: first, sent, worth, score: 0.0 };
        step.rate(0.0, 0);
        self.layers = vec![Layer::with(Node { situation, earned: 0.0, from: None })];
        self.layers[0].open.push(step);
        self.depth = 0;
        self.think(wells);
        tree::best_line(&self.layers).pop().filter(|last| last.worth != OUT).map(|last| last.score)
    }

    pub(super) fn root(&self) -> Option<Situation> {
        let spare = self.hold.or(self.queue.front().copied())?;
        let (columns, streak, waiting) = (self.columns, self.streak, self.unripe_rows(0));
        Some(Situation { columns, spare, streak, waiting, out: false })
    }

    /// `None` beyond the pieces in view.
    pub(super) fn turn(&self, depth: usize) -> Option<Turn> {
        let next = self.queue.get(depth + usize::from(self.hold.is_none()));
        // A lone piece in play can still be placed.
        let next = *next.or(self.queue.front().filter(|_| depth == 0))?;
        (depth < HORIZON).then(|| Turn { next, unripe: self.unripe_rows(depth as u32 + 1) })
    }

    /// The rows that wait for at least so many pieces.
    fn unripe_rows(&self, delay: u32) -> u32 {
        let unripe = self.incoming.iter().filter(|attack| attack.delay >= delay);
        unripe.fold(0, |rows, attack| attack.rows.saturating_add(rows).min(PLENTY))
    }

    /// Begins the tree, if there is none and there is a piece.
    fn plant(&mut self) -> bool {
        if self.layers.is_empty()
            && let (Some(situation), Some(turn)) = (self.root(), self.turn(0))
        {
            self.layers.push(Layer::with(Node { situation, earned: 0.0, from: None }));
            self.depth = 0;
            expand(self, 0, turn);
            return true;
        }
        false
    }

    /// Follows one step, in the next layer that has one to follow.
    fn grow(&mut self) -> bool {
        for _ in 0..=self.layers.len() {
            let depth = self.depth;
            self.depth += 1;
            let turns = self.turn(depth).zip(self.turn(depth + 1));
            let Some((turn, next_turn)) = turns.filter(|_| depth < self.layers.len()) else {
                self.depth = 0;
                continue;
            };
            if depth + 1 == self.layers.len() {
                self.layers.push(Layer::default());
            }
            let (near, far) = self.layers.split_at_mut(depth + 1);
            if near[depth].follow(&mut far[0], turn, depth) {
                expand(self, depth + 1, next_turn);
                return true;
            }
        }
        false
    }
}

/// Judges the placements of a layer's newest node.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn expand(search: &mut Search, depth: usize, turn: Turn) {
    let Search { judge, generator, layers, steps, movement, .. } = search;
    let layer = &mut layers[depth];
    let parent = layer.nodes.len() - 1;
    let Node { situation, earned, .. } = layer.nodes[parent];
    let well = situation.columns.to_well();
    let kinds = [turn.next, situation.spare];
    for &kind in &kinds[..if turn.next == situation.spare { 1 } else { 2 }] {
        let Some(start) = Piece::enter(kind, &well) else { continue };
        for placement in generator.run(&well, start, *movement) {
            let (after, sent) = situation.after(placement, turn);
            let (parent, sent, worth) = (parent as u32, sent as u8, judge.worth(&after));
            let mut step = Step { parent, placement, sent, worth, score: 0.0 };
            step.rate(earned, depth);
            steps.push(step);
        }
    }
    if depth > 0 && steps.len() > KEPT_STEPS {
        steps.select_nth_unstable_by(KEPT_STEPS, |one, other| other.cmp(one));
        steps.truncate(KEPT_STEPS);
    }
    layer.open.extend(steps.drain(..));
}
