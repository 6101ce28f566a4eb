//! The fact that a later report is written for.
//!
//! A story's next step is told in the words of its earlier ones: "won the Nevada caucuses" after a
//! report that looked ahead to them. On the training labels, seven in ten such leads that a judge
//! takes for old are news, while those of the same day as what is known are nearly all old.

use tidings_text::{Document, Sentence, Token};

use crate::{History, Judgement, KnownId, Verdict, postings::content_keys};

/// The headline's fact stands among this many first sentences.
const OPENING: usize = 3;
/// From this chance the judge is believed all the same. Below it, the chance is at most the other.
const SURE: f32 = 0.9;
const MOST_CHANCE: f32 = 0.3;

/// Makes news of a sentence that tells its headline's fact, on a later day than all that it rests on,
/// unless one known sentence has all its words.
pub(crate) fn protect(sentence: Sentence<'_>, judgement: &mut Judgement, history: &History) {
    let own = sentence.document();
    let is_earlier = |known: &Document| {
        let days = known.date.zip(own.date).map(|(known, own)| (known.day(), own.day()));
        days.is_some_and(|(known, own)| known < own) && known.title != own.title
    };
    let latest = history.batches().last().and_then(|batch| batch.corpus.documents().last());
    let evidence = judgement.evidence.iter().map(|&id| history.sentence(id).document());
    let holds_all = |&id: &KnownId| {
        let held = content_keys(history.sentence(id));
        content_keys(sentence).iter().all(|key| held.contains(key))
    };
    if (MOST_CHANCE..SURE).contains(&judgement.known_chance)
        && evidence.chain(latest).all(is_earlier)
        && tells_headline(sentence)
        && !judgement.evidence.iter().any(holds_all)
    {
        judgement.known_chance = MOST_CHANCE;
        if judgement.is_known() {
            judgement.verdict = Verdict::New;
        }
    }
}

/// Whether it is the first of the opening sentences to hold the most of its title, and half of it.
fn tells_headline(sentence: Sentence<'_>) -> bool {
    let (corpus, document) = (sentence.corpus(), sentence.document_index());
    let title = || corpus.title_tokens(document).iter().filter(|token| token.is_content());
    let held = |sentence: &Sentence<'_>| {
        let holds = |word: &&Token| sentence.content_terms().any(|term| term == word.term());
        title().filter(holds).count()
    };
    let opening = corpus.document_sentences(document).filter(|s| !s.is_headline()).take(OPENING);
    let best = opening.min_by_key(|sentence| std::cmp::Reverse(held(sentence)));
    best.is_some_and(|best| best.id() == sentence.id() && 2 * held(&best) >= title().count().max(1))
}
