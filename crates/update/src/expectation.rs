//! Tells what was expected from what then happened.

use tidings_text::{Key, Sentence, TermKind, WordClass, WordClasses};

/// An event is described by its verb and at most this many words after it,
const DESCRIBING_WORDS: usize = 5;
/// of which a report of it has at least this share.
const LEAST_SHARE: f32 = 0.6;

/// Words that keep a verb from stating what has happened.
const UNREAL: WordClasses = WordClasses::of(&[
    WordClass::Expectation,
    WordClass::Future,
    WordClass::Possibility,
    WordClass::Advice,
    WordClass::Necessity,
    WordClass::Condition,
    WordClass::Scheduling,
]);

/// Words that set one event apart from another of its kind.
const SETTING_APART: WordClasses =
    WordClasses::of(&[WordClass::Recurrence, WordClass::Month, WordClass::Weekday]);

/// An event that a sentence says is to come.
pub(crate) struct Expectation<'a> {
    sentence: Sentence<'a>,
    /// The index of its verb's token.
    verb: usize,
    described_by: Vec<Key>,
    /// Its figures, dates and words such as "again".
    set_apart_by: Vec<Key>,
}

impl<'a> Expectation<'a> {
    pub(crate) fn of(sentence: Sentence<'a>) -> Option<Self> {
        sentence.has_any(&[WordClass::Expectation]).then_some(())?;
        let (tokens, term) =
            (sentence.tokens(), |at: usize| sentence.corpus().term(sentence.tokens()[at].term()));
        let start = (0..tokens.len()).find_map(|at| {
            let length = sentence.phrase_length(at, WordClass::Expectation)?;
            (!sentence.classes(at.saturating_sub(2)..at).has(WordClass::Past))
                .then_some(at + length)
        })?;
        let mut content = (start..tokens.len()).filter(|&at| {
            term(at).is_content() && !sentence.classes(at..at + 1).has(WordClass::Possibility)
        });
        let sets_apart = |&at: &usize| {
            matches!(term(at).kind, TermKind::Number(_))
                || sentence.classes(at..at + 1).meets(SETTING_APART)
        };
        Some(Self {
            sentence,
            verb: content.next()?,
            described_by: content.take(DESCRIBING_WORDS).map(|at| term(at).key).collect(),
            set_apart_by: (start..tokens.len()).filter(sets_apart).map(|at| term(at).key).collect(),
        })
    }

    /// Whether a sentence of another document, which is no older, says that it has happened.
    pub(crate) fn is_fulfilled_by(&self, report: Sentence<'_>) -> bool {
        let (own, other) = (self.sentence.document(), report.document());
        let terms = || report.tokens().iter().map(|token| report.corpus().term(token.term()));
        let has = |key: &Key| terms().any(|term| term.key == *key);
        let shared = self.described_by.iter().filter(|key| has(key)).count();
        let is_alike = own.date.zip(other.date).is_some_and(|(own, other)| !own.is_after(other))
            && own.id != other.id
            && shared >= 2
            && shared as f32 >= LEAST_SHARE * self.described_by.len() as f32
            && self.set_apart_by.iter().all(has);
        if !is_alike {
            return false;
        }
        let token = &self.sentence.tokens()[self.verb];
        let (key, expected) =
            (self.sentence.corpus().term(token.term()).key, self.sentence.word(token));
        let word = |at: usize| report.word(&report.tokens()[at]);
        // "Cut" and "hit" may be of any tense, so only a changed form counts.
        let is_past = |at: usize| {
            let classes = report.classes(at..at + 1);
            classes.has(WordClass::Preterite)
                || classes.has(WordClass::IrregularParticiple) && word(at) != expected
                || word(at).ends_with("ed")
        };
        let reworded = || {
            (0..report.tokens().len()).find(|&at| is_past(at) && share_sense(expected, word(at)))
        };
        let Some(verb) = terms().position(|term| term.key == key).or_else(reworded) else {
            return false;
        };
        // "Voted to grant" reports a deed, but "agreed to meet" does not, so only a decision counts.
        let is_done = is_past(verb)
            || report.classes(verb.saturating_sub(8)..verb).has(WordClass::Resolution);
        // The "was" of a passive schedules nothing.
        let is_passive = report.classes(verb.saturating_sub(1)..verb).has(WordClass::Past);
        is_done
            && !report.classes(0..verb - usize::from(is_passive)).meets(UNREAL)
            && !terms().take(verb).any(|term| term.kind == TermKind::Negation)
    }
}

/// "Win" and "won", "hit" and "struck".
#[cfg(feature = "wordnet")]
fn share_sense(a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(tidings_similarity::wordnet::Meaning::of);
    a.senses().iter().any(|sense| b.senses().contains(sense))
}

#[cfg(not(feature = "wordnet"))]
fn share_sense(_: &str, _: &str) -> bool {
    false
}
