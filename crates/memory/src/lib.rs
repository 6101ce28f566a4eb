#![doc = include_str!("../README.md")]

mod arrivals;
mod derive;
mod digest;
mod draft;
mod error;
mod file;
mod follow;
mod index;
mod known;
mod lock;
mod memory;
mod pending;
mod run;
mod store;
mod timeline;
mod transfer;
mod turn;

pub use digest::{Digest, Story};
pub use error::{Error, ErrorKind};
pub use memory::Memory;
pub use pending::{Fetched, Pending};
pub use run::{Kind, Validators};
pub use timeline::{Entry, Overview, Told};
pub use turn::Turn;
