#![doc = include_str!("../README.md")]

mod error;
mod retold;
mod rouge;
mod significance;

pub use error::Error;
pub use retold::Known;
pub use rouge::{Extract, References, Score, Scores, SharedBigram};
pub use significance::{Comparison, Interval, bootstrap, paired_test};
pub use tidings_text::{Document, Language};
