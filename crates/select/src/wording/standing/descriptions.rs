//! Phrases such as "the company", which mean whichever one was named last.

use tidings_text::{Language, Sentence, WordClass};

use crate::wording::{cues::Cues, word::Word};

/// Only so many words of the sentence before are searched for a newcomer.
const FURTHEST: usize = 60;
/// Another thing of its kind is sought in so many sentences before that one.
const RIVALS: usize = 4;

/// The noun of "the study", unless a name, a figure or what follows tells which is meant.
pub(super) fn bare_head(article: Word<'_>) -> Option<Word<'_>> {
    let mut head = article.next().filter(|word| word.is_lexical() && !word.is_capitalised())?;
    while let Some(next) = head.right() {
        if next.is_capitalised() && !next.is_day()
            || next.is_number()
            || next.is_one_of(&[
                "of", "that", "who", "de", "du", "des", "do", "da", "del", "di", "van",
            ])
        {
            return None;
        } else if !next.is_lexical()
            || next.is_past_form()
            || next.is_day()
            || next.index > article.index + 2
        {
            break;
        }
        head = next;
    }
    Some(head)
}

impl Cues {
    /// Whether an English sentence opens at `first` with "The company" or "The 52-year-old", right
    /// after a sentence that brings in a second party. Without that one, it would mean the first.
    pub(super) fn describes_newcomer(&self, first: Word<'_>) -> bool {
        let (sentence, corpus) = (first.sentence, first.sentence.corpus());
        if sentence.language() != Language::ENGLISH || !first.is(WordClass::DefiniteArticle) {
            return false;
        }
        let is_age = first.next().is_some_and(|age| age.is_number() && age.gap_after() == "-")
            && first.ahead(3).is_some_and(|old| old.is_spelled("old"));
        // What several reports open with is the story's own.
        let is_local = |head: Word<'_>| {
            let openings = self.usage(corpus)[head.token().term().index()].openings;
            openings * (corpus.documents().len() as f32) < 1.5
        };
        let head = bare_head(first);
        (is_age || head.is_some_and(is_local))
            && sentence.previous().is_some_and(|before| brings_newcomer(before, head))
    }
}

/// "A passer-by was hurt", "It came from Delmar, a supplier", "Its rival, Cendrix, failed", "They recall
/// a freighter that sank", or "a ship" where `head` is "ship". One who only speaks is none, nor is anyone
/// in a report's first sentence.
fn brings_newcomer(sentence: Sentence<'_>, head: Option<Word<'_>>) -> bool {
    let is_article = |word: Word<'_>| word.is_one_of(&["a", "an", "another"]);
    let speaks = |word: Word<'_>| {
        word.earlier().take(4).any(Word::is_saying)
            || word
                .later()
                .find(|verb| verb.is_past_form() || verb.is_saying())
                .is_some_and(Word::is_saying)
    };
    let is_explained_name = |word: Word<'_>| {
        let is_set_off = || {
            word.earlier()
                .find(|before| !before.is_capitalised() || before.gap_after().contains(','))
                .is_some_and(|before| before.gap_after().contains(','))
                && word.next().is_some_and(|next| {
                    !next.is_capitalised() && next.is_any(&[WordClass::Auxiliary])
                        || next.is_past_form()
                })
        };
        word.is_capitalised()
            && word.index > 0
            && word.is_lexical()
            && !word.is_day()
            && word.gap_after().starts_with(',')
            && (word.next().is_some_and(is_article) || is_set_off())
    };
    let is_described = |article: Word<'_>| {
        let mut phrase = article.later().take(3).take_while(|word| word.is_lexical());
        phrase.any(|noun| {
            head.is_some_and(|head| head.token().term() == noun.token().term())
                || !noun.is_saying() && noun.precedes(&["that", "who", "which"])
        })
    };
    let opens = |word: Word<'_>| is_article(word) && (word.index == 0 || is_described(word));
    let mut words = Word::all(sentence).take(FURTHEST);
    sentence.position() > 0
        && (words.any(|word| (opens(word) || is_explained_name(word)) && !speaks(word))
            || turns_to_another(sentence))
}

/// "The Oak Road bridge …" soon after "The Mill Lane bridge …".
fn turns_to_another(sentence: Sentence<'_>) -> bool {
    let subject = |sentence| {
        let article = Some(Word::first(sentence)).filter(|w| w.is(WordClass::DefiniteArticle))?;
        let noun = article.later().find(|word| !word.is_capitalised() && !word.is_number())?;
        (noun.index > 1 && noun.is_lexical() && !noun.is_past_form())
            .then(|| (noun.token().term(), &sentence.document().text[article.through(noun)]))
    };
    subject(sentence).is_some_and(|(noun, phrase)| {
        let earlier = std::iter::successors(sentence.previous(), Sentence::previous).take(RIVALS);
        earlier.filter_map(subject).any(|other| other.0 == noun && other.1 != phrase)
    })
}
