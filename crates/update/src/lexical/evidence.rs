//! Sets a statement beside each of its near sentences.

use super::{
    alignment::Alignment,
    claim::Claim,
    features::Features,
    overlap::{HELPFUL, Setting},
    relation::Relations,
};
use crate::Case;

/// Only the best few near sentences may be the one that a statement revises.
const MOST_DESCRIBED: usize = 3;

/// What the words of a case show.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Evidence {
    /// The near sentences that it may repeat or revise, by index, the one that holds most first.
    pub described: Vec<(usize, Features)>,
    /// The indices of all that hold a good part of it, in the same order.
    pub helpful: Vec<usize>,
    /// Whether it, or the first of those, was too long to be compared whole.
    pub truncated: bool,
}

impl Evidence {
    /// Lines the case's statement up against each near sentence.
    pub fn of(case: &Case<'_>) -> Self {
        let claim = Claim::new(case.statement);
        let known: Vec<Claim<'_>> = case.near.iter().map(|&old| Claim::new(old)).collect();
        let relations = Relations::new(&claim);
        let mut near: Vec<_> =
            known.iter().map(|old| Alignment::new(&relations, old)).enumerate().collect();
        near.sort_by(|a, b| b.1.coverage.total_cmp(&a.1.coverage));
        let (indices, near): (Vec<usize>, Vec<_>) = near.into_iter().unzip();
        let Some(best) = near.first() else { return Self::default() };
        let setting = Setting::new(&near, case.history);
        let describe = |rank: usize| {
            let mut features = setting.overlap(&near, rank);
            near[rank].describe_edits(&mut features);
            (indices[rank], features)
        };
        let helpful = near.iter().take_while(|one| one.coverage >= HELPFUL).count();
        let rivals = (1..helpful.min(MOST_DESCRIBED)).filter(|&rank| near[rank].may_recount());
        Self {
            described: [0].into_iter().chain(rivals).map(describe).collect(),
            helpful: indices[..helpful].to_vec(),
            truncated: claim.truncated || best.old.truncated,
        }
    }
}
