//! A fence around libraries that may panic on a damaged file.

use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
    sync::Once,
};

use crate::Error;

thread_local! {
    static FENCED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `read`, and turns a panic in it into an error, with nothing printed.
///
/// Only the panic hook can keep a panic quiet. The one set here passes every other panic on to
/// the hook that was there before.
pub(super) fn without_panic<T>(
    expected: &'static str,
    read: impl FnOnce() -> Result<T, Error>,
) -> Result<T, Error> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !FENCED.get() {
                earlier(panic);
            }
        }));
    });
    let outer = FENCED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(read));
    FENCED.set(outer);
    result.unwrap_or_else(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str);
        let cause = cause.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no detail");
        Err(Error::malformed(expected, format_args!("it is damaged or unusual ({cause:.100})")))
    })
}
