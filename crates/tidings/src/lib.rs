#![doc = include_str!("../README.md")]

mod config;
pub mod diff;
mod error;
mod explain;
mod filters;
mod finish;
mod mark;
mod method;
mod methods;
mod parameter;
mod summarizer;
mod summary;
mod task;

pub use config::Config;
pub use error::Error;
pub use explain::{Assessment, Cluster, Explanation, Reason};
pub use filters::is_boilerplate;
pub use mark::{Mark, Marked, News, Quote};
pub use method::Method;
pub use parameter::Parameter;
pub use summarizer::{Builder, Summarizer};
pub use summary::{Edit, Revised, Status, Summary, SummarySentence};
pub use task::Task;
#[cfg(feature = "tokenizers")]
pub use tidings_select::TokenCounter;
pub use tidings_select::{Budget, concept::ConceptModel};
pub use tidings_text::{Block, BlockKind, Corpus, Date, Document, Language};
pub use tidings_update::History;
pub use tidings_update::diff::diff;
