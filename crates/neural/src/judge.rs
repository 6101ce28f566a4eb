//! The judge: the default one, and a second opinion where that is unsure.

use std::{
    collections::HashMap,
    fmt,
    path::Path,
    sync::{Mutex, MutexGuard, PoisonError},
};

use rayon::prelude::*;
use tidings_update::{Case, Evidence, Judge, Judgement, LexicalModel};

use crate::{Error, Head, Hub, Model, Question, Reading, Release};

/// So many readings, 12 MB, are kept, since a run over a memory asks the same again.
const MOST_KEPT: usize = 4096;

/// A [`Judge`] that asks a transformer about the English sentences that words leave in doubt.
///
/// The cases of a batch are read side by side on rayon's current pool.
pub struct NeuralJudge {
    model: Model,
    head: Head,
    kept: Mutex<HashMap<u64, Reading>>,
}

impl NeuralJudge {
    /// With the model in `folder`, or else the one in the Hugging Face cache, which is downloaded
    /// if it is not there. Only then is `progress` called, with the bytes so far and in all.
    ///
    /// # Errors
    ///
    /// If the model cannot be had, is damaged, or is not [`Release::PINNED`].
    pub fn open(folder: Option<&Path>, progress: impl FnMut(u64, u64)) -> Result<Self, Error> {
        let model = match folder {
            Some(folder) => Model::load(folder),
            None => Model::load(&Hub::from_environment()?.folder(&Release::PINNED, progress)?),
        };
        Self::new(model?, Head::shipped().clone())
    }

    /// With any model, and a head that was fitted on it.
    ///
    /// # Errors
    ///
    /// If it was fitted on another, whose numbers mean something else.
    pub fn new(model: Model, head: Head) -> Result<Self, Error> {
        if head.fingerprint != model.fingerprint() {
            return Err(Error::OtherModel(model.folder));
        }
        Ok(Self { model, head, kept: Mutex::default() })
    }

    fn read(&self, question: &Question<'_>) -> Option<Reading> {
        let key = question.key();
        if let Some(reading) = self.kept().get(&key) {
            return Some(reading.clone());
        }
        let reading = self.model.read(question)?;
        let mut kept = self.kept();
        if kept.len() == MOST_KEPT {
            kept.clear();
        }
        kept.insert(key, reading.clone());
        Some(reading)
    }

    fn kept(&self) -> MutexGuard<'_, HashMap<u64, Reading>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Judge for NeuralJudge {
    fn judge(&self, cases: &[Case<'_>]) -> Vec<Judgement<usize>> {
        let judge = |case: &Case<'_>| {
            let read = || self.read(&Question::of(case)?);
            self.head.judge(LexicalModel::shipped(), &Evidence::of(case), read)
        };
        cases.par_iter().map(judge).collect()
    }
}

impl fmt::Debug for NeuralJudge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("NeuralJudge").field("model", &self.model).finish_non_exhaustive()
    }
}
