//! Does jobs on many threads, and gives their results in the jobs' order.

use std::sync::mpsc::sync_channel;
use std::sync::{Arc, Mutex, PoisonError};
use std::{io, iter, thread};

/// For each worker: the jobs that may be begun or done before their results are taken.
const JOBS_AHEAD: usize = 3;

/// Each of `threads` makes its `state`, and does `work` on whichever job is next, so a slow core holds up no other.
/// `take` runs on this thread, and need not use up the results.
pub(super) fn in_parallel<J: Sync, S, T: Send, R>(
    jobs: &[J],
    threads: usize,
    state: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, &J) -> T + Sync,
    take: impl FnOnce(&mut dyn Iterator<Item = T>) -> R,
) -> io::Result<R> {
    let (state, work) = (&state, &work);
    thread::scope(|scope| {
        // With each job, a place for its result is queued. The queue ends with the last worker, however that ends.
        let (queue, places) = sync_channel(threads * JOBS_AHEAD);
        let shared = Arc::new(Mutex::new((jobs.iter(), queue)));
        let workers = iter::repeat_n(shared, threads).map(|shared| {
            let next = move || {
                let (jobs, queue) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
                let (job, (done, place)) = (jobs.next()?, sync_channel(1));
                queue.send(place).ok().map(|()| (job, done))
            };
            thread::Builder::new().spawn_scoped(scope, move || {
                let mut state = state();
                iter::from_fn(next).all(|(job, done)| done.send(work(&mut state, job)).is_ok());
            })
        });
        let workers = workers.collect::<io::Result<Vec<_>>>()?;
        let taken = take(&mut places.into_iter().map_while(|place| place.recv().ok()));
        workers.into_iter().for_each(join);
        Ok(taken)
    })
}

/// Waits for a worker, and passes its panic on.
pub(super) fn join<T>(worker: thread::ScopedJoinHandle<'_, T>) -> T {
    worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_and_may_be_left() {
        let jobs = Vec::from_iter(0..1000);
        for (threads, wanted) in [(1, 1000), (3, 1000), (8, 1000), (3, 5), (3, 0)] {
            let take = |all: &mut dyn Iterator<Item = u32>| Vec::from_iter(all.take(wanted));
            let taken = in_parallel(&jobs, threads, || (), |(), &job| job, take);
            assert_eq!(taken.unwrap(), jobs[..wanted]);
        }
    }

    #[test]
    #[should_panic = "a worker's"]
    fn a_panic_is_passed_on() {
        let work = |(): &mut (), &job: &u32| assert!(job != 50, "a worker's");
        drop(in_parallel(&Vec::from_iter(0..1000), 3, || (), work, |all| all.count()));
    }
}
