//! The tree of moves under a study.

use std::ops::{Index, IndexMut};
use std::rc::Rc;

use crate::common::{Millis, Rules};

/// A node keeps its position if its depth is a multiple of this. Others are played from there.
pub(super) const SNAPSHOT_EVERY: usize = 16;

/// A place in a study's tree. It is never given to another node, even once its own is deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

impl NodeId {
    /// The starting position.
    pub const ROOT: Self = Self(0);
}

#[derive(Clone)]
pub(super) struct Node<G: Rules, N> {
    pub parent: Option<NodeId>,
    /// The main continuation comes first.
    pub children: Vec<NodeId>,
    pub depth: usize,
    pub step: Option<G::Move>,
    pub time: Option<Millis>,
    pub note: Option<N>,
    snapshot: Option<Rc<G>>,
}

impl<G: Rules, N> Node<G, N> {
    fn new(parent: Option<NodeId>, depth: usize, step: Option<G::Move>, position: &G) -> Self {
        let snapshot = depth.is_multiple_of(SNAPSHOT_EVERY).then(|| Rc::new(position.clone()));
        Self { parent, children: Vec::new(), depth, step, time: None, note: None, snapshot }
    }
}

/// The nodes lie in one list, so nothing recurses on a game of 10,000 moves. A deleted one is `None`.
#[derive(Clone)]
pub(super) struct Tree<G: Rules, N>(Vec<Option<Node<G, N>>>);

impl<G: Rules, N> Tree<G, N> {
    pub fn new(start: G) -> Self {
        Self(vec![Some(Node::new(None, 0, None, &start))])
    }

    pub fn get(&self, node: NodeId) -> Option<&Node<G, N>> {
        self.0.get(node.0)?.as_ref()
    }

    /// Adds a move, which leads to `position`, as the last of `parent`'s children.
    pub fn add(&mut self, parent: NodeId, step: G::Move, position: &G) -> NodeId {
        let node = NodeId(self.0.len());
        self.0.push(Some(Node::new(Some(parent), self[parent].depth + 1, Some(step), position)));
        self[parent].children.push(node);
        node
    }

    pub fn promote(&mut self, mut node: NodeId) {
        while let Some(parent) = self[node].parent {
            let siblings = &mut self[parent].children;
            siblings.retain(|&sibling| sibling != node);
            siblings.insert(0, node);
            node = parent;
        }
    }

    pub fn delete(&mut self, node: NodeId) {
        let Some(parent) = self[node].parent else { return };
        self[parent].children.retain(|&sibling| sibling != node);
        let mut doomed = vec![node];
        while let Some(node) = doomed.pop() {
            doomed.extend(self.0[node.0].take().into_iter().flat_map(|node| node.children));
        }
    }

    /// From the root to `node`, and on by the main continuations.
    pub fn line_through(&self, node: NodeId) -> Rc<[NodeId]> {
        let mut line: Vec<_> =
            std::iter::successors(self[node].parent, |&node| self[node].parent).collect();
        line.reverse();
        line.extend(std::iter::successors(Some(node), |&node| {
            self[node].children.first().copied()
        }));
        line.into()
    }

    /// The position at the end of a path from the root.
    pub fn position(&self, path: &[NodeId]) -> G {
        let from = (path.len() - 1) / SNAPSHOT_EVERY * SNAPSHOT_EVERY;
        let snapshot = self[path[from]].snapshot.as_deref().expect("that depth has a snapshot");
        self.replay(snapshot.clone(), &path[from + 1..])
    }

    pub fn replay(&self, mut position: G, path: &[NodeId]) -> G {
        for step in path.iter().filter_map(|&node| self[node].step.as_ref()) {
            assert!(position.play(step).is_ok(), "a study holds only legal moves");
        }
        position
    }
}

impl<G: Rules, N> Index<NodeId> for Tree<G, N> {
    type Output = Node<G, N>;

    fn index(&self, node: NodeId) -> &Node<G, N> {
        self.get(node).expect("the node is in the tree")
    }
}

impl<G: Rules, N> IndexMut<NodeId> for Tree<G, N> {
    fn index_mut(&mut self, node: NodeId) -> &mut Node<G, N> {
        self.0[node.0].as_mut().expect("the node is in the tree")
    }
}
