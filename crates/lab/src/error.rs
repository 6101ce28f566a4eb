//! What can go wrong.

/// Why a data set cannot be run or learned from.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A topic cannot be summarized.
    #[error("topic {topic}: {cause}")]
    Summary {
        /// Its id.
        topic: String,
        /// The cause.
        cause: tidings::Error,
    },
    /// A topic cannot be scored.
    #[error("topic {topic}: {cause}")]
    Score {
        /// Its id.
        topic: String,
        /// The cause.
        cause: tidings_eval::Error,
    },
    /// No batch has both documents and reference summaries.
    #[error("no batch has both documents and reference summaries to learn from")]
    NoReferences,
    /// A method with nothing to tune.
    #[error("the method {0} has no parameters to tune")]
    NoParameters(tidings::Method),
}

impl Error {
    pub(crate) fn summary(topic: &str) -> impl Fn(tidings::Error) -> Self + Copy {
        move |cause| Self::Summary { topic: topic.to_owned(), cause }
    }

    pub(crate) fn score(topic: &str) -> impl Fn(tidings_eval::Error) -> Self + Copy {
        move |cause| Self::Score { topic: topic.to_owned(), cause }
    }
}
