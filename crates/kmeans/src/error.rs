/// Why points or similarities cannot be clustered.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A value is NaN, infinite, or so large that sums of it could overflow.
    #[error("the value at row {row}, column {column} is not a number between -1e30 and 1e30")]
    BadValue {
        /// The point that the value belongs to.
        row: usize,
        /// The coordinate, or the other point.
        column: usize,
    },
    /// A matrix of similarities or distances is not square.
    #[error("the matrix has {rows} rows and {columns} columns, but must be square")]
    NotSquare {
        /// Its number of rows.
        rows: usize,
        /// Its number of columns.
        columns: usize,
    },
    /// Added points do not have as many coordinates as the frozen ones.
    #[error("the new points have {found} coordinates, but the frozen ones have {expected}")]
    Dimensions {
        /// The coordinates of a frozen point.
        expected: usize,
        /// The coordinates of a new point.
        found: usize,
    },
    /// A similarity function would have to be stored for too many pairs.
    #[error("{points} points are too many for a similarity function: the limit is {limit}")]
    TooManyPoints {
        /// The points given.
        points: usize,
        /// The most that are taken.
        limit: usize,
    },
}

/// The largest magnitude of an input value: a sum over ten million of them still fits an `f32`.
pub(crate) const MAX_VALUE: f32 = 1e30;
