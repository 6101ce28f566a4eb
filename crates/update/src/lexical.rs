//! The default judge, which needs nothing but the words.
//!
//! Each statement becomes a claim, the claims are aligned, the overlap and the edits of each
//! alignment become features, and fitted networks turn those into a judgement.

mod alignment;
mod claim;
mod differences;
mod edits;
mod evidence;
mod features;
mod government;
mod model;
mod overlap;
mod relation;
mod spot;

pub(crate) use self::claim::YEARS;
pub use self::{
    evidence::Evidence,
    features::Features,
    model::{Chances, LexicalModel},
};
use crate::{Case, Judge, Judgement};

/// The default judge: small embedded models over the alignment of words. They hold numbers only,
/// and read shares and counts that mean the same in every language.
#[derive(Clone, Copy, Debug, Default)]
pub struct LexicalJudge;

impl Judge for LexicalJudge {
    fn judge(&self, cases: &[Case<'_>]) -> Vec<Judgement<usize>> {
        cases.iter().map(|case| LexicalModel::shipped().judge(&Evidence::of(case))).collect()
    }
}
