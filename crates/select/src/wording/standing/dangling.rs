//! Finds what a sentence needs from the sentences around it.

use tidings_text::{Language, Sentence, WordClass, WordClasses};

use crate::wording::edit::{gap, leading_connective};

const OPENING_QUOTES: [char; 6] = ['"', '“', '«', '„', '`', '「'];
const CLOSING_QUOTES: [char; 6] = ['"', '”', '»', '“', '\'', '」'];

pub(super) fn is_fragment(sentence: Sentence<'_>, cues: WordClasses) -> bool {
    let text = sentence.text();
    let unpaired = text.matches('(').count() != text.matches(')').count();
    let first = sentence.word(&sentence.tokens()[0]);
    let cut_short = first.starts_with(char::is_lowercase)
        && !first.contains(char::is_uppercase)
        && sentence
            .corpus()
            .document_sentences(sentence.document_index())
            .take(3)
            .any(|s| s.tokens()[0].is_capitalised());
    let bare_quotation = text.starts_with(OPENING_QUOTES)
        && text.trim_end_matches('.').ends_with(CLOSING_QUOTES)
        && !(cues.has(WordClass::Speech) && text.matches(CLOSING_QUOTES).count() > 2)
        || text.starts_with(OPENING_QUOTES)
            && !cues.has(WordClass::Speech)
            && sentence.language() == Language::ENGLISH
            && ends_quoted_clause(text);
    sentence.is_inside_quotation()
        || unpaired
        || cut_short
        || bare_quotation
        || text.ends_with(['?', '？', '…'])
        || text.ends_with("..")
        || text.starts_with(['(', '['])
}

/// Whether the opening quotation is a clause, and not a title such as `"Dune" opens today.`
fn ends_quoted_clause(text: &str) -> bool {
    [",\"", ",”", ",''"].iter().any(|end| text.contains(end))
}

pub(super) fn dangles(sentence: Sentence<'_>, cues: WordClasses, mended: bool) -> bool {
    if sentence.position() == 0 && !cues.has(WordClass::Connective) {
        return false;
    }
    let first = match leading_connective(sentence) {
        Some(_) if !mended => return true,
        Some(length) => length,
        None => 0,
    };
    let opening = sentence.classes(first..first + 1);
    let leans = opening.has(WordClass::BackReference) || opening.has(WordClass::Connective);
    let last_words = || sentence.text().rsplit(',').next().unwrap_or_default();
    let nameless_speaker = cues.has(WordClass::Speech)
        && last_words().trim_start_matches(['"', '”', '\'', ' ']).starts_with("it ");
    leans && !opening.has(WordClass::NonReferring)
        || nameless_speaker
        || cues.has(WordClass::Pronoun) && has_loose_pronoun(sentence, first)
}

/// Whether the first pronoun has nobody before it to stand for, or is the speaker of the rest.
fn has_loose_pronoun(sentence: Sentence<'_>, first: usize) -> bool {
    let tokens = sentence.tokens();
    let is =
        |index: usize, cue| index < tokens.len() && sentence.classes(index..index + 1).has(cue);
    let mut pronouns = (first..tokens.len()).filter(|&index| is(index, WordClass::Pronoun));
    let Some(earliest) = pronouns.clone().next() else { return false };
    let before = &tokens[first..earliest];
    let content = before.iter().filter(|t| sentence.corpus().term(t.term()).is_content()).count();
    let named = before.iter().skip(1).any(|token| token.is_capitalised());
    let subject = matches!(sentence.word(&tokens[earliest]), "he" | "she" | "they");
    let opens_clause = |index: usize| gap(sentence, index).contains([',', '"', '”']);
    let has_speaker = (first..earliest).any(|index| is(index, WordClass::Speech));
    content == 0
        || subject && opens_clause(earliest) && !has_speaker && (!named || content < 4)
        || !has_speaker
            && pronouns.any(|index| opens_clause(index) && is(index + 1, WordClass::Speech))
}
