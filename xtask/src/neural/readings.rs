//! What the transformer makes of each labelled case, which takes minutes and so can be kept.

use std::{collections::HashMap, fs, io::ErrorKind, path::Path};

use anyhow::{Context, Result};
use rayon::prelude::*;
use tidings_neural::{Model, Question, Reading};

/// By [`Question::key`]. A question that is too long has none.
pub(super) type Readings = HashMap<u64, Option<Reading>>;

/// The readings of all questions. Those that `cache` holds for this model are not made again.
pub(super) fn of(
    model: &Model,
    questions: &[Question<'_>],
    cache: Option<&Path>,
) -> Result<Readings> {
    let file = cache.map(|folder| folder.join(format!("{:016x}.json", model.fingerprint())));
    let mut readings: Readings = match file.as_ref().map(fs::read) {
        Some(Err(error)) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
        Some(Ok(bytes)) => serde_json::from_slice(&bytes).context("the cache is damaged")?,
        _ => Readings::new(),
    };
    let mut open: HashMap<u64, _> = questions.iter().map(|one| (one.key(), one)).collect();
    open.retain(|key, _| !readings.contains_key(key));
    eprintln!("{} questions to read", open.len());
    readings.par_extend(open.par_iter().map(|(&key, question)| (key, model.read(question))));
    if let Some((folder, file)) = cache.zip(file).filter(|_| !open.is_empty()) {
        fs::create_dir_all(folder)?;
        fs::write(file, serde_json::to_vec(&readings)?)?;
    }
    Ok(readings)
}
