//! The choices that k-means and k-medoids share: where to found a cluster, ties, and when to stop.

use serde::{Deserialize, Serialize};

/// How the next cluster is founded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    /// Bossard's rule: at the point farthest from its centre, then k-means. It favours outliers.
    Farthest,
    /// Likas, Vlassis and Verbeek's rule: at the point n with the largest guaranteed gain,
    /// Σⱼ max(dⱼ − d(n, j), 0), where dⱼ is point j's distance to its centre; then k-means.
    Gain,
    /// As [`Gain`](Self::Gain), and medoids are then swapped for other points while a swap saves
    /// a hundredth of a mean cluster's loss. It takes two or three times as long. For [`Means`](crate::Means),
    /// whose centres move freely, it is the same as `Gain`.
    #[default]
    Swap,
}

/// k-means ends by itself, since each round lowers the loss; this bounds the time that takes.
pub(crate) const MAX_ROUNDS: usize = 300;

/// The first of the items with the largest score, so that ties never depend on anything but order.
pub(crate) fn first_max<T, S: PartialOrd>(scored: impl Iterator<Item = (T, S)>) -> Option<(T, S)> {
    scored.reduce(|best, next| if next.1 > best.1 { next } else { best })
}
