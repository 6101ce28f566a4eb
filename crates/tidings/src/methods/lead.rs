//! NIST's first baseline: the start of the latest document.

use std::cmp::Reverse;

use crate::{
    Task,
    recipe::{Choice, Memory, Recipe, Settings},
};

pub(super) const RECIPE: Recipe = Recipe {
    name: "lead",
    about: "the first sentences of the latest document",
    parameters: &[],
    memory: Memory::Copies,
    run,
};

fn run(task: &Task<'_>, _: &Settings<'_>) -> Choice {
    let mut sentences: Vec<_> = task.tellable().collect();
    sentences.sort_by_key(|sentence| Reverse(sentence.document_index()));
    let (mut choice, mut room) = (Choice::default(), task.allowance.limit());
    for (rank, sentence) in sentences.into_iter().enumerate() {
        let candidate = task.candidate(sentence);
        choice.scores.push((sentence.id(), 1.0 / (1 + rank) as f32));
        match room.checked_sub(candidate.cost) {
            Some(left) => room = left,
            None if choice.excerpts.is_empty() => continue,
            None => break,
        }
        choice.excerpts.push(candidate.excerpt);
    }
    choice
}
