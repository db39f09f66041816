//! Sharing of equal items in memory.

use std::hash::Hash;
use std::sync::Arc;

use foldhash::HashSet;

/// Keeps one copy of each item: a rundown repeats most of them.
#[derive(Debug)]
pub(crate) struct Interner<T: ?Sized>(HashSet<Arc<T>>);

impl<T: ?Sized> Default for Interner<T> {
    fn default() -> Self {
        Self(HashSet::default())
    }
}

impl<T: ?Sized + Eq + Hash> Interner<T>
where
    for<'a> Arc<T>: From<&'a T>,
{
    pub(crate) fn get(&mut self, item: &T) -> Arc<T> {
        self.0.get(item).cloned().unwrap_or_else(|| {
            let kept = Arc::from(item);
            self.0.insert(Arc::clone(&kept));
            kept
        })
    }
}
