#![doc = include_str!("../README.md")]

mod case;
mod descent;
mod error;
mod fit;
mod folds;
mod run;
mod score;
mod tune;

pub use case::{Case, cases};
pub use descent::{Descent, Example};
pub use error::Error;
pub use fit::{Examples, fit};
pub use folds::{cross_validated, folds};
pub use run::summarize_topic;
pub use score::{Means, Scored, score_topic};
pub use tune::{Evolution, Tuned, mean_rouge_2, tune};
