//! Looks each English word up in WordNet once.

use std::{cell::RefCell, rc::Rc};

use foldhash::HashMap;
pub(super) use tidings_similarity::wordnet::Meaning;

use crate::lexical::claim::{Claim, Kind};

/// A thread remembers this many words, which take some 5 MB, and then starts afresh.
const MOST_REMEMBERED: usize = 20_000;

thread_local! {
    static REMEMBERED: RefCell<HashMap<Box<str>, Rc<Meaning>>> = RefCell::default();
}

/// The meaning of each common word among those at some indices.
pub(super) fn meanings(claim: &Claim<'_>, indices: &[usize]) -> Vec<(usize, Rc<Meaning>)> {
    REMEMBERED.with_borrow_mut(|remembered| {
        if remembered.len() > MOST_REMEMBERED {
            remembered.clear();
        }
        let look_up = |&at: &usize| {
            let text = claim.words[at].text;
            let meaning = remembered.get(text).cloned().unwrap_or_else(|| {
                Rc::clone(remembered.entry(text.into()).or_insert(Meaning::of(text).into()))
            });
            (at, meaning)
        };
        indices.iter().filter(|&&at| claim.words[at].kind == Kind::Content).map(look_up).collect()
    })
}
