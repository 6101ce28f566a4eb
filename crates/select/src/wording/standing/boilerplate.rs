//! Tells the publisher's notices from news that merely shares their words.
//!
//! No one phrase decides. A sentence's wording, place and recurrence speak for a notice, and the
//! marks of a report against it. The points were set by reading what they select in real articles.

use tidings_text::{Language, Sentence, WordClass, WordClasses};

use super::contact::{is_address, is_address_line};
use crate::wording::{
    cues::{Cues, is_at_edge, opening},
    word::Word,
};

/// More words than this are a text without full stops, in which any phrase may turn up.
const LONGEST_NOTICE: usize = 90;
/// Up to this many words, "we" or "you" beside a notice is enough.
const LONGEST_HINT: usize = 12;
/// The points that make a notice.
const ENOUGH: i32 = 3;

/// The classes of a notice's wording.
const PUBLISHING: [WordClass; 3] = [WordClass::Notice, WordClass::NoticeOpener, WordClass::Service];

impl Cues {
    /// Whether a sentence of this corpus is the publisher speaking: a byline, a credit, a copyright
    /// or an invitation. Where that is unsure, it is not.
    pub fn is_boilerplate(&self, sentence: Sentence<'_>) -> bool {
        *self.notices[sentence.id().index()].get_or_init(|| self.is_notice(sentence))
    }

    fn is_notice(&self, sentence: Sentence<'_>) -> bool {
        if sentence.word_count() > LONGEST_NOTICE || super::entries::is_record(sentence) {
            return false;
        }
        let own = self.points(sentence);
        // A notice often runs on: "We use cookies. You can change your choice at any time."
        let beside_notice = || {
            let before = sentence.previous().filter(|_| !sentence.opens_paragraph());
            let after = sentence.next().filter(|next| !next.opens_paragraph());
            before.into_iter().chain(after).any(|other| self.points(other) >= ENOUGH)
        };
        let brief = sentence.word_count() <= if own > 0 { LONGEST_HINT } else { 4 };
        let hinted = own > 1 || brief && (own > 0 || sentence.text().ends_with('?'));
        own >= ENOUGH || hinted && beside_notice()
    }

    fn points(&self, sentence: Sentence<'_>) -> i32 {
        let (text, first) = (sentence.text(), Word::first(sentence));
        let (opens, recurs) = (first.classes(), self.recurs(sentence));
        if is_credit(sentence, opens) || is_address_line(sentence) {
            return ENOUGH;
        }
        let is_year = |word: Word<'_>| word.is_number() && word.text().len() == 4;
        let is_signed = |word: Word<'_>| {
            word.gap_before().contains('©') && (word.is_capitalised() || is_year(word))
        };
        let copyright = !text.is_ascii()
            && Word::all(sentence).any(is_signed)
            && Word::all(sentence).any(is_year);
        let hints =
            || sentence.word_count() <= LONGEST_HINT && sentence.has_any(&[WordClass::Address]);
        if !(copyright || recurs || sentence.has_any(&PUBLISHING) || hints()) {
            return 0;
        }
        let classes = sentence.classes(0..sentence.tokens().len().min(LONGEST_NOTICE));
        let (listed, rest) = part(sentence);
        // In English, "Click fraud" and "Register entries" open with a noun.
        let noun = sentence.language() == Language::ENGLISH
            && sentence.phrase_length(0, WordClass::NoticeOpener) == Some(1)
            && first.right().is_some_and(|next| next.is_lexical() && !next.is_day());
        let formula = classes.has(WordClass::Notice)
            || opens.has(WordClass::NoticeOpener) && !noun
            || copyright;
        let common = rest.iter().filter(|word| word.is_lexical() && !word.is_capitalised()).count();
        let wording =
            i32::from(listed > usize::from(formula) || formula && first.is(WordClass::Service))
                + i32::from(classes.has(WordClass::Address))
                + i32::from(text.split_whitespace().any(is_address));
        // "This story", "our site".
        let of_itself = Word::all(sentence).any(|word| {
            word.classes().has(WordClass::Service)
                && (word.is(WordClass::Address) || word.is(WordClass::Demonstrative))
        });
        let mut points = if formula {
            2 + wording + i32::from(common <= 3) + i32::from(is_at_edge(sentence))
        } else if listed >= 2 && common <= 7 && (of_itself || wording >= 2 && is_at_edge(sentence))
        {
            ENOUGH
        } else {
            wording.min(ENOUGH - 1)
        };
        let subject: Vec<_> = opening(sentence.corpus(), sentence.document_index()).collect();
        let on_subject = rest.iter().filter(|word| subject.contains(&word.token().term())).count();
        // Stock words such as "Nobody was hurt" recur too, and are news each time.
        points += if recurs && (points > 0 || sentence.word_count() >= 15 && on_subject == 0) {
            ENOUGH
        } else {
            0
        };
        points
            - marks_of_report(sentence, &rest)
            - i32::from(common > 10 && !recurs)
            - i32::from(sentence.position() > 0 && on_subject >= 3)
    }
}

/// How many listed phrases a sentence has, and its other words.
fn part(sentence: Sentence<'_>) -> (usize, Vec<Word<'_>>) {
    let (mut listed, mut rest, mut end) = (0, Vec::new(), 0);
    for word in Word::all(sentence).take(LONGEST_NOTICE) {
        let classes =
            PUBLISHING.iter().filter(|&&class| class != WordClass::NoticeOpener || word.index == 0);
        match classes.filter_map(|&class| sentence.phrase_length(word.index, class)).max() {
            Some(length) => {
                listed += usize::from(word.index >= end);
                end = end.max(word.index + length);
            }
            None if word.index >= end => rest.push(word),
            None => {}
        }
    }
    (listed, rest)
}

/// Points for someone being quoted, for an event in the past, and for a weekday.
fn marks_of_report(sentence: Sentence<'_>, words: &[Word<'_>]) -> i32 {
    let english = sentence.language() == Language::ENGLISH;
    let says =
        |word: &Word<'_>| if english { word.is_saying() } else { word.is(WordClass::Speech) };
    let quoted =
        words.iter().any(says) || sentence.is_inside_quotation() || sentence.has_quotation();
    // After a subject, a past form is a tense and no participle.
    let past = |word: &Word<'_>| {
        english
            && (word.is_one_of(&["was", "were", "had"])
                || word.is_past_form()
                    && !word.precedes(&["by"])
                    && word.left().is_some_and(|left| {
                        left.is_lexical()
                            || left.is_one_of(&["has", "have", "we"]) && !left.follows(&["you"])
                    }))
    };
    // A headline in capitals may have run into a credit.
    let shouts_past = |word: &Word<'_>| {
        english
            && word.is_shouted()
            && word.text().ends_with("ED")
            && word.left().is_some_and(Word::is_shouted)
    };
    3 * i32::from(quoted || words.iter().any(shouts_past))
        + 2 * i32::from(words.iter().any(past))
        + i32::from(words.iter().any(|word| word.is(WordClass::Weekday)))
}

/// `Photo: Ann Lee`, `Advertisement`, `Copyright 2024 Ferrowdale Media` or `By Ann Lee, transport
/// correspondent`, unlike `By Christmas Eve, 40 were dead.`
fn is_credit(sentence: Sentence<'_>, opens: WordClasses) -> bool {
    let Some(class) =
        [WordClass::Label, WordClass::Byline].into_iter().find(|&class| opens.has(class))
    else {
        return false;
    };
    let (first, length) = (Word::first(sentence), sentence.phrase_length(0, class).unwrap_or(1));
    let Some(next) = first.ahead(length) else { return class == WordClass::Label };
    let mut rest = Word::all(sentence).skip(length);
    let verb = rest.clone().any(|word| {
        word.is(WordClass::Auxiliary)
            || word.is_past_form()
                && !word.is(WordClass::Label)
                && !word.is(WordClass::Notice)
                && word.text() != "reserved"
    });
    let common = rest
        .clone()
        .filter(|word| word.is_lexical() && !word.is_capitalised() && !word.is(WordClass::Service))
        .count();
    let names_only = !verb && common <= if sentence.is_closed() { 1 } else { 2 };
    let colon = next.gap_before().contains([':', '：', '|', '/']);
    if class == WordClass::Label {
        let copyright = first.is_one_of(&["copyright"])
            && (next.is_number()
                || next.is_capitalised()
                || next.text() == "c"
                || next.gap_before().contains('©'));
        return colon && (names_only || !sentence.is_closed())
            || copyright && (names_only || next.is_number());
    }
    let dated = next.is_day() || next.is(WordClass::Month) || next.is_number();
    let signed = next.is_capitalised()
        && !dated
        && (!sentence.is_closed() || next.next().is_some_and(Word::is_capitalised));
    names_only
        && (colon
            || signed && !rest.any(|word| word.is_number() && sentence.is_closed() && common > 0))
}
