//! The processes in traces: a row for each, and the tree that they form.

use std::collections::HashMap;
use std::sync::Arc;

use etlq_query::{Note, QueryError, RunError};

use crate::prepared::PreparedQuery;
use crate::row::{Columns, Row};
use crate::session::Session;

const QUERY: &str = "@first_of_process | sort @machine | select @process.id as id, @process as name, \
    @process.path as path, @process.command_line as command_line, @process.user as user, \
    @process.session as session, @process.start as start, @process.end as end, \
    @process.exit_status as exit_status, @process.parent as parent, @process.parent.id as parent_id, \
    @process.key as key, @process.parent.key as parent_key, @host, @machine, @file";

impl Session {
    /// A query that gives a row for each process: machine by machine, in the order of their first records.
    ///
    /// The columns are `id`, `name`, `path`, `command_line`, `user`, `session`, `start`, `end`, `exit_status`, `parent`,
    /// `parent_id`, `key`, `parent_key`, `host`, `machine` and `file`. Ids are reused, so it is `parent_key` that leads
    /// to the parent's row.
    pub fn processes(&self) -> Result<PreparedQuery, QueryError> {
        self.query(QUERY)
    }
}

/// Takes out of the notes on [`Session::processes`] those that speak of a query, which the user has not written, and
/// gives what is to be said in their place.
pub fn sift_process_notes(notes: &mut Vec<Note>) -> Vec<String> {
    let mut instead = Vec::new();
    notes.retain(|note| match note {
        Note::NoProcessRecords(traces) => {
            instead.push(without_records(traces));
            false
        }
        _ => !matches!(note, Note::NeverKnown { .. } | Note::PassedOverUnknownProcesses),
    });
    instead
}

fn without_records(traces: &[String]) -> String {
    let more = match traces.len() {
        0 | 1 => String::new(),
        count => format!(" and {} more", count - 1),
    };
    format!(
        "{}{more}: no record names a process; that takes the kernel's process events, or those of Kernel-Process",
        traces.first().map_or("", String::as_str)
    )
}

/// The rows of [`Session::processes`], each followed by those of its descendants.
#[derive(Clone, Debug)]
pub struct ProcessTree(Vec<ProcessNode>);

/// One process in a [`ProcessTree`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ProcessNode {
    /// All that is known of it.
    pub row: Row,
    /// The number of its ancestors in the tree.
    pub depth: usize,
    /// True if its parent has further children behind it.
    pub has_later_sibling: bool,
    machine: Option<i128>,
}

impl ProcessTree {
    /// Runs `processes`, which is from [`Session::processes`]. [`Session::report`] completes the report.
    pub fn of(processes: &PreparedQuery) -> Result<(Self, etlq_query::Report), RunError> {
        let columns = Arc::new(Columns::of(processes.query(), processes.session().zone()));
        let (mut nodes, mut parent_keys, mut scratch) = (Vec::new(), Vec::new(), Vec::new());
        let mut index_of_key = HashMap::new();
        let report = processes.run().for_each(|record| {
            index_of_key.extend(record.get("key").integer().map(|key| (key, nodes.len())));
            parent_keys.push(record.get("parent_key").integer());
            nodes.push(Some(ProcessNode {
                row: Row::new(&columns, record.values(), &mut scratch),
                depth: 0,
                has_later_sibling: false,
                machine: record.get("machine").integer(),
            }));
        })?;
        let parent = |key: Option<i128>| index_of_key.get(&key?).copied();
        let parents = without_cycles(parent_keys.into_iter().map(parent).collect());

        let mut children = vec![Vec::new(); nodes.len()];
        let mut waiting = Vec::new();
        for (index, parent) in parents.into_iter().enumerate().rev() {
            match parent {
                Some(parent) => children[parent].push(index),
                None => waiting.push((index, 0, false)),
            }
        }
        // No recursion, as a process that keeps restarting itself makes a chain of any length.
        let mut ordered = Vec::with_capacity(nodes.len());
        while let Some((index, depth, has_later_sibling)) = waiting.pop() {
            let last_first = children[index].iter().enumerate();
            waiting.extend(last_first.map(|(place, &child)| (child, depth + 1, place > 0)));
            let node = nodes[index].take();
            ordered.extend(node.map(|node| ProcessNode { depth, has_later_sibling, ..node }));
        }
        Ok((Self(ordered), report))
    }

    /// The processes of each machine.
    pub fn machines(&self) -> impl Iterator<Item = &[ProcessNode]> {
        self.0.chunk_by(|one, other| one.machine == other.machine)
    }
}

/// Takes the parent from one process in each circle, which only damaged or forged records make.
fn without_cycles(mut parents: Vec<Option<usize>>) -> Vec<Option<usize>> {
    let mut reached_from = vec![None; parents.len()];
    for start in 0..parents.len() {
        let mut next = Some(start);
        while let Some(index) = next.filter(|&index| reached_from[index].is_none()) {
            (reached_from[index], next) = (Some(start), parents[index]);
        }
        if let Some(index) = next.filter(|&index| reached_from[index] == Some(start)) {
            parents[index] = None;
        }
    }
    parents
}
