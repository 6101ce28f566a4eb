//! A fence around libraries that may panic on a damaged file.

use std::panic::{self, AssertUnwindSafe};

use crate::Error;

/// Runs `read`, and turns a panic in it into an error.
pub(super) fn without_panic<T>(
    expected: &'static str,
    read: impl FnOnce() -> Result<T, Error>,
) -> Result<T, Error> {
    panic::catch_unwind(AssertUnwindSafe(read)).unwrap_or_else(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str);
        let cause = cause.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no detail");
        Err(Error::malformed(expected, format_args!("it is damaged or unusual ({cause:.100})")))
    })
}
