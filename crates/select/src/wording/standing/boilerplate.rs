//! Tells the publisher's notices from news that merely mentions cookies or subscriptions.

use tidings_text::{Sentence, TermKind, WordClass, WordClasses};

use crate::wording::edit::gap;

/// More words than this are a text without full stops, in which any phrase may turn up.
const LONGEST_NOTICE: usize = 90;

pub(super) fn is_boilerplate(sentence: Sentence<'_>, cues: WordClasses) -> bool {
    let addresses_reader = cues.has(WordClass::Address) || sentence.text().ends_with('?');
    let own_voice = !cues.has(WordClass::Speech) && !sentence.has_quotation();
    // A notice often runs on: "We use cookies. You can change your choice at any time."
    let beside_notice = || {
        let before = sentence.previous().filter(|_| !sentence.opens_paragraph());
        let after = sentence.next().filter(|next| !next.opens_paragraph());
        let is_notice =
            |other: Sentence<'_>| is_notice(other, other.classes(0..other.tokens().len()));
        before.is_some_and(is_notice) || sentence.opens_paragraph() && after.is_some_and(is_notice)
    };
    is_notice(sentence, cues) || addresses_reader && own_voice && beside_notice()
}

fn is_notice(sentence: Sentence<'_>, cues: WordClasses) -> bool {
    let text = sentence.text();
    let reported = cues.has(WordClass::Speech) || sentence.is_inside_quotation();
    let quoted = sentence.has_quotation();
    let opens = |cue| cues.has(cue).then(|| sentence.phrase_length(0, cue)).flatten();
    let opening = opens(WordClass::NoticeOpener).is_some() && !quoted
        || opens(WordClass::Label).is_some_and(|length| is_label(sentence, length))
        || opens(WordClass::Byline).is_some_and(|length| is_byline(sentence, length));
    let notice = opening
        || cues.has(WordClass::Notice) && !(reported && quoted)
        || cues.has(WordClass::Service) && cues.has(WordClass::Address) && !reported && !quoted
        || !text.is_ascii() && text.contains('©')
        || is_address_line(sentence);
    notice && sentence.word_count() <= LONGEST_NOTICE
}

/// `Photo: Ann Lee`, `Advertisement` or `Copyright 2024 Ferrowdale Media`.
fn is_label(sentence: Sentence<'_>, length: usize) -> bool {
    let Some(next) = sentence.tokens().get(length) else { return true };
    let copyright = sentence.word(&sentence.tokens()[0]).eq_ignore_ascii_case("copyright");
    let year = matches!(sentence.corpus().term(next.term()).kind, TermKind::Number(_));
    let colon = gap(sentence, length).contains([':', '：', '|', '/']);
    colon && (!sentence.is_closed() || sentence.word_count() < 14)
        || copyright && (year || colon || next.is_capitalised() || sentence.word(next) == "c")
}

/// `By Ann Lee, transport correspondent`, unlike `By Friday, the river had fallen.`
fn is_byline(sentence: Sentence<'_>, length: usize) -> bool {
    let rest = &sentence.tokens()[length..];
    let name = rest.iter().take_while(|token| token.is_capitalised()).count();
    let common = rest
        .iter()
        .filter(|t| !t.is_capitalised() && sentence.corpus().term(t.term()).is_content());
    let full_name =
        name >= 2 && gap(sentence, length + 1).trim_matches([' ', '.', '-', '\'']).is_empty();
    full_name && common.count() <= 2 || name >= 1 && rest.len() < 12 && !sentence.is_closed()
}

/// A line that is little more than a link or an e-mail address.
fn is_address_line(sentence: Sentence<'_>) -> bool {
    let is_address = |word: &str| {
        word.contains("://") || word.starts_with("www.") || word.contains('@') && word.contains('.')
    };
    sentence.word_count() < 8 && sentence.text().split_whitespace().any(is_address)
}
