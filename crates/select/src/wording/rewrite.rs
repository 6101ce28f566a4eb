//! LIA's rewriters: a full name or long form at first mention, and the short form after.

mod acronyms;
mod context;
mod name;
mod persons;
mod plan;

use foldhash::HashMap;
use tidings_text::{Corpus, Language};

use self::plan::{Mention, Plan, edited};
use super::{cues::Cues, word::Word};
use crate::{Allowance, Excerpt};

/// Someone whom this share of the documents name in their opening is known to the story's reader.
const CENTRAL_FIGURE: f32 = 0.3;

/// Gives each person their full name at first mention and their surname after, and each acronym its
/// long form at first mention and its short form after. `excerpts` are in the order of the summary.
/// Their cost grows by at most `spare`, which is negative if they are over the limit.
///
/// Only English is rewritten, and nothing inside a quotation. Each edit needs evidence from its
/// sentence's own document: that the word names a person, and of no namesake, relative, place or
/// company; or a definition, `Long Form (LF)`, of an acronym that has no everyday sense.
pub fn rewrite_names(
    excerpts: &mut [Excerpt],
    corpus: &Corpus,
    allowance: &Allowance,
    mut spare: isize,
) {
    let cost = |excerpt: &Excerpt| allowance.cost(excerpt, corpus) as isize;
    let growth = |new: &[(usize, Excerpt)], old: &[Excerpt]| -> isize {
        new.iter().map(|(index, excerpt)| cost(excerpt) - cost(&old[*index])).sum()
    };
    let mut plans: Vec<(isize, Plan)> = Vec::new();
    for mentions in mentions(excerpts, corpus) {
        // One introduction is enough.
        for Mention { excerpt, word } in &mentions[1..] {
            if let Some(plain) = excerpts[*excerpt]
                .unswapped(&word.span())
                .filter(|_| persons::is_introduced(&mentions, *word, excerpts))
            {
                spare = spare.saturating_add(cost(&excerpts[*excerpt]) - cost(&plain));
                excerpts[*excerpt] = plain;
            }
        }
        let plan = match acronyms::is_acronym(mentions[0].word) {
            true => acronyms::plan(&mentions, excerpts),
            false => persons::plan(&mentions, excerpts),
        };
        plans.extend(edited(&plan, excerpts).map(|new| (growth(&new, excerpts), plan)));
    }
    // What the short forms save pays for the long ones.
    plans.sort_by_key(|(growth, _)| *growth > 0);
    for (_, plan) in plans {
        let Some(new) = edited(&plan, excerpts) else { continue };
        let growth = growth(&new, excerpts);
        if growth <= spare.max(0) {
            spare = spare.saturating_sub(growth);
            new.into_iter().for_each(|(index, excerpt)| excerpts[index] = excerpt);
        }
    }
}

/// The mentions of each capitalised word of the excerpts.
fn mentions<'a>(excerpts: &[Excerpt], corpus: &'a Corpus) -> Vec<Vec<Mention<'a>>> {
    let mut mentions: Vec<Vec<Mention<'a>>> = Vec::new();
    let mut slots: HashMap<&str, usize> = HashMap::default();
    for (index, excerpt) in excerpts.iter().enumerate() {
        let sentence = corpus.sentence(excerpt.sentence());
        let told = |word: &Word<'_>| {
            word.is_capitalised()
                && word.is_lexical()
                && (excerpt.keeps(word.token()) || excerpt.unswapped(&word.span()).is_some())
        };
        for word in
            Word::all(sentence).filter(told).filter(|_| sentence.language() == Language::ENGLISH)
        {
            let slot = *slots.entry(word.text()).or_insert(mentions.len());
            mentions.resize_with(mentions.len().max(slot + 1), Vec::new);
            mentions[slot].push(Mention { excerpt: index, word });
        }
    }
    mentions
}

impl Cues {
    /// An English excerpt with the first bare surname of a minor figure given in full, with any title.
    pub(super) fn introduced(&self, excerpt: &Excerpt, corpus: &Corpus) -> Option<Excerpt> {
        let (sentence, usage) = (corpus.sentence(excerpt.sentence()), self.usage(corpus));
        let minor = |word: &Word<'_>| {
            let usage = usage[word.token().term().index()];
            word.is_capitalised() && usage.after_capital > 0 && usage.openings < CENTRAL_FIGURE
        };
        let words = Word::all(sentence).filter(|_| sentence.language() == Language::ENGLISH);
        words.filter(minor).find_map(|word| {
            let full = persons::introduction(word)?;
            excerpt.swap(word.span(), word.swap(full.with_title().through(full.surname)))
        })
    }
}
