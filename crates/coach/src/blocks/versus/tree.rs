//! The lines of play that a search has seen, in layers by the number of pieces placed.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::situation::{Situation, Turn};
use crate::blocks::Placement;

/// What a row is worth one piece later.
pub(super) const PATIENCE: f32 = 0.975;
/// How much of a line's score comes from each well on its way. Garbage can end a plan at any piece.
const CAUTION: f32 = 0.03;
/// How much better a second way to a situation must be to be followed too.
const CLEARLY_BETTER: f32 = 0.3;

/// A placement that has been judged. Most are never looked beyond, so it has no well of its own.
#[derive(Clone, Copy)]
pub(super) struct Step {
    /// The node in its layer that it starts from.
    pub parent: u32,
    pub placement: Placement,
    pub sent: u8,
    pub worth: f32,
    /// Of the whole line that ends here.
    pub score: f32,
}

impl Step {
    /// Scores it as step number `depth` of a line that has earned so much, and gives the earnings
    /// with it.
    #[inline(always)]
    pub fn rate(&mut self, earned: f32, depth: usize) -> f32 {
        let weight = (0..depth).fold(1.0, |weight, _| weight * PATIENCE * (1.0 - CAUTION));
        let earned = earned + weight * f32::from(self.sent);
        self.score = earned + weight * PATIENCE * self.worth;
        earned + weight * PATIENCE * CAUTION * self.worth
    }
}

impl Ord for Step {
    fn cmp(&self, other: &Self) -> Ordering {
        self.score.total_cmp(&other.score)
    }
}

impl PartialOrd for Step {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Step {}

/// A situation whose placements have been judged.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub situation: Situation,
    pub earned: f32,
    /// The step in the layer before that led here. The root has none.
    pub from: Option<Step>,
}

#[derive(Default)]
pub(super) struct Layer {
    pub nodes: Vec<Node>,
    /// The steps from those nodes that have not been followed.
    pub open: BinaryHeap<Step>,
    /// Steps that end the game, or lead where another has led. That other may be cut off later.
    set_aside: Vec<Step>,
    /// The most that was earned on the way to each node's situation.
    seen: FxHashMap<u64, f32>,
}

impl Layer {
    pub fn with(node: Node) -> Self {
        Self { nodes: vec![node], ..Self::default() }
    }

    /// Follows the best open step that leads somewhere new, and adds that node to the next layer.
    pub fn follow(&mut self, next: &mut Self, turn: Turn, depth: usize) -> bool {
        while let Some(mut step) = self.open.pop() {
            let parent = &self.nodes[step.parent as usize];
            let (situation, _) = parent.situation.after(step.placement, turn);
            let earned = step.rate(parent.earned, depth);
            let best = next.seen.entry(situation.key()).or_insert(f32::MIN);
            if !situation.out && earned > *best + CLEARLY_BETTER {
                *best = earned;
                next.nodes.push(Node { situation, earned, from: Some(step) });
                return true;
            }
            self.set_aside.push(step);
        }
        false
    }
}

/// The steps of the line that ends with `last`, which is a step of the last of these layers.
pub(super) fn line(layers: &[Layer], last: Step) -> Vec<Step> {
    let mut steps = vec![last];
    for layer in layers.iter().rev() {
        steps.extend(layer.nodes[steps[steps.len() - 1].parent as usize].from);
    }
    steps.reverse();
    steps
}

/// All the steps from a layer's nodes, followed or not.
pub(super) fn steps(layers: &[Layer], depth: usize) -> impl Iterator<Item = &Step> {
    let own = layers.get(depth).into_iter().flat_map(|own| own.open.iter().chain(&own.set_aside));
    let followed = layers.get(depth + 1).into_iter().flat_map(|next| &next.nodes);
    own.chain(followed.flat_map(|node| &node.from))
}

/// The best of the longest lines. It is empty if the root has no placement.
pub(super) fn best_line(layers: &[Layer]) -> Vec<Step> {
    let ending_in = |depth: usize| Some(line(&layers[..=depth], *steps(layers, depth).max()?));
    (0..layers.len()).rev().find_map(ending_in).unwrap_or_default()
}

/// Makes a node of the second layer the root, and drops all that does not descend from it.
pub(super) fn descend(layers: &mut Vec<Layer>, root: usize) {
    layers.remove(0);
    // The new places of the last layer's nodes, and what those have earned.
    let mut moved: Vec<Option<(u32, f32)>> = Vec::new();
    for (depth, layer) in layers.iter_mut().enumerate() {
        let before = std::mem::take(&mut moved);
        let Layer { nodes, open, set_aside, .. } = std::mem::take(layer);
        for (at, node) in nodes.into_iter().enumerate() {
            let kept = match node.from {
                Some(mut step) if depth > 0 => {
                    let earned = reattach(&mut step, &before, depth - 1);
                    earned.map(|earned| Node { earned, from: Some(step), ..node })
                }
                _ => (at == root).then_some(Node { earned: 0.0, from: None, ..node }),
            };
            moved.push(kept.map(|node| (layer.nodes.len() as u32, node.earned)));
            layer.seen.extend(kept.map(|node| (node.situation.key(), node.earned)));
            layer.nodes.extend(kept);
        }
        let mut steps = open.into_vec();
        steps.extend(set_aside);
        steps.retain_mut(|step| reattach(step, &moved, depth).is_some());
        layer.open = steps.into();
    }
}

fn reattach(step: &mut Step, moved: &[Option<(u32, f32)>], depth: usize) -> Option<f32> {
    let (parent, earned) = moved[step.parent as usize]?;
    step.parent = parent;
    Some(step.rate(earned, depth))
}
