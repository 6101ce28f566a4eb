//! The edits that one name needs in a summary.

use std::ops::Range;

use crate::{Excerpt, Swap, wording::word::Word};

/// A capitalised word of the summary, and the excerpt that it stands in.
#[derive(Clone, Copy)]
pub(super) struct Mention<'a> {
    pub(super) excerpt: usize,
    pub(super) word: Word<'a>,
}

/// One edit of one excerpt: a cut, or a swap.
pub(super) struct Rewrite {
    pub(super) excerpt: usize,
    pub(super) span: Range<usize>,
    pub(super) put: Option<Swap>,
}

/// The others rely on the first, so they are made all or none.
pub(super) type Plan = Vec<Rewrite>;

/// The excerpts that a plan changes, unless it is empty or meets an earlier edit.
pub(super) fn edited(plan: &Plan, excerpts: &[Excerpt]) -> Option<Vec<(usize, Excerpt)>> {
    let edit = |same: &[Rewrite]| {
        let apply = |excerpt: Excerpt, Rewrite { span, put, .. }: &Rewrite| match put {
            _ if !excerpt.keeps_all(span) => None,
            Some(swap) => excerpt.swap(span.clone(), swap.clone()),
            None => excerpt.cut(span.clone()),
        };
        let index = same[0].excerpt;
        Some((index, same.iter().try_fold(excerpts[index].clone(), apply)?))
    };
    let changed: Option<Vec<_>> = plan.chunk_by(|a, b| a.excerpt == b.excerpt).map(edit).collect();
    changed.filter(|changed| !changed.is_empty())
}
