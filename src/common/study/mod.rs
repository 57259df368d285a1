//! Looking through a game: a tree of moves, a cursor in it, and notes on its nodes.
//!
//! The game as it was played is the tree's main line. The cursor lies on the *current line*, which
//! runs from the start to an end of the tree, so stepping back out of a variation and forward again
//! comes to the same place.
//!
//! ```
//! use parlour::common::study::{Action, Study};
//! use parlour::common::{Reducer, Rules, Timeline};
//!
//! /// A heap that players take from.
//! #[derive(Clone)]
//! struct Heap(u8);
//!
//! impl Rules for Heap {
//!     type Move = u8;
//!     type Error = ();
//!
//!     fn play(&mut self, take: &u8) -> Result<(), ()> {
//!         self.0 = self.0.checked_sub(*take).ok_or(())?;
//!         Ok(())
//!     }
//! }
//!
//! let game = Timeline::replay(Heap(9), [1, 2, 3]).unwrap();
//! let mut study: Study<Heap, &str> = Study::new(&game);
//! for action in [Action::Seek(1), Action::Play(5), Action::Note(Some("Better"))] {
//!     study = study.reduce(action).unwrap();
//! }
//! assert_eq!((study.position().0, study.note(study.node())), (3, Some(&"Better")));
//! assert!(!study.is_on_main_line());
//!
//! let study = study.reduce(Action::Promote).unwrap();
//! assert!(study.is_on_main_line());
//! ```

#[cfg(test)]
mod tests;
mod tree;

use std::rc::Rc;

pub use tree::NodeId;
use tree::Tree;

use super::{Millis, Reducer, Rules, Timeline};

/// A game with its variations. `N` is a note on a node. Stepping copies one position, and replays
/// a bounded number of moves, however long the game is.
#[derive(Clone)]
pub struct Study<G: Rules, N = ()> {
    tree: Rc<Tree<G, N>>,
    /// The current line. It begins with the root, so a node's index is its number of moves.
    line: Rc<[NodeId]>,
    cursor: usize,
    position: G,
}

/// What can be done to a [`Study`] with moves `M` and notes `N`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Action<M, N = ()> {
    /// Goes to just after this many moves of the current line, or to its end if it has fewer.
    Seek(usize),
    /// Goes to the start.
    First,
    /// Takes one move back.
    Previous,
    /// Goes one move along the current line.
    Next,
    /// Goes to the end of the current line.
    Last,
    /// Goes to a node of any line.
    GoTo(NodeId),
    /// Follows a move from the cursor. One that the tree doesn't have yet becomes a variation.
    Play(M),
    /// Makes the moves up to the cursor part of the main line.
    Promote,
    /// Deletes the move before the cursor, and all that follows from it.
    Delete,
    /// Sets or removes the note at the cursor.
    Note(Option<N>),
}

impl<G: Rules, N: Clone> Study<G, N> {
    /// A study of the moves that `game` has played, with the cursor at their end.
    pub fn new(game: &Timeline<G>) -> Self {
        let mut tree = Tree::new(game.start().clone());
        let (mut node, mut position) = (NodeId::ROOT, game.start().clone());
        for step in game.played() {
            assert!(position.play(step).is_ok(), "a timeline holds only legal moves");
            node = tree.add(node, step.clone(), &position);
        }
        Self { line: tree.line_through(node), tree: Rc::new(tree), cursor: game.cursor(), position }
    }

    /// Gives the current line's moves their times, counted from the start of the game.
    pub fn with_times(mut self, times: impl IntoIterator<Item = Millis>) -> Self {
        let tree = Rc::make_mut(&mut self.tree);
        for (&node, time) in self.line[1..].iter().zip(times) {
            tree[node].time = Some(time);
        }
        self
    }

    /// The same study, with the cursor where [`Action::Seek`] would put it.
    pub fn at(mut self, cursor: usize) -> Self {
        let cursor = cursor.min(self.length());
        self.position = match cursor.checked_sub(self.cursor) {
            Some(0 | 1) => self.tree.replay(self.position, &self.line[self.cursor + 1..=cursor]),
            _ => self.tree.position(&self.line[..=cursor]),
        };
        self.cursor = cursor;
        self
    }

    /// The position at the cursor.
    pub fn position(&self) -> &G {
        &self.position
    }

    /// How many moves are on the board.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// How many moves the current line has.
    pub fn length(&self) -> usize {
        self.line.len() - 1
    }

    /// The moves of the current line, before and after the cursor.
    pub fn moves(&self) -> impl Iterator<Item = &G::Move> {
        self.line.iter().filter_map(|&node| self.move_to(node))
    }

    /// The move that led to the cursor.
    pub fn last_move(&self) -> Option<&G::Move> {
        self.move_to(self.node())
    }

    /// The current line's move from the cursor.
    pub fn next_move(&self) -> Option<&G::Move> {
        self.move_to(*self.line.get(self.cursor + 1)?)
    }

    /// Whether every move up to the cursor is the main line's.
    pub fn is_on_main_line(&self) -> bool {
        self.line[..=self.cursor].windows(2).all(|pair| self.children(pair[0])[0] == pair[1])
    }

    /// The node at the cursor.
    pub fn node(&self) -> NodeId {
        self.line[self.cursor]
    }

    /// What can follow a node: the main continuation, and then the variations.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        self.tree.get(node).map_or(&[], |node| &node.children)
    }

    /// The move that leads to a node. The root has none.
    pub fn move_to(&self, node: NodeId) -> Option<&G::Move> {
        self.tree.get(node)?.step.as_ref()
    }

    /// When the move to a node was made, if that is known.
    pub fn time(&self, node: NodeId) -> Option<Millis> {
        self.tree.get(node)?.time
    }

    /// The note on a node.
    pub fn note(&self, node: NodeId) -> Option<&N> {
        self.tree.get(node)?.note.as_ref()
    }
}

impl<G: Rules<Move: PartialEq>, N: Clone> Reducer for Study<G, N> {
    type Action = Action<G::Move, N>;

    fn reduce(&self, action: Self::Action) -> Option<Self> {
        let node = self.node();
        match action {
            Action::Seek(cursor) => self.seek(cursor),
            Action::First => self.seek(0),
            Action::Previous => self.seek(self.cursor.checked_sub(1)?),
            Action::Next => self.seek(self.cursor + 1),
            Action::Last => self.seek(self.length()),
            Action::GoTo(node) => self.go_to(node),
            Action::Play(step) => self.play(step),
            Action::Promote if self.is_on_main_line() => None,
            Action::Promote => Some(self.edit(|tree| tree.promote(node))),
            Action::Delete => {
                let parent = self.tree[node].parent?;
                Some(self.edit(|tree| tree.delete(node)).on_line_through(parent))
            }
            Action::Note(note) => Some(self.edit(|tree| tree[node].note = note)),
        }
    }
}

impl<G: Rules<Move: PartialEq>, N: Clone> Study<G, N> {
    /// Every line from the start to an end of the tree. The main line comes first, and a variation
    /// comes after the line that it leaves.
    pub(crate) fn lines(&self) -> Vec<Vec<G::Move>> {
        let (mut lines, mut path, mut waiting) = (Vec::new(), Vec::new(), vec![NodeId::ROOT]);
        while let Some(id) = waiting.pop() {
            let node = &self.tree[id];
            path.truncate(node.depth.saturating_sub(1));
            path.extend(node.step.clone());
            if node.children.is_empty() {
                lines.push(path.clone());
            }
            waiting.extend(node.children.iter().rev());
        }
        lines
    }

    /// Follows moves from the start as far as the tree has them, and from there its main continuation.
    pub(crate) fn along(self, moves: &[G::Move]) -> Self {
        let mut moves = moves.iter();
        let path =
            std::iter::successors(Some(NodeId::ROOT), |&node| self.child(node, moves.next()?));
        let node = path.last().unwrap_or(NodeId::ROOT);
        self.on_line_through(node)
    }

    /// Adds a line from the start as far as it is legal, and goes there.
    pub(crate) fn with_line(self, moves: &[G::Move]) -> Self {
        let mut study = self.along(moves);
        let mut node = study.node();
        for step in &moves[study.cursor..] {
            if study.position.play(step).is_err() {
                break;
            }
            node = Rc::make_mut(&mut study.tree).add(node, step.clone(), &study.position);
        }
        study.on_line_through(node)
    }

    fn child(&self, parent: NodeId, step: &G::Move) -> Option<NodeId> {
        self.children(parent).iter().copied().find(|&child| self.move_to(child) == Some(step))
    }

    fn seek(&self, cursor: usize) -> Option<Self> {
        (cursor.min(self.length()) != self.cursor).then(|| self.clone().at(cursor))
    }

    fn go_to(&self, node: NodeId) -> Option<Self> {
        let depth = self.tree.get(node)?.depth;
        if self.line.get(depth) == Some(&node) {
            self.seek(depth)
        } else {
            Some(self.clone().on_line_through(node))
        }
    }

    fn play(&self, step: G::Move) -> Option<Self> {
        let parent = self.node();
        if let Some(known) = self.child(parent, &step) {
            return self.go_to(known);
        }
        let mut next = self.clone();
        next.position.play(&step).ok()?;
        let node = Rc::make_mut(&mut next.tree).add(parent, step, &next.position);
        Some(Self { line: next.tree.line_through(node), cursor: self.cursor + 1, ..next })
    }

    fn edit(&self, change: impl FnOnce(&mut Tree<G, N>)) -> Self {
        let mut next = self.clone();
        change(Rc::make_mut(&mut next.tree));
        next
    }

    fn on_line_through(self, node: NodeId) -> Self {
        let (line, cursor) = (self.tree.line_through(node), self.tree[node].depth);
        Self { position: self.tree.position(&line[..=cursor]), line, cursor, tree: self.tree }
    }
}
