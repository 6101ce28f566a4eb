//! What a reader knows of a document besides its words: headings, list items, rows and code.

pub(crate) mod block;
pub(crate) mod context;
mod entry;
pub(crate) mod layout;
mod lone;
mod markers;
pub(crate) mod outline;
pub(crate) mod pieces;
mod tables;
pub(crate) mod urgency;
