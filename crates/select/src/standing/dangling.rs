//! Finds what a sentence needs from the sentences around it.

use tidings_text::{Language, Sentence};

use crate::{
    Cues,
    cues::{Cue, CueSet},
    edit::{gap, leading_connective},
};

const OPENING_QUOTES: [char; 6] = ['"', '“', '«', '„', '`', '「'];
const CLOSING_QUOTES: [char; 6] = ['"', '”', '»', '“', '\'', '」'];

pub(super) fn is_fragment(sentence: Sentence<'_>, cues: CueSet) -> bool {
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
        && !(cues.has(Cue::Speech) && text.matches(CLOSING_QUOTES).count() > 2)
        || text.starts_with(OPENING_QUOTES)
            && !cues.has(Cue::Speech)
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

pub(super) fn dangles(all: &Cues, sentence: Sentence<'_>, cues: CueSet, mended: bool) -> bool {
    if sentence.position() == 0 && !cues.has(Cue::Connective) {
        return false;
    }
    let first = match leading_connective(all, sentence) {
        Some(_) if !mended => return true,
        Some(length) => length,
        None => 0,
    };
    let opening = all.within(sentence, first..first + 1);
    let leans = opening.has(Cue::BackReference) || opening.has(Cue::Connective);
    let last_words = || sentence.text().rsplit(',').next().unwrap_or_default();
    let nameless_speaker = cues.has(Cue::Speech)
        && last_words().trim_start_matches(['"', '”', '\'', ' ']).starts_with("it ");
    leans && !opening.has(Cue::Harmless)
        || nameless_speaker
        || cues.has(Cue::Pronoun) && has_loose_pronoun(all, sentence, first)
}

/// Whether the first pronoun has nobody before it to stand for, or is the speaker of the rest.
fn has_loose_pronoun(all: &Cues, sentence: Sentence<'_>, first: usize) -> bool {
    let tokens = sentence.tokens();
    let is =
        |index: usize, cue| index < tokens.len() && all.within(sentence, index..index + 1).has(cue);
    let mut pronouns = (first..tokens.len()).filter(|&index| is(index, Cue::Pronoun));
    let Some(earliest) = pronouns.clone().next() else { return false };
    let before = &tokens[first..earliest];
    let content = before.iter().filter(|t| sentence.corpus().term(t.term()).is_content()).count();
    let named = before.iter().skip(1).any(|token| token.is_capitalised());
    let subject = matches!(sentence.word(&tokens[earliest]), "he" | "she" | "they");
    let opens_clause = |index: usize| gap(sentence, index).contains([',', '"', '”']);
    let has_speaker = (first..earliest).any(|index| is(index, Cue::Speech));
    content == 0
        || subject && opens_clause(earliest) && !has_speaker && (!named || content < 4)
        || !has_speaker && pronouns.any(|index| opens_clause(index) && is(index + 1, Cue::Speech))
}
