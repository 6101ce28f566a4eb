//! A request, with what each method works out about it whatever its parameters.

pub(crate) mod block;
mod headline;
pub(crate) mod pool;

use std::{ops::Deref, sync::OnceLock};

use tidings_select::concept::Concepts;
use tidings_text::{Corpus, Sentence, SentenceId, kept};

use self::{block::Block, pool::Pool};
use crate::{Marked, obstacle::Obstacle, request::Request};

/// A batch with its history, query and budget, from [`Summarizer::task`](crate::Summarizer::task).
///
/// It keeps what each method works out about the batch, so that trying further parameters is cheap.
#[derive(Debug)]
pub struct Task<'a> {
    request: Request<'a>,
    pool: OnceLock<Pool>,
    blocks: OnceLock<Vec<Block>>,
}

impl<'a> Task<'a> {
    pub(crate) fn new(request: Request<'a>) -> Self {
        Self { request, pool: OnceLock::new(), blocks: OnceLock::new() }
    }

    /// Leaves out the sentences that `is_seen` accepts: they are neither told nor counted, and they
    /// do not make other sentences known.
    #[must_use]
    pub fn without(self, is_seen: impl Fn(Sentence<'_>) -> bool) -> Self {
        Self::new(self.request.without(Obstacle::Seen, is_seen))
    }

    /// Takes these sentences, and no others, as changed by an edit of a known document, and so as
    /// news however slight the change. Otherwise edits are recognised from the history.
    #[must_use]
    pub fn with_edited(mut self, sentences: impl IntoIterator<Item = SentenceId>) -> Self {
        self.request.verdicts.set_edited(sentences);
        self
    }

    /// The batch.
    pub fn corpus(&self) -> &'a Corpus {
        self.request.corpus
    }

    /// For each document of the batch, whether it is on the query's subject. All are if there is no query.
    pub fn retrieved_documents(&self) -> &[bool] {
        &self.request.retrieved
    }

    /// Every document of the batch, with a mark for each sentence.
    pub fn marks(&self) -> Vec<Marked> {
        Marked::all(self.request.corpus, &self.request.verdicts)
    }

    /// The concepts that the `coverage` method weighs, for fitting a
    /// [`ConceptModel`](crate::ConceptModel).
    pub fn concepts(&self) -> &Concepts {
        &self.pool().concepts
    }

    pub(crate) fn pool(&self) -> &Pool {
        kept(&self.pool, || Pool::new(&self.request))
    }

    pub(crate) fn blocks(&self) -> &[Block] {
        kept(&self.blocks, || block::blocks(&self.request)).as_slice()
    }
}

#[doc(hidden)]
impl<'a> Deref for Task<'a> {
    type Target = Request<'a>;

    fn deref(&self) -> &Request<'a> {
        &self.request
    }
}
