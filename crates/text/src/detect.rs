//! Which language each document is in.

use rayon::prelude::*;

use crate::{Document, Language, english_frequency, lexicon::Lexicon, words::words};

/// whatlang is sure of nearly every text of this many bytes, and its time grows with the length.
const SAMPLE_BYTES: usize = 480;
/// A headline, byline or code at the very start says little about the language.
const SKIPPED_BYTES: usize = 200;
/// On the Zipf scale, a word that an English text uses once in 100,000 words.
const COMMON_IN_ENGLISH: f32 = 4.0;
/// On one sentence whatlang often names a neighbour of these.
const WIDESPREAD: [&str; 6] = ["de", "es", "fr", "it", "nl", "pt"];

impl Language {
    /// The language of a text. Where the text is too short to tell, stop words decide between
    /// the best guess, some widespread languages and English.
    pub fn detect(text: &str) -> Self {
        Guess::of(text).settle(text, Self::ENGLISH)
    }
}

/// The language of each document. One too short to tell leans to the batch's main language, or
/// else to `usual`.
pub(crate) fn detect_all(documents: &[Document], usual: Language) -> Vec<Language> {
    let guesses: Vec<Guess> =
        documents.par_iter().with_min_len(64).map(|d| Guess::of(&d.text)).collect();
    let main = commonest(guesses.iter().filter(|g| g.sure).map(|g| g.language)).unwrap_or(usual);
    guesses.iter().zip(documents).map(|(guess, d)| guess.settle(&d.text, main)).collect()
}

pub(crate) fn commonest(languages: impl Iterator<Item = Language>) -> Option<Language> {
    let mut votes = [0_usize; crate::language::LANGUAGES.len()];
    languages.for_each(|language| votes[language.index()] += 1);
    let voted = Language::all().filter(|language| votes[language.index()] > 0);
    voted.min_by_key(|language| std::cmp::Reverse(votes[language.index()]))
}

struct Guess {
    language: Language,
    sure: bool,
}

impl Guess {
    fn of(text: &str) -> Self {
        let sample = sample(text);
        if plainly_english(sample) {
            return Self { language: Language::ENGLISH, sure: true };
        }
        let info = whatlang::detect(sample);
        let language = info.as_ref().and_then(|info| info.lang().code().parse().ok());
        Self {
            language: language.unwrap_or(Language::UNDETERMINED),
            sure: info.is_some_and(|info| info.is_reliable()),
        }
    }

    fn settle(&self, text: &str, likely: Language) -> Language {
        if self.sure {
            return self.language;
        }
        let sample = sample(text);
        let latin = whatlang::detect_script(sample).is_none_or(|s| s == whatlang::Script::Latin);
        let stop_words = |language: Language| {
            let lexicon = Lexicon::of(language);
            words(sample).filter(|w| lexicon.is_stop(&sample[w.clone()].to_lowercase())).count()
        };
        let (mut guess, expected) =
            ((stop_words(self.language), self.language), stop_words(likely));
        if latin && expected * 4 < words(sample).count() {
            for rival in WIDESPREAD.iter().filter_map(|code| code.parse().ok()) {
                guess = std::cmp::max_by_key((stop_words(rival), rival), guess, |guess| guess.0);
            }
        }
        // Short words are stop words in many languages at once, so the guess needs a clear lead.
        let (guessed, language) = guess;
        let unopposed = expected == 0 && (guessed > 0 && language == self.language || !latin);
        let seconded = language == self.language && guessed > expected.max(2);
        if guessed > expected + 1 || unopposed || seconded { language } else { likely }
    }
}

fn sample(text: &str) -> &str {
    let start = text.len().saturating_sub(SAMPLE_BYTES).min(SKIPPED_BYTES);
    &text[text.ceil_char_boundary(start)..text.floor_char_boundary(start + SAMPLE_BYTES)]
}

/// Spares the trigram model, which costs as much as analysing a whole article.
fn plainly_english(sample: &str) -> bool {
    let (mut all, mut english) = (0, 0);
    for word in sample.split_ascii_whitespace() {
        all += 1;
        english += usize::from(matches!(
            word,
            "the" | "The" | "and" | "that" | "with" | "from" | "has" | "said" | "were" | "this"
        ));
    }
    (english * 16 > all || has_english_words(sample))
        && sample.bytes().filter(|b| !b.is_ascii()).count() * 10 < sample.len()
}

/// Whether four in five of its words in lower case, and at least five, are common in English.
fn has_english_words(sample: &str) -> bool {
    let lower =
        words(sample).map(|span| &sample[span]).filter(|w| w.starts_with(char::is_lowercase));
    let is_common = |word: &str| word.len() > 1 && english_frequency(word) >= COMMON_IN_ENGLISH;
    let [all, common] = lower
        .filter(|&word| word != "a")
        .fold([0, 0], |[all, common], word| [all + 1, common + usize::from(is_common(word))]);
    common >= 5 && common * 5 >= all * 4
}
