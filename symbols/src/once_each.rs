//! Does slow work once for each key, however many threads ask.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use etlq_core::{Cancelled, Progress};

/// How often a thread that waits looks whether it has been cancelled.
pub(crate) const POLL: Duration = Duration::from_millis(20);

/// Unlike a `OnceLock`, it forgets work that was cancelled, and a thread that waits can be cancelled too.
#[derive(Debug)]
pub(crate) struct OnceEach<K, V> {
    /// `None` while a thread is at work.
    results: Mutex<HashMap<K, Option<Arc<V>>>>,
    work_ended: Condvar,
}

impl<K, V> Default for OnceEach<K, V> {
    fn default() -> Self {
        Self { results: Mutex::default(), work_ended: Condvar::new() }
    }
}

impl<K: Clone + Eq + Hash, V> OnceEach<K, V> {
    fn results(&self) -> MutexGuard<'_, HashMap<K, Option<Arc<V>>>> {
        self.results.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn get(
        &self,
        key: &K,
        progress: &Progress,
        work: impl FnOnce() -> Result<V, Cancelled>,
    ) -> Result<Arc<V>, Cancelled> {
        let mut results = self.results();
        loop {
            progress.check()?;
            match results.get(key) {
                Some(Some(result)) => return Ok(Arc::clone(result)),
                Some(None) => {}
                None => break,
            }
            let waited = self.work_ended.wait_timeout(results, POLL);
            results = waited.unwrap_or_else(PoisonError::into_inner).0;
        }
        results.insert(key.clone(), None);
        drop(results);
        let mut turn = Turn { of: self, key, result: None };
        let result = Arc::new(work()?);
        turn.result = Some(Arc::clone(&result));
        Ok(result)
    }
}

/// However the work ends, those who wait get its result, or else one of them takes over.
struct Turn<'a, K: Clone + Eq + Hash, V> {
    of: &'a OnceEach<K, V>,
    key: &'a K,
    result: Option<Arc<V>>,
}

impl<K: Clone + Eq + Hash, V> Drop for Turn<'_, K, V> {
    fn drop(&mut self) {
        match self.result.take() {
            Some(result) => self.of.results().insert(self.key.clone(), Some(result)),
            None => self.of.results().remove(self.key),
        };
        self.of.work_ended.notify_all();
    }
}
