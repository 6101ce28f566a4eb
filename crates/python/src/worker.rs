//! Work runs on threads of this module's own, while its caller waits without the GIL.
//!
//! The caller can then leave on Ctrl-C. Rayon's global pool is never used: the child of a `fork`,
//! as `multiprocessing` makes, would wait for ever on its missing threads.

use std::{
    mem,
    panic::{self, AssertUnwindSafe},
    process,
    sync::{
        Mutex, MutexGuard, PoisonError,
        mpsc::{self, RecvTimeoutError},
    },
    time::Duration,
};

use pyo3::{exceptions::PyRuntimeError, prelude::*};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::error;

/// Too short for a person to notice.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);
/// That of a main thread on Linux, where the command does the same work.
const STACK_BYTES: usize = 8 << 20;

/// Locked only while the GIL is held, so never during a `fork`.
static POOLS: Mutex<Pools> = Mutex::new(Pools::of(0));

/// One call at a time has a pool as wide as the machine, and calls beside it have one thread each.
/// So no call queues behind another, and threads keep their caches from call to call.
struct Pools {
    process: u32,
    is_wide_taken: bool,
    wide: Option<ThreadPool>,
    narrow: Vec<ThreadPool>,
}

impl Pools {
    const fn of(process: u32) -> Self {
        Self { process, is_wide_taken: false, wide: None, narrow: Vec::new() }
    }

    fn lock(_: Python<'_>) -> MutexGuard<'static, Self> {
        let mut pools = POOLS.lock().unwrap_or_else(PoisonError::into_inner);
        if pools.process != process::id() {
            // Dropping the parent's pools would wake threads that this process does not have.
            mem::forget(mem::replace(&mut *pools, Self::of(process::id())));
        }
        pools
    }

    /// A pool, and whether it is the wide one.
    fn take(&mut self) -> PyResult<(ThreadPool, bool)> {
        let is_wide = !self.is_wide_taken;
        let idle = if is_wide { self.wide.take() } else { self.narrow.pop() };
        let pool = ThreadPoolBuilder::new().stack_size(STACK_BYTES);
        let pool = if is_wide { pool } else { pool.num_threads(1) };
        let pool = idle.map_or_else(|| pool.build(), Ok).map_err(error::runtime)?;
        self.is_wide_taken = true;
        Ok((pool, is_wide))
    }

    /// A pool that is still at work is not given back, and its threads end with that work.
    fn give_back(&mut self, idle: Option<ThreadPool>, is_wide: bool) {
        match is_wide {
            true => (self.wide, self.is_wide_taken) = (idle, false),
            false => self.narrow.extend(idle),
        }
    }
}

/// Does work that changes nothing. If a signal's handler raises, as that of Ctrl-C does, the work
/// is left to end unobserved.
pub(crate) fn run<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    wait_for(py, work, || py.check_signals())
}

/// Does work that the caller must not leave half done.
pub(crate) fn finish<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> PyResult<T> + Send + 'static,
) -> PyResult<T> {
    wait_for(py, work, || Ok(()))
}

fn wait_for<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> PyResult<T> + Send + 'static,
    check: impl Fn() -> PyResult<()>,
) -> PyResult<T> {
    let (pool, is_wide) = Pools::lock(py).take()?;
    let (sender, mut receiver) = mpsc::channel();
    pool.spawn(move || drop(sender.send(without_panic(work))));
    let (idle, result) = loop {
        let receiver = &mut receiver;
        match py.detach(move || receiver.recv_timeout(SIGNAL_INTERVAL)) {
            Ok(result) => break (Some(pool), check().and(result)),
            Err(RecvTimeoutError::Timeout) => match check() {
                Ok(()) => {}
                Err(signal) => break (None, Err(signal)),
            },
            Err(lost) => break (None, Err(error::runtime(lost))),
        }
    };
    Pools::lock(py).give_back(idle, is_wide);
    result
}

/// PyO3's own exception for a panic would pass through `except Exception`.
pub(crate) fn without_panic<T>(work: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let cause = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no cause was given");
        Err(PyRuntimeError::new_err(format!("a bug in tidings: {cause}")))
    })
}
