//! Keeps account of what a run could not decode or did not find, so that nothing is lost in silence.
//!
//! It is locked once for each kind of event. Rows carry only a tag, and are counted where they leave the query, so
//! that the counts are those of what was printed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use etlq_core::{Decoded, Decoder, Event, Hook, Shape};
use indexmap::IndexSet;

use crate::error::nearest;
use crate::expr::Field;
use crate::plan::Mention;

/// The most kinds that are told apart, and the most names that are kept for suggestions.
const MOST_ENTRIES: usize = 20_000;
/// A note names this many things, and counts the others.
const NAMED: usize = 3;

/// How a payload fitted its layout.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fit {
    Exact,
    Longer,
    Shorter,
}

impl Fit {
    const COUNT: usize = 3;

    #[inline]
    pub(super) fn of(decoded: &Decoded<'_>) -> Self {
        match (decoded.complete, decoded.rest.is_empty()) {
            (true, true) => Self::Exact,
            (true, false) => Self::Longer,
            (false, _) => Self::Shorter,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Entry {
    Untracked,
    NoSchema { provider: String, advice: Option<String> },
    Known(String),
}

#[derive(Debug, Default)]
struct Book {
    entries: IndexSet<Entry>,
    /// By tag.
    counts: Vec<u64>,
    borrowed: BTreeSet<String>,
    /// The mentions that some event has answered, and the names there are to suggest for the others.
    found: BTreeSet<Mention>,
    seen: BTreeSet<Mention>,
    /// The starts of spans that had no end, and the ends that had no start.
    unpaired: [u64; 2],
}

#[derive(Debug)]
pub(crate) struct Ledger {
    mentions: BTreeSet<Mention>,
    /// The mentions as they compare: in lower case.
    folded: BTreeSet<Mention>,
    book: Mutex<Book>,
}

impl Mention {
    fn folded(&self) -> Self {
        match self {
            Self::ProviderGuid(_) => self.clone(),
            Self::Provider(name) => Self::Provider(name.to_lowercase()),
            Self::Event(name) => Self::Event(name.to_lowercase()),
            Self::Field(name) => Self::Field(name.to_lowercase()),
        }
    }

    fn text(&self) -> String {
        match self {
            Self::ProviderGuid(guid) => guid.to_string(),
            Self::Provider(name) | Self::Event(name) | Self::Field(name) => name.clone(),
        }
    }
}

impl Ledger {
    /// The tag of rows that no schema was asked about.
    pub(crate) const UNTRACKED: u32 = 0;

    pub(super) fn new(mentions: &[Mention]) -> Self {
        let book = Book { entries: [Entry::Untracked].into(), ..Book::default() };
        Self {
            mentions: mentions.iter().cloned().collect(),
            folded: mentions.iter().map(Mention::folded).collect(),
            book: book.into(),
        }
    }

    fn book(&self) -> MutexGuard<'_, Book> {
        self.book.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn saw(&self, names: impl Iterator<Item = Mention>) {
        let mut book = self.book();
        for name in names {
            book.found.extend(self.folded.get(&name.folded()).cloned());
            if book.seen.len() < MOST_ENTRIES {
                book.seen.insert(name);
            }
        }
    }

    pub(super) fn saw_provider<'p>(&self, event: &Event<'_>, name: impl Fn() -> Option<&'p str>) {
        if self.mentions.iter().any(|mention| matches!(mention, Mention::Provider(_))) {
            self.saw(name().map(|name| Mention::Provider(name.to_owned())).into_iter());
        }
        if matches!(self.mentions.first(), Some(Mention::ProviderGuid(_))) {
            let guids = event
                .provider_guid()
                .into_iter()
                .chain(event.kernel_hook().map(|_| Hook::KERNEL_GUID));
            self.saw(guids.map(Mention::ProviderGuid));
        }
    }

    /// Returns the tag for rows of this kind that fit exactly; add the [`Fit`] for the others.
    pub(super) fn saw_kind(
        &self,
        event: &Event<'_>,
        shape: Option<&Shape>,
        reads_payload: bool,
        decoder: &dyn Decoder,
    ) -> u32 {
        let entry = match shape {
            Some(shape) => Entry::Known(shape.name.clone()),
            None => {
                let provider = super::provider_label(event, decoder)
                    .unwrap_or_else(|| "an unnamed provider".into());
                Entry::NoSchema { provider, advice: decoder.advice(event) }
            }
        };
        if let Some(shape) = shape.filter(|_| !self.mentions.is_empty()) {
            self.saw(
                shape
                    .fields
                    .iter()
                    .cloned()
                    .map(Mention::Field)
                    .chain([Mention::Event(shape.name.clone())]),
            );
        }
        let mut book = self.book();
        if let Some((shape, used)) =
            shape.and_then(|shape| Some((shape, shape.borrowed_version?))).filter(|_| reads_payload)
        {
            book.borrowed.insert(format!(
                "{} version {} as {used}",
                shape.name,
                event.version().unwrap_or(0)
            ));
        }
        let entry = match entry {
            _ if book.entries.len() < MOST_ENTRIES || book.entries.contains(&entry) => entry,
            Entry::NoSchema { .. } => Entry::NoSchema { provider: "others".into(), advice: None },
            _ => Entry::Known("others".into()),
        };
        (book.entries.insert_full(entry).0 * Fit::COUNT) as u32
    }

    pub(crate) fn add_unpaired(&self, starts: u64, ends: u64) {
        let [all_starts, all_ends] = &mut self.book().unpaired;
        (*all_starts, *all_ends) = (*all_starts + starts, *all_ends + ends);
    }

    /// The closing lines. `is_whole` is false if the run has not seen every event, and so cannot say that a provider
    /// or a name never occurs.
    pub(super) fn notes(&self, is_whole: bool) -> Vec<String> {
        let book = self.book();
        let borrowed = (!book.borrowed.is_empty()).then(|| {
            format!("versions without a schema were read by the latest known layout, and may be wrong: {}", some(&book.borrowed))
        });
        let [starts, ends] = book.unpaired;
        let unmatched = (starts + ends > 0).then(|| {
            format!(
                "{} and {} had no partner, and gave no span",
                counted(starts, "start"),
                counted(ends, "end")
            )
        });
        let misfits = [
            (Fit::Shorter, "could not be read to the end of the schema"),
            (Fit::Longer, "had bytes beyond the schema"),
        ];
        let absent = self.mentions.iter().filter(|mention| {
            (is_whole || matches!(mention, Mention::Field(_)))
                && !book.found.contains(&mention.folded())
        });
        (absent.take(NAMED).map(|mention| book.absence(mention)))
            .chain(book.without_schema())
            .chain(misfits.into_iter().filter_map(|(fit, how)| book.misfits(fit, how)))
            .chain(borrowed)
            .chain(unmatched)
            .collect()
    }
}

impl Book {
    fn counted(&self, fit: Fit) -> impl Iterator<Item = (&Entry, u64)> {
        let counts = self.counts.iter().copied().skip(fit as usize).step_by(Fit::COUNT);
        self.entries.iter().zip(counts).filter(|&(_, count)| count > 0)
    }

    fn without_schema(&self) -> Option<String> {
        let (mut providers, mut advices) = (BTreeMap::new(), BTreeMap::<_, u64>::new());
        for (entry, count) in self.counted(Fit::Exact) {
            if let Entry::NoSchema { provider, advice } = entry {
                *providers.entry(provider.as_str()).or_default() += count;
                advice
                    .iter()
                    .for_each(|advice| *advices.entry(advice.as_str()).or_default() += count);
            }
        }
        let (total, providers) = by_count(providers)?;
        let mut advices: Vec<_> = advices.into_iter().collect();
        advices.sort_by_key(|&(_, count)| Reverse(count));
        let advice: String =
            advices.iter().take(2).map(|(advice, _)| format!("; try {advice}")).collect();
        Some(format!("{total} had no schema: {providers}{advice}"))
    }

    fn misfits(&self, fit: Fit, how: &str) -> Option<String> {
        let named = self.counted(fit).filter_map(|(entry, count)| {
            if let Entry::Known(name) = entry { Some((name.as_str(), count)) } else { None }
        });
        by_count(named.collect())
            .map(|(total, names)| format!("{total} {how} (see `undecoded`): {names}"))
    }

    fn absence(&self, mention: &Mention) -> String {
        let same_sort =
            |other: &&Mention| std::mem::discriminant(*other) == std::mem::discriminant(mention);
        let mut candidates: Vec<_> =
            self.seen.iter().filter(same_sort).map(Mention::text).collect();
        let name = mention.text();
        let (what, otherwise) = match mention {
            Mention::ProviderGuid(_) | Mention::Provider(_) => {
                ("no event is from the provider", "`count by provider` lists them")
            }
            Mention::Event(_) => {
                ("no event that the query looked at has the name", "`count by name` lists them")
            }
            Mention::Field(_) => {
                candidates.extend(Field::NAMED.map(|(name, _)| name.to_owned()));
                (
                    "no event that the query looked at has the field",
                    "text needs quotes, and `etlq fields` lists the fields",
                )
            }
        };
        match nearest(&name, candidates.iter().map(String::as_str)) {
            Some(meant) => format!("{what} `{name}`; the nearest is `{meant}`"),
            None => format!("{what} `{name}`; {otherwise}"),
        }
    }
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The first few, and how many more there are.
fn some<T: AsRef<str>>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    let named = items.iter().take(NAMED).map(AsRef::as_ref).collect::<Vec<_>>().join(", ");
    if items.len() > NAMED { format!("{named} and {} more", items.len() - NAMED) } else { named }
}

/// The total as "N events", and the names with the most. `None` if there are none.
fn by_count(counts: BTreeMap<&str, u64>) -> Option<(String, String)> {
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let total = counted(counts.iter().map(|(_, count)| count).sum(), "event");
    match counts.as_slice() {
        [] => None,
        [(only, _)] => Some((total, (*only).to_owned())),
        several => {
            Some((total, some(several.iter().map(|(name, count)| format!("{name} ({count})")))))
        }
    }
}

/// Counts tags on one thread, and enters them in the ledger when it is dropped.
pub(crate) struct Tally<'a> {
    ledger: &'a Ledger,
    counts: Vec<u64>,
}

impl<'a> Tally<'a> {
    pub(crate) fn new(ledger: &'a Ledger) -> Self {
        Self { ledger, counts: Vec::new() }
    }

    #[inline]
    pub(crate) fn add(&mut self, tag: u32, rows: u64) {
        if self.counts.len() <= tag as usize {
            self.counts.resize(tag as usize + 1, 0);
        }
        self.counts[tag as usize] += rows;
    }
}

impl Drop for Tally<'_> {
    fn drop(&mut self) {
        let totals = &mut self.ledger.book().counts;
        totals.resize(totals.len().max(self.counts.len()), 0);
        totals.iter_mut().zip(&self.counts).for_each(|(total, count)| *total += count);
    }
}
