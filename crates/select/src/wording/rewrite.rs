//! LIA's rewriters: a full name or long form at first mention, and the short form after.

mod acronyms;
mod persons;
mod place;

use std::ops::Range;

use foldhash::HashMap;
use rayon::prelude::*;
use tidings_text::{Corpus, Language, SentenceId, TermId};

use self::place::Place;
use crate::{Allowance, Excerpt, Swap};

/// One edit of one excerpt: a cut, or a swap.
struct Rewrite {
    excerpt: usize,
    span: Range<usize>,
    put: Option<Swap>,
}

/// The edits for one name. The others rely on the first, so they are made all or none.
type Plan = Vec<Rewrite>;

/// A capitalised word of the summary, and the excerpt that it stands in.
#[derive(Clone, Copy)]
struct Mention<'a> {
    excerpt: usize,
    place: Place<'a>,
}

/// Gives each person their full name at first mention and their surname after, and each acronym its
/// long form at first mention and its short form after. `excerpts` are in the order of the summary.
/// Their cost grows by at most `spare`, which is negative if they are over the limit.
///
/// Only English is rewritten, and nothing inside a quotation. A surname is left alone if the corpus
/// shows any sign that it stands for two people, a place or a company, and it gets a given name only
/// from earlier in its own document. An acronym needs one definition, `Long Form (LF)`, in the corpus.
pub fn rewrite_names(
    excerpts: &mut [Excerpt],
    corpus: &Corpus,
    allowance: &Allowance,
    spare: isize,
) {
    let mut plans: Vec<(isize, Plan)> = Vec::new();
    let names = names(excerpts, corpus);
    for (mentions, uses) in &names {
        let plan = match acronyms::is_acronym(mentions[0].place.word()) {
            true => acronyms::plan(mentions, uses, excerpts),
            false => persons::plan(mentions, uses),
        };
        let growth = edited(&plan, excerpts).map(|new| growth(&new, excerpts, corpus, allowance));
        plans.extend(growth.map(|growth| (growth, plan)));
    }
    // What the short forms save pays for the long ones.
    plans.sort_by_key(|(growth, _)| *growth > 0);
    let mut spare = spare;
    for new in plans.into_iter().map(|(_, plan)| plan) {
        let Some(new) = edited(&new, excerpts) else { continue };
        let growth = growth(&new, excerpts, corpus, allowance);
        if growth <= spare.max(0) {
            spare = spare.saturating_sub(growth);
            new.into_iter().for_each(|(index, excerpt)| excerpts[index] = excerpt);
        }
    }
}

/// For each capitalised term of the excerpts, its mentions there and its capitalised uses in the corpus.
fn names<'a>(excerpts: &[Excerpt], corpus: &'a Corpus) -> Vec<(Vec<Mention<'a>>, Vec<Place<'a>>)> {
    let mut names: Vec<(Vec<Mention<'a>>, Vec<Place<'a>>)> = Vec::new();
    let mut slots: HashMap<TermId, usize> = HashMap::default();
    for (index, excerpt) in excerpts.iter().enumerate() {
        let sentence = corpus.sentence(excerpt.sentence());
        for place in
            Place::capitalised(sentence).filter(|_| sentence.language() == Language::ENGLISH)
        {
            let named = place.is_content() || acronyms::is_acronym(place.word());
            if named && excerpt.keeps(place.token()) {
                let slot = *slots.entry(place.token().term()).or_insert(names.len());
                names.resize_with(names.len().max(slot + 1), Default::default);
                names[slot].0.push(Mention { excerpt: index, place });
            }
        }
    }
    slots.retain(|_, slot| {
        let mentions = &names[*slot].0;
        acronyms::is_acronym(mentions[0].place.word()) || persons::may_change(mentions)
    });
    if !slots.is_empty() {
        let mut dense = vec![None; corpus.terms().len()];
        slots.iter().for_each(|(term, &slot)| dense[term.index()] = Some(slot as u32));
        let uses = |id: u32| {
            let sentence = corpus.sentence(SentenceId(id));
            let tokens = sentence.tokens().iter().enumerate();
            tokens
                .filter_map(|(index, token)| Some((dense[token.term().index()]?, index, token)))
                .filter(|found| found.2.is_capitalised())
                .map(move |(slot, index, _)| (slot, Place { sentence, index }))
        };
        let ids = (0..corpus.sentences().len() as u32).into_par_iter().with_min_len(4096);
        for (slot, place) in ids.flat_map_iter(uses).collect::<Vec<_>>() {
            names[slot as usize].1.push(place);
        }
    }
    names.retain(|(_, uses)| !uses.is_empty());
    names
}

/// The excerpts that a plan changes, unless it is empty or meets an earlier edit.
fn edited(plan: &Plan, excerpts: &[Excerpt]) -> Option<Vec<(usize, Excerpt)>> {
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

fn growth(
    new: &[(usize, Excerpt)],
    old: &[Excerpt],
    corpus: &Corpus,
    allowance: &Allowance,
) -> isize {
    let cost = |excerpt| allowance.cost(excerpt, corpus) as isize;
    new.iter().map(|(index, excerpt)| cost(excerpt) - cost(&old[*index])).sum()
}
