//! Parallel work on a stream, with results in the stream's order.

use std::{
    sync::{Arc, Mutex, mpsc},
    thread,
};

use anyhow::{Context, Result};

/// How many items each thread may finish ahead of a slow one.
const LEAD: usize = 16;

/// Maps `items` on as many threads as rayon has, and hands each result to `take` as soon as it and
/// all before it are ready, even while the next item is awaited. Memory does not grow with the stream.
pub(crate) fn map_in_order<T, U: Send + 'static>(
    items: impl Iterator<Item = T> + Send + 'static,
    work: impl Fn(T) -> U + Send + Sync + 'static,
    mut take: impl FnMut(U) -> Result<()>,
) -> Result<()> {
    let threads = rayon::current_num_threads();
    if threads == 1 {
        return items.map(work).try_for_each(take);
    }
    let (queue, in_order) = mpsc::sync_channel(threads * LEAD);
    let shared = Arc::new((Mutex::new((items.fuse(), queue)), work));
    for _ in 0..threads {
        let shared = Arc::clone(&shared);
        // Not rayon's threads, which must never block on input; and not joined, so that a failure
        // ends the run while one of them still waits for a line.
        thread::Builder::new().spawn(move || {
            let (source, work) = &*shared;
            let next = || {
                let (items, queue) = &mut *source.lock().ok()?;
                let (item, (answer, place)) = (items.next()?, mpsc::channel());
                queue.send(place).ok().map(|()| (item, answer))
            };
            while next().is_some_and(|(item, answer)| answer.send(work(item)).is_ok()) {}
        })?;
    }
    drop(shared);
    in_order.into_iter().try_for_each(|place| take(place.recv().context("a thread failed")?))
}
