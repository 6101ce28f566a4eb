#![doc = include_str!("../README.md")]

mod config;
pub mod diff;
mod entries;
mod error;
mod explain;
mod explanation;
mod filters;
mod finish;
mod mark;
mod method;
mod methods;
mod obstacle;
mod parameter;
mod query;
mod recipe;
mod request;
mod retrieval;
mod side_issue;
mod summarizer;
mod summary;
mod task;

pub use config::Config;
pub use error::Error;
pub use explanation::{Assessment, Cluster, Explanation, Reason};
pub use filters::boilerplate_of;
pub use mark::{Mark, Marked, News, Quote};
pub use method::Method;
pub use parameter::{Parameter, ParameterKind};
pub use summarizer::{Builder, Summarizer};
pub use summary::{Edit, Revised, Status, Summary, SummarySentence};
pub use task::Task;
pub use tidings_select::{
    self as select, Budget, InvalidBudget,
    concept::{ConceptModel, Concepts, InvalidModel},
};
#[cfg(feature = "tokenizers")]
pub use tidings_select::{InvalidTokenizer, TokenCounter};
pub use tidings_text::{
    self as text, Block, BlockKind, Corpus, Date, Document, Language, Sentence, SentenceId,
    TooLarge, UnknownLanguage,
};
pub use tidings_update::{self as update, History, Judge, LexicalJudge, diff::diff};
