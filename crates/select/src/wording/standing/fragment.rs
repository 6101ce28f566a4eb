//! Pieces of text that are no whole statement.

use tidings_text::{Language, Sentence, WordClass};

use super::contact::points_elsewhere;

const OPENING_QUOTES: [char; 6] = ['"', '“', '«', '„', '`', '「'];
const CLOSING_QUOTES: [char; 6] = ['"', '”', '»', '“', '\'', '」'];

pub(super) fn is_fragment(sentence: Sentence<'_>) -> bool {
    let text = sentence.text();
    let speaks = || sentence.has_any(&[WordClass::Speech]);
    let unpaired = text.contains('(') != text.contains(')')
        || text.contains('(') && text.matches('(').count() != text.matches(')').count();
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
        && !(speaks() && text.matches(CLOSING_QUOTES).count() > 2)
        || text.starts_with(OPENING_QUOTES)
            && !speaks()
            && sentence.language() == Language::ENGLISH
            && ends_quoted_clause(text);
    sentence.is_inside_quotation()
        || unpaired
        || cut_short
        || bare_quotation
        || text.ends_with(['?', '？', '…'])
        || text.trim_end_matches(']').ends_with("..")
        || text.ends_with("…]")
        || text.starts_with(['(', '['])
        || points_elsewhere(sentence)
}

/// Whether the opening quotation is a clause, and not a title such as `"Dune" opens today.`
fn ends_quoted_clause(text: &str) -> bool {
    [",\"", ",”", ",''"].iter().any(|end| text.contains(end))
}
