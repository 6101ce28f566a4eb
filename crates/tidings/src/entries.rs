//! The items of changelogs and the rows of tables, whose worth no count of words shows.

use foldhash::HashSet;
use tidings_select::Excerpt;
use tidings_text::{Corpus, Sentence, SentenceId, Urgency};

use crate::{obstacle::Obstacle, recipe::Choice, request::Request};

/// Leads the chosen items and rows, and amends the choice within the budget: security fixes and
/// breaking changes go before it, and the other items of a changelog and edited rows after it.
pub(crate) fn amend(request: &Request<'_>, choice: &mut Choice) {
    let corpus = request.corpus;
    if choice.nothing_new || corpus.documents().iter().all(|d| d.structure.is_empty()) {
        return;
    }
    let is_replaced = |(id, why): &(SentenceId, Obstacle)| {
        let (Obstacle::Repeats(other) | Obstacle::Corrected(other)) = why else { return None };
        (!corpus.sentence(*id).is_listed_apart_from(corpus.sentence(*other))).then_some(*id)
    };
    let replaced: HashSet<SentenceId> = choice.obstacles.iter().filter_map(is_replaced).collect();
    let is_asked = |sentence: Sentence<'_>| {
        request.query.as_ref().is_none_or(|query| query.matches(sentence.tokens()))
    };
    let urgency = |sentence: Sentence<'_>| {
        let is_edited_row = || !sentence.cells().is_empty() && request.verdicts.is_edited(sentence);
        sentence.urgency().or_else(|| is_edited_row().then_some(Urgency::Ordinary))
    };
    let sentences = request.distinct().iter().map(|&id| corpus.sentence(id));
    let mut entries: Vec<(Urgency, SentenceId)> = sentences
        .filter(|&s| {
            s.is_entry() && s.opens_paragraph() && is_asked(s) && !replaced.contains(&s.id())
        })
        .filter_map(|sentence| Some((urgency(sentence)?, sentence.id())))
        .collect();
    entries.sort_unstable();
    let (urgent, others) = entries.split_at(entries.partition_point(|e| e.0 < Urgency::Ordinary));

    let chosen = std::mem::take(&mut choice.excerpts);
    let (mut room, mut told) = (request.allowance.limit(), HashSet::default());
    let mut offer = |id: SentenceId, excerpt: Option<Excerpt>| {
        let sentence = corpus.sentence(id);
        if excerpt.is_none() && (room == 0 || request.obstacle(sentence).is_some())
            || !told.insert(id)
        {
            return;
        }
        let excerpt = excerpt.unwrap_or_else(|| request.candidate(sentence).excerpt);
        let excerpt = if request.verbatim { excerpt } else { excerpt.led(corpus) };
        match request.allowance.cost(&excerpt, corpus) {
            cost if cost > room => choice.obstacles.push((id, Obstacle::TooLong { cost, room })),
            cost => {
                room -= cost;
                choice.excerpts.push(excerpt);
            }
        }
    };
    urgent.iter().for_each(|entry| offer(entry.1, None));
    chosen.into_iter().for_each(|excerpt| offer(excerpt.sentence(), Some(excerpt)));
    others.iter().for_each(|entry| offer(entry.1, None));
}

/// Moves security fixes, and then breaking changes, to the front. The rest of an item goes with it.
pub(crate) fn put_urgent_first(excerpts: &mut [Excerpt], corpus: &Corpus) {
    excerpts.sort_by_cached_key(|excerpt| {
        let own = corpus.sentence(excerpt.sentence());
        let earlier = |s: &Sentence<'_>| s.is_entry() && !s.opens_paragraph();
        let item = std::iter::successors(Some(own), |s| s.previous().filter(|_| earlier(s)));
        item.last().and_then(|first| first.urgency()).unwrap_or(Urgency::Ordinary)
    });
}
