//! Finds what several traces hold twice, as the shadow copies of one log do.
//!
//! Only the files of one session are compared, so distinct traces cost nothing. A copy that was taken while the log
//! still grew shares only some buffers with the log, so it goes by buffers. An excerpt shares only records.

use std::cmp::Reverse;
use std::hash::{BuildHasher, Hash};
use std::{fmt, io};

use foldhash::HashMap;

use crate::scan::TouchedPages;
use crate::{Buffer, Cancelled, Event, LogFileHeader, Progress, Trace};

/// The most records of supposed excerpts that are looked up in their original, for one session.
const MOST_RECORDS: usize = 4 << 20;

/// A trace whose events another one holds too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub(crate) copy: String,
    pub(crate) original: String,
    pub(crate) is_whole: bool,
}

impl Repeat {
    /// The name of the trace that has given them up.
    pub fn copy(&self) -> &str {
        &self.copy
    }

    /// The name of a trace that keeps them.
    pub fn original(&self) -> &str {
        &self.original
    }

    /// False if the copy also has events of its own, and stays with those.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }
}

impl fmt::Display for Repeat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let which = if self.is_whole { "all" } else { "some" };
        write!(
            f,
            "{which} events of {} are also in {}, and are read once",
            self.copy, self.original
        )
    }
}

/// Takes out of `traces` each buffer that another of them holds too, and each trace that has nothing else.
pub fn remove_repeats(traces: &mut Vec<Trace>) -> Vec<Repeat> {
    // Nobody else has the handle, so nobody can cancel.
    remove_repeats_watched(traces, &Progress::new()).unwrap_or_default()
}

/// [`remove_repeats`], which `progress` can cancel. `traces` is then as it was.
///
/// Files of one session that share no buffer are read in full, which is added to the bytes of `progress`.
pub fn remove_repeats_watched(
    traces: &mut Vec<Trace>,
    progress: &Progress,
) -> Result<Vec<Repeat>, Cancelled> {
    let shared = repeated_buffers(traces, progress)?;
    let mut is_kept = vec![true; traces.len()];
    let mut repeats = Vec::new();
    for shared in shared {
        let repeat = shared.described(traces);
        if repeat.is_whole {
            is_kept[shared.copy] = false;
        } else {
            traces[shared.copy].forget_buffers(&shared.buffers);
        }
        repeats.push(repeat);
    }
    let mut is_kept = is_kept.into_iter();
    traces.retain(|_| is_kept.next() == Some(true));
    Ok(repeats)
}

/// What [`remove_repeats`] would report, each with the index of its copy, in order. Nothing is taken out.
pub fn find_repeats(
    traces: &[Trace],
    progress: &Progress,
) -> Result<Vec<(usize, Repeat)>, Cancelled> {
    Ok(repeated_buffers(traces, progress)?
        .iter()
        .map(|shared| (shared.copy, shared.described(traces)))
        .collect())
}

fn repeated_buffers(
    traces: &[Trace],
    progress: &Progress,
) -> Result<Vec<RepeatedBuffers>, Cancelled> {
    let mut sessions = HashMap::<_, Vec<usize>>::default();
    for (index, trace) in traces.iter().enumerate() {
        sessions.entry(trace.header().map(LogFileHeader::session)).or_default().push(index);
    }
    let several = sessions.into_values().filter(|files| files.len() > 1);
    let mut shared: Vec<_> =
        several.flat_map(|files| shared_buffers(traces, files, progress)).collect();
    progress.check()?;
    shared.sort_unstable_by_key(|shared| shared.copy);
    Ok(shared)
}

struct RepeatedBuffers {
    copy: usize,
    original: usize,
    /// The offsets of the copy's buffers, in order.
    buffers: Vec<usize>,
}

impl RepeatedBuffers {
    fn described(&self, traces: &[Trace]) -> Repeat {
        let [copy, original] =
            [self.copy, self.original].map(|index| traces[index].name().to_owned());
        Repeat {
            copy,
            original,
            is_whole: self.buffers.len() == compared_buffers(&traces[self.copy]).len(),
        }
    }
}

/// Windows rewrites the header's buffer when it closes the file, so that counts only if there is no other.
fn compared_buffers(trace: &Trace) -> &[Buffer] {
    match trace.buffers() {
        [_, data @ ..] if !data.is_empty() && trace.header().is_some() => data,
        all => all,
    }
}

fn shared_buffers(
    traces: &[Trace],
    mut files: Vec<usize>,
    progress: &Progress,
) -> Vec<RepeatedBuffers> {
    files.sort_by_key(|&index| Reverse(traces[index].size()));
    let hasher = foldhash::quality::RandomState::default();
    let mut seen = HashMap::<u64, (usize, &Buffer)>::default();
    let (mut pages, mut earlier_pages) = (TouchedPages::new(2), TouchedPages::new(2));
    let mut by_header = HashMap::<u64, (usize, &Buffer)>::default();
    let (mut found, mut apart) = (Vec::new(), Vec::new());
    for copy in files {
        let (trace, mut buffers, mut original) = (&traces[copy], Vec::new(), None);
        for buffer in compared_buffers(trace) {
            if progress.is_cancelled() {
                return Vec::new();
            }
            pages.touch(trace.source(), buffer.range());
            let bytes = trace.bytes_of(buffer);
            let header = bytes.get(..Buffer::HEADER_SIZE).unwrap_or(bytes);
            let alike = *by_header.entry(hasher.hash_one(header)).or_insert((copy, buffer));
            let equal = *seen.entry(hasher.hash_one(bytes)).or_insert((copy, buffer));
            // The last buffer of a file that was cut short is the start of the other's.
            let holds_it = |&(holder, held): &(usize, &Buffer)| {
                earlier_pages.touch(traces[holder].source(), held.range());
                holder != copy && traces[holder].bytes_of(held).starts_with(bytes)
            };
            if let Some((holder, _)) = [equal, alike].into_iter().find(holds_it) {
                buffers.push(buffer.offset);
                original.get_or_insert(holder);
            }
        }
        match original {
            Some(original) => found.push(RepeatedBuffers { copy, original, buffers }),
            None => apart.push(copy),
        }
    }
    found.extend(excerpts(traces, &apart, progress));
    found
}

/// Those of `files` whose records are all in the first, which is the largest.
fn excerpts(traces: &[Trace], files: &[usize], progress: &Progress) -> Vec<RepeatedBuffers> {
    let [original, others @ ..] = files else { return Vec::new() };
    let hasher = foldhash::quality::RandomState::default();
    let for_each = |trace: usize, visit: &mut dyn FnMut(u64)| {
        let mut events = traces[trace].events().watched_by(progress);
        while let Some(event) = events.next_event()? {
            identity(&event).into_iter().for_each(|it| visit(hasher.hash_one(it)));
        }
        io::Result::Ok(())
    };
    let (mut records, mut room) = (Vec::new(), MOST_RECORDS);
    for &other in others {
        let (mut own, mut is_whole) = (Vec::new(), true);
        _ = for_each(other, &mut |record| {
            if own.len() < room { own.push(record) } else { is_whole = false }
        });
        if !is_whole {
            break;
        }
        room -= own.len();
        records.push((other, own));
    }
    let mut is_found: HashMap<_, _> =
        records.iter().flat_map(|(_, own)| own).map(|&record| (record, false)).collect();
    if !is_found.is_empty() {
        _ = for_each(*original, &mut |record| {
            is_found.get_mut(&record).into_iter().for_each(|found| *found = true)
        });
    }
    let whole = records
        .iter()
        .filter(|(_, own)| !own.is_empty() && own.iter().all(|record| is_found[record]));
    let offsets =
        |copy: usize| compared_buffers(&traces[copy]).iter().map(|buffer| buffer.offset).collect();
    whole
        .map(|&(copy, _)| RepeatedBuffers { copy, original: *original, buffers: offsets(copy) })
        .collect()
}

/// What a record keeps in an excerpt. That rewrites the log file header, and the payloads of process and stack records.
fn identity<'a>(event: &Event<'a>) -> Option<impl Hash + 'a> {
    const REWRITTEN_GROUPS: [u16; 2] = [0x03, 0x18];
    let hook = event.hook().map(|hook| hook.0);
    let is_kept = hook.is_none_or(|hook| !REWRITTEN_GROUPS.contains(&(hook >> 8)));
    let bytes = is_kept.then(|| (event.header(), event.payload()));
    (hook != Some(0)).then_some((event.ticks(), event.cpu(), hook, bytes))
}
