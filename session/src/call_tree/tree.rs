//! The tree itself. Nodes lie in one list, each behind its parent, so that no walk needs recursion.

use std::collections::VecDeque;
use std::sync::Arc;

use etlq_query::{QueryError, RunError};
use foldhash::HashSet;
use foldhash::fast::RandomState;
use indexmap::{IndexMap, IndexSet};

const ROOT: u32 = 0;

pub(super) type Names = IndexSet<Box<str>, RandomState>;

/// Why there is no [`CallTree`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CallTreeError {
    /// The query has stopped.
    #[error(transparent)]
    Run(#[from] RunError),
    /// The query cannot have the columns that a tree needs.
    #[error(transparent)]
    Query(#[from] QueryError),
    /// The stacks differ too much.
    #[error(
        "the stacks make a tree of more than {} calls; filter first, by process or by time",
        CallTree::MOST_NODES
    )]
    TooLarge,
}

/// A tree that is being grown: the own weight of each node, by its parent and name. The root comes first.
#[derive(Debug)]
pub(super) struct Growing(IndexMap<(u32, u32), u64, RandomState>);

impl Growing {
    pub(super) fn with_root(name: u32) -> Self {
        Self(IndexMap::from_iter([((u32::MAX, name), 0)]))
    }

    fn child(&mut self, parent: u32, name: u32) -> Result<u32, CallTreeError> {
        let entry = self.0.entry((parent, name));
        let index = entry.index();
        entry.or_default();
        if index < CallTree::MOST_NODES { Ok(index as u32) } else { Err(CallTreeError::TooLarge) }
    }

    fn weigh(&mut self, node: u32, weight: u64) {
        self.0[node as usize] = self.0[node as usize].saturating_add(weight);
    }

    /// `path` has the names from below the root on.
    pub(super) fn add(
        &mut self,
        path: impl IntoIterator<Item = u32>,
        weight: u64,
    ) -> Result<(), CallTreeError> {
        let leaf = path.into_iter().try_fold(ROOT, |parent, name| self.child(parent, name))?;
        self.weigh(leaf, weight);
        Ok(())
    }

    pub(super) fn finish(self, names: Arc<Names>, processes: Arc<HashSet<u32>>) -> CallTree {
        let node = |((parent, name), own)| Node { parent, name, own, total: own };
        let mut nodes = Vec::from_iter(self.0.into_iter().map(node));
        for index in (1..nodes.len()).rev() {
            let Node { parent, total, .. } = nodes[index];
            nodes[parent as usize].total = nodes[parent as usize].total.saturating_add(total);
        }
        let mut by_parent = Vec::from_iter(1..nodes.len() as u32);
        by_parent.sort_unstable_by_key(|&index| {
            let node = nodes[index as usize];
            (node.parent, u64::MAX - node.total, index)
        });
        CallTree { names, nodes, by_parent, processes }
    }
}

#[derive(Clone, Copy, Debug)]
struct Node {
    parent: u32,
    name: u32,
    own: u64,
    total: u64,
}

/// Stacks merged from their outer ends. Node 0 is the root.
#[derive(Debug)]
pub struct CallTree {
    names: Arc<Names>,
    nodes: Vec<Node>,
    /// All but the root, with the heaviest of each parent's children first.
    by_parent: Vec<u32>,
    /// The numbers of the names that stand for processes, and not for functions.
    processes: Arc<HashSet<u32>>,
}

/// One node, as a flame graph draws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block<'a> {
    /// Its number in the tree.
    pub node: u32,
    /// The frame, or the process.
    pub name: &'a str,
    /// The number of its function. `None` for the root of all, and for a process.
    pub function: Option<u32>,
    /// The number of its ancestors.
    pub depth: usize,
    /// The weight of all that is drawn to its left.
    pub start: u64,
    /// The weight of the stacks that go through it.
    pub total: u64,
    /// The weight of those that end in it.
    pub own: u64,
}

/// What one function weighs in all places of a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FunctionWeight<'a> {
    /// The frame.
    pub name: &'a str,
    /// Its number, which is the same in all trees that are made from one.
    pub function: u32,
    /// Of the stacks that hold it. One that holds it twice counts once.
    pub total: u64,
    /// Of the stacks that end in it.
    pub own: u64,
}

impl CallTree {
    /// The most nodes that a tree can have.
    pub const MOST_NODES: usize = 2_000_000;

    /// The weight of all stacks.
    pub fn total(&self) -> u64 {
        self.node(ROOT).total
    }

    fn node(&self, index: u32) -> Node {
        self.nodes[index as usize]
    }

    fn children(&self, parent: u32) -> &[u32] {
        let end_of = |below| self.by_parent.partition_point(|&it| self.node(it).parent < below);
        &self.by_parent[end_of(parent)..end_of(parent + 1)]
    }

    /// From the parent to the root.
    fn ancestors(&self, index: u32) -> impl Iterator<Item = u32> {
        let parent = |&index: &u32| (index != ROOT).then(|| self.node(index).parent);
        std::iter::successors(parent(&index), parent)
    }

    fn is_function(&self, index: u32) -> bool {
        let name = self.node(index).name;
        !self.processes.contains(&name) && !self.names[name as usize].is_empty()
    }

    /// The ancestors of `zoomed`, itself, and then its descendants level by level: at most `most`, and none that weighs
    /// less than `least_share` of it. A node that is not there stands for the root.
    pub fn blocks(&self, zoomed: u32, least_share: f64, most: usize) -> Vec<Block<'_>> {
        let zoomed = if (zoomed as usize) < self.nodes.len() { zoomed } else { ROOT };
        let block = |node: u32, depth, start| {
            let Node { name, own, total, .. } = self.node(node);
            let function = self.is_function(node).then_some(name);
            Block { node, name: &self.names[name as usize], function, depth, start, total, own }
        };
        let path = Vec::from_iter(self.ancestors(zoomed)).into_iter().rev().enumerate();
        let mut blocks = Vec::from_iter(path.map(|(depth, node)| block(node, depth, 0)));
        let least = ((self.node(zoomed).total as f64 * least_share) as u64).max(1);
        let mut waiting = VecDeque::from([block(zoomed, blocks.len(), 0)]);
        while let Some(parent) = waiting.pop_front().filter(|_| blocks.len() < most) {
            let mut start = parent.start;
            for &child in
                self.children(parent.node).iter().take_while(|&&it| self.node(it).total >= least)
            {
                waiting.push_back(block(child, parent.depth + 1, start));
                start = start.saturating_add(self.node(child).total);
            }
            blocks.push(parent);
        }
        blocks
    }

    /// All functions, the one with the most own weight first.
    pub fn functions(&self) -> Vec<FunctionWeight<'_>> {
        let unweighed = self.names.iter().zip(0..).map(|(name, function)| FunctionWeight {
            name,
            function,
            total: 0,
            own: 0,
        });
        let (mut all, mut open_calls) = (Vec::from_iter(unweighed), vec![0_u32; self.names.len()]);
        let mut waiting = vec![(ROOT, false)];
        while let Some((index, is_leaving)) = waiting.pop() {
            let Node { name, own, total, .. } = self.node(index);
            let (function, open) = (&mut all[name as usize], &mut open_calls[name as usize]);
            if is_leaving {
                *open -= 1;
                continue;
            }
            if self.is_function(index) {
                function.own = function.own.saturating_add(own);
                function.total = function.total.saturating_add(if *open == 0 { total } else { 0 });
                *open += 1;
                waiting.push((index, true));
            }
            waiting.extend(self.children(index).iter().map(|&child| (child, false)));
        }
        all.retain(|function| function.total > 0);
        all.sort_by_key(|function| std::cmp::Reverse((function.own, function.total)));
        all
    }

    /// The nodes whose name has a number that passes `test`, and of whose ancestors none does.
    fn outermost(&self, test: impl Fn(u32) -> bool) -> impl Iterator<Item = u32> {
        let mut is_covered = vec![false; self.nodes.len()];
        (0..self.nodes.len() as u32).filter(move |&index| {
            let Node { parent, name, .. } = self.node(index);
            let is_below_match = index != ROOT && is_covered[parent as usize];
            is_covered[index as usize] = is_below_match || test(name);
            test(name) && !is_below_match
        })
    }

    /// The weight of the stacks that hold a name which passes `test`.
    pub fn weight_of(&self, test: impl Fn(&str) -> bool) -> u64 {
        let passes = Vec::from_iter(self.names.iter().map(|name| test(name)));
        self.outermost(|name| passes[name as usize])
            .fold(0, |sum, index| sum.saturating_add(self.node(index).total))
    }

    /// A tree with `function` as its root, and below each node those that have called it. `None` if no stack has it.
    pub fn callers(&self, function: u32) -> Result<Option<Self>, CallTreeError> {
        let mut tree = Growing::with_root(function);
        for index in self.outermost(|name| name == function) {
            let callers = self.ancestors(index).take_while(|&caller| caller != ROOT);
            tree.add(callers.map(|caller| self.node(caller).name), self.node(index).total)?;
        }
        Ok(self.part(tree))
    }

    /// A tree with `function` as its root, and all that it has called from any place. `None` if no stack has it.
    pub fn callees(&self, function: u32) -> Result<Option<Self>, CallTreeError> {
        let mut tree = Growing::with_root(function);
        let mut merged_into: Vec<Option<u32>> = vec![None];
        for &Node { parent, name, own, .. } in &self.nodes[1..] {
            let merged = match merged_into[parent as usize] {
                Some(parent) => Some(tree.child(parent, name)?),
                None => (name == function).then_some(ROOT),
            };
            merged.into_iter().for_each(|node| tree.weigh(node, own));
            merged_into.push(merged);
        }
        Ok(self.part(tree))
    }

    /// A tree with the names of this one. `None` if it is empty.
    fn part(&self, grown: Growing) -> Option<Self> {
        let part = grown.finish(Arc::clone(&self.names), Arc::clone(&self.processes));
        Some(part).filter(|part| part.total() > 0)
    }
}
