//! Values that are worked out on rayon's pool when first asked for.

use std::sync::OnceLock;

/// A cell's value. It is made outside the cell, since a thread that waits for rayon inside may run
/// a job that asks for it again.
pub fn kept<T>(cell: &OnceLock<T>, make: impl FnOnce() -> T) -> &T {
    cell.get().unwrap_or_else(|| {
        let value = make();
        cell.get_or_init(|| value)
    })
}
