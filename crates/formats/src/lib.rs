#![doc = include_str!("../README.md")]
// What several readers share is unused when all of them are off.
#![cfg_attr(not(feature = "full"), allow(dead_code, unused_imports))]

mod address;
mod bytes;
mod clean;
mod collector;
mod data_set;
mod dates;
mod detect;
pub mod disk;
mod error;
mod format;
mod input;
pub mod limits;
mod lines;
mod markup;
mod options;
mod origins;
mod paragraph;
mod readers;
mod record;
mod table;
mod typography;

pub use collector::Contents;
pub use data_set::{Batch, SummaryLine, Topic};
pub use error::{Error, ErrorKind};
pub use format::{Format, UnknownName};
pub use input::Input;
pub use lines::{Line, Lines};
pub use options::{DateOrder, Fields, Options};
pub use origins::Origins;
pub use tidings_text::unique_ids;
pub use tidings_text::{Block, BlockKind, Date, Document};
