/// Why a score or a statistic cannot be given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// ROUGE was given no reference summary.
    #[error("there is no reference summary to score against")]
    NoReferences,
    /// ROUGE-L, which compares every word with every other, would take too long.
    #[error(
        "a summary of {summary} words and references of {references} are too long for ROUGE-L: \
         their product may be at most {limit}"
    )]
    TooLong {
        /// The words of the summary.
        summary: usize,
        /// The words of all references together.
        references: usize,
        /// The largest product that is taken.
        limit: usize,
    },
    /// A statistic was given no score.
    #[error("there are no scores")]
    NoScores,
    /// A score is NaN or infinite.
    #[error("score {index} is not a finite number")]
    NotFinite {
        /// Its position, from zero.
        index: usize,
    },
    /// The two systems of a paired test have different numbers of scores.
    #[error("a paired test needs as many scores on each side, but got {first} and {second}")]
    Unpaired {
        /// The scores of the first system.
        first: usize,
        /// The scores of the second system.
        second: usize,
    },
}
