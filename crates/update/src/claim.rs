//! What a sentence asserts, reduced to the parts that can be compared.

use tidings_text::{Key, Language, Sentence, TermKind, Token};

use crate::senses::{CASUALTIES, Sense, senses};

/// Only this many tokens of a sentence are compared, so that comparing two stays quick.
const MOST_TOKENS: usize = 160;
/// A first word with a capital is taken for a name below this Zipf frequency.
const NAME_ZIPF: f32 = 2.0;
/// A denial reaches this many content words.
const DENIAL_REACH: usize = 2;
/// A casualty word this many tokens from a number tells what it counts.
const COUNT_REACH: usize = 5;
/// The numbers that may be a year.
const YEARS: std::ops::Range<f64> = 1800.0..2200.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Word<'a> {
    pub(crate) key: Key,
    pub(crate) text: &'a str,
    pub(crate) sense: Sense,
    /// Its index among the sentence's tokens.
    pub(crate) place: usize,
    pub(crate) capitalised: bool,
    pub(crate) name: bool,
    pub(crate) denied: bool,
}

impl Word<'_> {
    /// Whether it is a fact of its own, which a known sentence must match.
    pub(crate) fn counts(&self) -> bool {
        self.name || !(self.sense.light || self.sense.day || self.sense.denies)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Figure {
    pub(crate) value: f64,
    /// The word that it counts.
    pub(crate) unit: Option<Key>,
    /// Which of the casualty groups it counts, if any.
    pub(crate) casualties: u64,
}

impl Figure {
    pub(crate) fn measures_same(&self, other: &Self) -> bool {
        if self.casualties | other.casualties == 0 {
            self.unit == other.unit
        } else {
            self.casualties == other.casualties
        }
    }

    pub(crate) fn is_year(&self) -> bool {
        YEARS.contains(&self.value) && self.casualties == 0
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Claim<'a> {
    pub(crate) sentence: Sentence<'a>,
    /// Each distinct word that is no number and no mere function word, in order.
    pub(crate) words: Vec<Word<'a>>,
    pub(crate) figures: Vec<Figure>,
    pub(crate) prospective: bool,
    size: usize,
}

impl<'a> Claim<'a> {
    pub(crate) fn new(sentence: Sentence<'a>) -> Self {
        Self::of_part(sentence, &|_| true)
    }

    /// The claim of the tokens that `keeps` accepts.
    pub(crate) fn of_part(sentence: Sentence<'a>, keeps: &dyn Fn(&Token) -> bool) -> Self {
        let (corpus, language) = (sentence.corpus(), sentence.language());
        let tokens = &sentence.tokens()[..sentence.tokens().len().min(MOST_TOKENS)];
        let listed = senses(language);
        // Capitals say nothing in a headline or a shout, and little in German.
        let cased = tokens.iter().filter(|token| token.is_capitalised()).count() * 5
            < tokens.len() * 4 + 5
            && sentence.text().contains(char::is_lowercase);
        let mut claim = Self {
            sentence,
            words: Vec::with_capacity(tokens.len()),
            figures: Vec::new(),
            prospective: false,
            size: 0,
        };
        let (mut reach, mut has_number, mut is_particle) = (0, false, false);
        for (place, token) in tokens.iter().enumerate().filter(|(_, token)| keeps(token)) {
            let (mut term, mut text) = (*corpus.term(token.term()), sentence.word(token));
            has_number |= matches!(term.kind, TermKind::Number(_));
            if std::mem::take(&mut is_particle) {
                continue;
            }
            let next = || tokens.get(place + 1).map_or("", |next| sentence.word(next));
            let phrasal = phrasal_verb(text, next);
            is_particle = phrasal.is_some();
            let undone = without_un(text).filter(|_| language == Language::ENGLISH);
            reach = reach.max(usize::from(undone.is_some()));
            if let Some(plain) = phrasal.or(undone).or_else(|| attached_unit(text)) {
                (term, text) = (language.terms(plain).next().unwrap_or(term), plain);
            }
            let mut sense =
                listed.and_then(|listed| listed.words.get(&term.key)).copied().unwrap_or_default();
            claim.prospective |= sense.prospective && (place == 0 || !token.is_capitalised())
                || matches!(text, "is" | "are") && next() == "to";
            if term.kind == TermKind::Negation || sense.denies {
                if next() != "only"
                    && !(text == "No" && next().starts_with(|c: char| c.is_ascii_digit()))
                {
                    reach = DENIAL_REACH;
                    claim.deny_backwards(language, tokens.len() - place);
                }
                continue;
            }
            if term.kind != TermKind::Content && !sense.is_polar() {
                continue;
            }
            sense.light |= term.kind == TermKind::Stop;
            let beside_capital =
                |at: usize| at > 0 && tokens.get(at).is_some_and(Token::is_capitalised);
            let name = cased
                && token.is_capitalised()
                && !sense.day
                && match (place, language.code()) {
                    (_, "de") => {
                        beside_capital(place + 1) && place > 0
                            || beside_capital(place.wrapping_sub(1))
                    }
                    (0, "en") if !sense.light => {
                        beside_capital(1)
                            || term.frequency < Some(NAME_ZIPF) && !text.ends_with('s')
                    }
                    (0, _) => false,
                    _ => true,
                };
            // "2.4.1" and "B12" are names too.
            let name = name || text.contains(|c: char| c.is_ascii_digit());
            let word = Word {
                key: term.key,
                text,
                sense,
                place,
                capitalised: token.is_capitalised(),
                name,
                denied: reach > 0,
            };
            reach = reach.saturating_sub(usize::from(word.counts()));
            match claim.words.iter_mut().find(|earlier| earlier.key == word.key) {
                Some(earlier) => earlier.denied |= word.denied,
                None => claim.words.push(word),
            }
        }
        if has_number {
            claim.read_figures(tokens, keeps);
        }
        claim.size = claim.words.iter().filter(|word| word.counts()).count() + claim.figures.len();
        claim
    }

    /// A denial at the end of a clause, as German and Japanese have it, reaches back.
    fn deny_backwards(&mut self, language: Language, tokens_left: usize) {
        if tokens_left <= 2 || matches!(language.code(), "ja" | "ko" | "tr" | "de") {
            let latest = self.words.iter_mut().rev().filter(|word| word.counts());
            latest.take(DENIAL_REACH).for_each(|word| word.denied = true);
        }
    }

    fn read_figures(&mut self, tokens: &[Token], keeps: &dyn Fn(&Token) -> bool) {
        let mut last_end = None;
        for quantity in self.sentence.quantities() {
            let Some(first) = tokens.get(quantity.tokens.start).filter(|token| keeps(token)) else {
                continue;
            };
            // "One of the ships" counts nothing.
            if quantity.value == 1.0 && self.sentence.word(first).starts_with(char::is_alphabetic) {
                continue;
            }
            let distance = |word: &&Word<'_>| {
                word.place.abs_diff(quantity.tokens.start) * 2
                    + usize::from(word.place < quantity.tokens.start)
            };
            let casualty = self
                .words
                .iter()
                .filter(|word| word.sense.groups & CASUALTIES != 0)
                .min_by_key(distance);
            let unit =
                self.words.iter().find(|word| word.place >= quantity.tokens.start && word.counts());
            let unit = unit.filter(|word| word.place <= quantity.tokens.end + 1);
            let before = quantity
                .tokens
                .start
                .checked_sub(1)
                .map_or("", |at| self.sentence.word(&tokens[at]));
            let is_age = unit.is_none_or(|unit| unit.place > quantity.tokens.end)
                && self.words.iter().any(|word| {
                    word.name
                        && (word.place + 1 == quantity.tokens.start
                            || word.place + 2 == quantity.tokens.start
                                && matches!(before, "was" | "is"))
                });
            let measured = is_age
                || before == "aged"
                || unit.is_some_and(|unit| is_measure(unit.text) || unit.name);
            let year = quantity.tokens.len() == 1
                && self.sentence.word(first).len() == 4
                && YEARS.contains(&quantity.value);
            let near = casualty.filter(|word| {
                (distance(word) <= 2 * COUNT_REACH + 1 || word.text == "toll" && unit.is_none())
                    && !measured
                    && !year
                    && quantity.value.fract() == 0.0
            });
            let text = &self.sentence.document().text;
            let tied = quantity
                .tokens
                .start
                .checked_sub(1)
                .filter(|_| last_end == Some(quantity.tokens.start));
            let tied = tied.is_some_and(|at| {
                matches!(&text[tokens[at].span().end..first.span().start], "-" | "–" | "/")
            });
            last_end = Some(quantity.tokens.end);
            // A score or a date, such as 2-1, is one figure whose order matters.
            let before =
                self.figures.pop_if(|_| tied).map_or(0.0, |figure| (figure.value + 0.5) * 1e4);
            self.figures.push(Figure {
                value: before + quantity.value,
                unit: unit.map(|word| word.key),
                casualties: near.map_or(0, |word| word.sense.groups & CASUALTIES),
            });
        }
    }

    /// The keys under which sentences like this one are indexed.
    pub(crate) fn keys(&self) -> impl Iterator<Item = Key> {
        let corpus = self.sentence.corpus();
        let terms =
            self.sentence.tokens().iter().take(MOST_TOKENS).map(|token| corpus.term(token.term()));
        let numbers =
            terms.filter(|term| matches!(term.kind, TermKind::Number(_))).map(|term| term.key);
        self.words.iter().filter(|word| word.counts()).map(|word| word.key).chain(numbers)
    }

    /// The casualty groups that its figures count.
    pub(crate) fn casualties(&self) -> u64 {
        self.figures.iter().fold(0, |groups, figure| groups | figure.casualties)
    }

    /// The keys of all words for the casualties that it counts.
    pub(crate) fn casualty_keys(&self) -> Vec<Key> {
        let counted = self.casualties();
        let listed =
            senses(self.sentence.language()).into_iter().flat_map(|senses| &senses.casualty_words);
        listed.filter(|(_, groups)| groups & counted != 0).map(|(key, _)| *key).collect()
    }

    /// How many facts it holds: words that count, and figures.
    pub(crate) fn size(&self) -> usize {
        self.size
    }

    /// A known sentence that shares fewer of its keys is not worth comparing.
    pub(crate) fn least_shared(&self) -> usize {
        self.size.div_ceil(6)
    }

    pub(crate) fn has_figure(&self, value: f64) -> bool {
        self.figures.iter().any(|figure| figure.value == value)
    }
}

fn is_measure(word: &str) -> bool {
    let word = word.trim_end_matches('s');
    matches!(
        word,
        "year"
            | "month"
            | "week"
            | "day"
            | "hour"
            | "minute"
            | "percent"
            | "%"
            | "mile"
            | "km"
            | "a.m"
            | "p.m"
    )
}

/// `km` in `3km`, but not the ending of `4th` or the magnitude of `2m`.
fn attached_unit(word: &str) -> Option<&str> {
    let unit = word
        .strip_prefix(|c: char| c.is_ascii_digit())?
        .trim_start_matches(|c: char| !c.is_alphabetic());
    (unit.len() > 1 && !matches!(unit, "st" | "nd" | "rd" | "th" | "bn" | "mn" | "er"))
        .then_some(unit)
}

/// The plain verb for an English verb and its particle.
fn phrasal_verb<'a>(verb: &str, particle: impl Fn() -> &'a str) -> Option<&'static str> {
    let (expected, plain) = match verb {
        "put" | "puts" => ("off", "postponed"),
        "call" | "calls" | "called" => ("off", "cancelled"),
        "turn" | "turns" | "turned" => ("down", "rejected"),
        "step" | "steps" | "stepped" => ("down", "resigned"),
        "shut" | "shuts" | "closed" => ("down", "closed"),
        "look" | "looks" | "looked" | "looking" => ("into", "investigated"),
        "laid" | "lay" | "lays" => ("off", "dismissed"),
        "broke" | "broken" | "breaks" => ("out", "outbreak"),
        "passed" => ("away", "died"),
        _ => return None,
    };
    (particle() == expected).then_some(plain)
}

/// `harmed` for `unharmed`, but nothing for a verb such as `unveiled`, which denies nothing.
fn without_un(word: &str) -> Option<&str> {
    let rest =
        word.strip_prefix("un").filter(|rest| rest.ends_with("ed") || rest.ends_with("able"))?;
    let acts = ["der", "veil", "cover", "leash", "fold", "earth", "load", "lock", "it", "account"];
    (rest.len() > 5 && !acts.iter().any(|start| rest.starts_with(start))).then_some(rest)
}
