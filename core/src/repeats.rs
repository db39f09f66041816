//! Finds what several traces hold twice, as the shadow copies of one log do.
//!
//! Only the files of one session are compared, so distinct traces cost nothing. A copy that was taken while the log
//! still grew shares only some buffers with the log, so it goes by buffers.

use std::cmp::Reverse;
use std::hash::BuildHasher;

use foldhash::HashMap;

use crate::scan::Pages;
use crate::{Buffer, LogFileHeader, Trace};

/// A trace whose events another one holds too.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repeat {
    /// The name of the trace that has given them up.
    pub copy: String,
    /// The name of a trace that keeps them.
    pub original: String,
    /// False if the copy also has events of its own, and stays with those.
    pub is_whole: bool,
}

/// Takes out of `traces` each buffer that another of them holds too, and each trace that has nothing else.
pub fn remove_repeats(traces: &mut Vec<Trace>) -> Vec<Repeat> {
    let mut sessions = HashMap::<_, Vec<usize>>::default();
    for (index, trace) in traces.iter().enumerate() {
        sessions.entry(trace.header().map(LogFileHeader::session)).or_default().push(index);
    }
    let several = sessions.into_values().filter(|files| files.len() > 1);
    let mut shared: Vec<_> = several.flat_map(|files| shared_buffers(traces, files)).collect();
    shared.sort_unstable_by_key(|shared| shared.copy);

    let mut is_kept = vec![true; traces.len()];
    let mut repeats = Vec::new();
    for Shared { copy, original, buffers } in shared {
        let is_whole = buffers.len() == compared_buffers(&traces[copy]).len();
        if is_whole {
            is_kept[copy] = false;
        } else {
            traces[copy].forget_buffers(&buffers);
        }
        let [copy, original] = [copy, original].map(|index| traces[index].name().to_owned());
        repeats.push(Repeat { copy, original, is_whole });
    }
    let mut is_kept = is_kept.into_iter();
    traces.retain(|_| is_kept.next() == Some(true));
    repeats
}

struct Shared {
    copy: usize,
    original: usize,
    /// The offsets of the copy's buffers, in order.
    buffers: Vec<usize>,
}

/// Windows rewrites the header's buffer when it closes the file, so that counts only if there is no other.
fn compared_buffers(trace: &Trace) -> &[Buffer] {
    match trace.buffers() {
        [_, data @ ..] if !data.is_empty() && trace.header().is_some() => data,
        all => all,
    }
}

fn shared_buffers(traces: &[Trace], mut files: Vec<usize>) -> Vec<Shared> {
    files.sort_by_key(|&index| Reverse(traces[index].buffers().len()));
    let hasher = foldhash::quality::RandomState::default();
    let mut seen = HashMap::<u64, (usize, &Buffer)>::default();
    let (mut pages, mut earlier_pages) = (Pages::new(2), Pages::new(2));
    let mut found = Vec::new();
    for copy in files {
        let (trace, mut buffers, mut original) = (&traces[copy], Vec::new(), None);
        for buffer in compared_buffers(trace) {
            pages.touch(trace.source(), buffer);
            let bytes = trace.bytes_of(buffer);
            let (holder, held) = *seen.entry(hasher.hash_one(bytes)).or_insert((copy, buffer));
            earlier_pages.touch(traces[holder].source(), held);
            if holder != copy && traces[holder].bytes_of(held) == bytes {
                buffers.push(buffer.offset);
                original.get_or_insert(holder);
            }
        }
        found.extend(original.map(|original| Shared { copy, original, buffers }));
    }
    found
}
