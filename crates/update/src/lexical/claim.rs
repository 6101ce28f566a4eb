//! A statement as the words that can be lined up with another's.

use std::ops::Range;

use tidings_similarity::term_rarity;
use tidings_text::{Key, Language, Quantity, Sentence, TermKind, Token, WordClass, WordClasses};

use crate::Statement;

/// Only this many words are compared, so that comparing two sentences stays quick.
pub(super) const MOST_WORDS: usize = 120;

/// The numbers that may be a year.
pub(crate) const YEARS: Range<f64> = 1800.0..2200.0;

/// A first word with a capital is taken for a name below this Zipf frequency.
const NAME_ZIPF: f32 = 2.0;

/// A denial reaches this many words that state something.
const DENIAL_REACH: u8 = 2;

/// A speaker is named in at most this many words.
const LONGEST_ATTRIBUTION: usize = 9;

/// What is said has at least this many.
const SHORTEST_STATEMENT: usize = 3;

/// The share of its weight that a word keeps if it only tells who spoke.
const ATTRIBUTION_WEIGHT: f32 = 0.3;

/// What a figure weighs, on the scale of a word's rarity.
const FIGURE_WEIGHT: f32 = 4.0;

/// The closed classes, which are compared as classes and state no fact by themselves.
const GRAMMAR: WordClasses = WordClasses::of(&[
    WordClass::Weekday,
    WordClass::RelativeDay,
    WordClass::Denial,
    WordClass::Possibility,
    WordClass::Ability,
    WordClass::Advice,
    WordClass::Necessity,
    WordClass::Future,
    WordClass::Past,
    WordClass::Perfect,
    WordClass::Universal,
    WordClass::Dual,
    WordClass::Partial,
    WordClass::Restriction,
    WordClass::Approximation,
    WordClass::LowerBound,
    WordClass::UpperBound,
    WordClass::Condition,
    WordClass::Recurrence,
    WordClass::Currently,
    WordClass::Contrast,
    WordClass::Source,
    WordClass::Goal,
    WordClass::Agent,
    WordClass::Coordination,
    WordClass::Percent,
]);

/// The classes that a word has in every form, and beside its own sense.
const BY_STEM: WordClasses = WordClasses::of(&[
    WordClass::BackReference,
    WordClass::Speech,
    WordClass::LightVerb,
    WordClass::Filler,
    WordClass::Connective,
]);

/// The key of every way to write "%".
const PERCENT: Key = Key(0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Function,
    Content,
    /// A proper name or an identifier.
    Name,
    Figure,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    /// Equal for forms of one word, and for spellings of one number.
    pub(super) key: Key,
    /// Its key in an index of terms.
    pub(super) term: Key,
    pub(super) text: &'a str,
    pub(super) kind: Kind,
    pub(super) classes: WordClasses,
    /// Its rarity, or zero for a function word.
    pub(super) weight: f32,
    /// The value of a number, and NaN for any other word.
    pub(super) value: f64,
    /// How many commas, dashes, brackets and the like come before it.
    pub(super) clause: u8,
    pub(super) capitalised: bool,
    /// A full stop follows it inside the sentence.
    pub(super) dotted: bool,
    /// It only tells who said the rest.
    pub(super) attribution: bool,
    /// It is within the reach of a denial.
    pub(super) denied: bool,
}

impl Word<'_> {
    pub(super) fn states(&self) -> bool {
        self.kind != Kind::Function
    }

    pub(super) fn is_year(&self) -> bool {
        self.text.len() == 4 && YEARS.contains(&self.value)
    }

    pub(super) fn is(&self, class: WordClass) -> bool {
        self.classes.has(class)
    }
}

/// Some indices of a claim's words, as bits.
#[derive(Clone, Copy, Default)]
pub(super) struct Places(pub(super) u128);

impl Iterator for Places {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let first = (self.0 != 0).then_some(self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

#[derive(Debug)]
pub(super) struct Claim<'a> {
    pub(super) sentence: Sentence<'a>,
    pub(super) words: Vec<Word<'a>>,
    /// Whether words were left out beyond [`MOST_WORDS`].
    pub(super) truncated: bool,
}

impl<'a> Claim<'a> {
    pub(super) fn new(statement: Statement<'a>) -> Self {
        let sentence = statement.sentence;
        let (tokens, text) = (sentence.tokens(), &sentence.document().text);
        let truncated = tokens.len() > MOST_WORDS;
        let tokens = &tokens[..tokens.len().min(MOST_WORDS)];
        let mut claim = Self { sentence, words: Vec::with_capacity(tokens.len() + 2), truncated };
        let has_names = has_telling_capitals(sentence, tokens);
        let quantities = sentence.quantities();
        let (mut quantities, mut clause, mut place) = (quantities.iter().peekable(), 0_u8, 0);
        while let Some(token) = tokens.get(place) {
            let gap = place.checked_sub(1).map(|at| tokens[at].span().end..token.span().start);
            let parts = gap.is_some_and(|gap| parts_clauses(text, gap));
            clause = clause.saturating_add(parts.into());
            while quantities.next_if(|quantity| quantity.tokens.start < place).is_some() {}
            let quantity = quantities.next_if(|quantity| quantity.tokens.start == place);
            let (mut word, length) = claim.word(place, clause);
            if word.kind == Kind::Content && claim.is_name(place, has_names) {
                word.kind = Kind::Name;
            }
            match quantity {
                _ if !statement.keeps(place) => {}
                Some(quantity) => claim.push_figure(word, quantity),
                None => claim.words.push(word),
            }
            place = quantity.map_or(place + length, |quantity| quantity.tokens.end);
        }
        claim.words.truncate(MOST_WORDS);
        claim.mark_denials();
        claim.mark_attribution();
        claim
    }

    pub(super) fn language(&self) -> Language {
        self.sentence.language()
    }

    pub(super) fn places(&self, accepts: impl Fn(&Word<'_>) -> bool) -> Places {
        Places(self.words.iter().rfold(0, |later, word| later << 1 | u128::from(accepts(word))))
    }

    /// The mean of `value` over its words, each by its weight times `factor`.
    pub(super) fn mean(&self, factor: impl Fn(usize) -> f32, value: impl Fn(usize) -> f32) -> f32 {
        let (mut sum, mut total) = (0.0, 0.0);
        for (at, word) in self.words.iter().enumerate().filter(|(_, word)| word.states()) {
            let weight = word.weight * factor(at);
            (sum, total) = (sum + weight * value(at), total + weight);
        }
        if total > 0.0 { sum / total } else { 0.0 }
    }

    /// The word or the phrase of a closed class that starts at a token, and its length in tokens.
    fn word(&self, place: usize, clause: u8) -> (Word<'a>, usize) {
        let (sentence, token) = (self.sentence, &self.sentence.tokens()[place]);
        let (term, text) = (sentence.corpus().term(token.term()), sentence.word(token));
        let (mut length, mut classes) = sentence.longest_phrase(place, GRAMMAR);
        // "May" and "North" inside a sentence are names.
        let is_proper = token.is_capitalised()
            && place > 0
            && term.kind == TermKind::Content
            && !classes.has(WordClass::Weekday)
            && sentence.language().code() != "de"
            && text.contains(char::is_lowercase);
        if is_proper {
            (length, classes) = (1, WordClasses::default());
        }
        // "No. 5" and "No 5" deny nothing.
        let is_numero = || {
            token.is_capitalised()
                && place > 0
                && sentence.tokens().get(place + 1).is_some_and(Token::is_number)
        };
        if term.kind == TermKind::Negation && length <= 1 && !is_numero() {
            classes |= WordClass::Denial.into();
        }
        let states = term.is_content() && classes.is_empty();
        // "may" and "marching" are no months.
        let is_month = states && (token.is_capitalised() || term.frequency.is_none());
        classes |= term.classes & BY_STEM;
        if is_month {
            classes |= term.classes & WordClass::Month.into();
        }
        let rest = sentence.tokens()[place + 1..].iter().take(length.saturating_sub(1));
        let key =
            rest.fold(term.key, |key, token| key.then(sentence.corpus().term(token.term()).key));
        let is_percent = classes.has(WordClass::Percent);
        let word = Word {
            key: if is_percent { PERCENT } else { key },
            term: term.key,
            text,
            kind: if states || is_percent { Kind::Content } else { Kind::Function },
            classes,
            weight: if states { term_rarity(term, || text) } else { is_percent.into() },
            value: f64::NAN,
            clause,
            capitalised: token.is_capitalised(),
            dotted: sentence.document().text.as_bytes().get(token.span().end) == Some(&b'.')
                && place + 1 < sentence.tokens().len(),
            attribution: false,
            denied: false,
        };
        (word, length.max(1))
    }

    /// A figure is known by its value. A unit that is written onto it becomes a word of its own.
    fn push_figure(&mut self, word: Word<'a>, quantity: &Quantity) {
        let (digits, unit) =
            word.text.split_at(word.text.find(char::is_alphabetic).unwrap_or(word.text.len()));
        let key = Key(quantity.value.to_bits()).then(Key(1));
        // Version 3.10 is not version 3.1, and the term's key knows it.
        let is_padded = unit.is_empty() && digits.ends_with('0') && quantity.value.fract() != 0.0;
        let key = if is_padded { word.term } else { key };
        // "Route 9" and "CVE-2031-7" name a thing, and count nothing.
        let is_label = self.words.last().is_some_and(|last| {
            let names = last.capitalised && last.kind != Kind::Figure && !last.is(WordClass::Month);
            last.clause == word.clause
                && (last.states() && names || last.kind == Kind::Name && !last.value.is_nan())
        });
        let (kind, value) = (if is_label { Kind::Name } else { Kind::Figure }, quantity.value);
        self.words.push(Word { key, kind, value, weight: FIGURE_WEIGHT, ..word });
        let unit_term = self.language().terms(unit).next().filter(|_| !digits.is_empty());
        if let Some(term) = unit_term.filter(|term| !term.classes.has(WordClass::NumberEnding)) {
            let states = term.is_content() && !term.classes.meets(GRAMMAR);
            let (kind, weight) = if states { (Kind::Content, 2.0) } else { (Kind::Function, 0.0) };
            let (key, classes) = (term.key, term.classes);
            self.words.push(Word { key, term: key, text: unit, kind, classes, weight, ..word });
        }
    }

    fn is_name(&self, place: usize, has_names: bool) -> bool {
        let tokens = self.sentence.tokens();
        let (token, text) = (&tokens[place], self.sentence.word(&tokens[place]));
        let is_capital = |at: usize| at > 0 && tokens.get(at).is_some_and(Token::is_capitalised);
        let is_rare = || {
            let frequency = self.sentence.corpus().term(token.term()).frequency;
            frequency.is_some_and(|zipf| zipf < NAME_ZIPF)
        };
        let by_capital = match place {
            // German gives every noun a capital, so only a run of them tells.
            _ if self.language().code() == "de" => {
                is_capital(place.wrapping_sub(1)) || place > 0 && is_capital(place + 1)
            }
            0 => is_capital(1) || is_rare(),
            _ => true,
        };
        has_names && token.is_capitalised() && by_capital
            || text.bytes().any(|byte| byte.is_ascii_digit())
    }

    /// A denial reaches forwards in its clause, or backwards where nothing follows it there.
    fn mark_denials(&mut self) {
        for clause in self.words.chunk_by_mut(|a, b| a.clause == b.clause) {
            for at in 0..clause.len() {
                if clause[at].is(WordClass::Denial) {
                    let (before, after) = clause.split_at_mut(at);
                    let deny = |word: &mut Word<'_>| word.denied = true;
                    let states = |word: &&mut Word<'_>| word.states();
                    let reach = DENIAL_REACH.into();
                    if after.iter_mut().filter(states).take(reach).map(deny).count() == 0 {
                        before.iter_mut().rev().filter(states).take(reach).for_each(deny);
                    }
                }
            }
        }
    }

    /// A short clause with a word of saying, or a sentence's opening up to one.
    fn mark_attribution(&mut self) {
        let (all, mut start) = (self.words.len(), 0);
        for clause in self.words.chunk_by_mut(|a, b| a.clause == b.clause) {
            let length = match clause.iter().position(|word| word.is(WordClass::Speech)) {
                Some(at) if start > 0 || at == 0 && clause.len() < all => clause.len(),
                Some(at) if at + SHORTEST_STATEMENT < all => at + 1,
                _ => 0,
            };
            start += clause.len();
            if length <= LONGEST_ATTRIBUTION {
                for word in &mut clause[..length] {
                    (word.attribution, word.weight) = (true, word.weight * ATTRIBUTION_WEIGHT);
                }
            }
        }
    }
}

/// All the classes of some words.
pub(super) fn classes_of<'w, 'a: 'w>(words: impl IntoIterator<Item = &'w Word<'a>>) -> WordClasses {
    words.into_iter().fold(WordClasses::default(), |all, word| all | word.classes)
}

/// Capitals say nothing in a headline or a shout.
fn has_telling_capitals(sentence: Sentence<'_>, tokens: &[Token]) -> bool {
    tokens.iter().filter(|token| token.is_capitalised()).count() * 5 < tokens.len() * 4 + 5
        && sentence.text().contains(char::is_lowercase)
}

fn parts_clauses(text: &str, gap: Range<usize>) -> bool {
    text.as_bytes().get(gap.clone()) != Some(b" ")
        && text.get(gap).is_some_and(|gap| {
            gap.contains([',', ';', ':', '(', ')', '—', '–', '，', '、', '；', '：', '（', '）'])
                || gap.contains(" -")
        })
}
