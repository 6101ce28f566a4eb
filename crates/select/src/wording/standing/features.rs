//! The numbers from which the model tells whether a sentence leans on others.

use tidings_text::{Corpus, Sentence, TermId, Token, WordClass};

use super::{
    anaphora::{has_loose_pronoun, opens_backwards},
    descriptions::bare_head,
};
use crate::{
    Excerpt,
    wording::{
        cues::{Cues, Usage},
        word::Word,
    },
};

/// How many numbers describe an excerpt.
const FEATURES: usize = 46;

/// Words past these tell nothing more, and a text without full stops may have millions.
const MOST_WORDS: usize = 80;
/// Few sentences have more words, unless two have run together.
const LONG: f32 = 35.0;
/// A phrase may refer to something this many sentences back.
const ANTECEDENT_REACH: usize = 3;

/// What the definite phrases or the bare names of a sentence refer to.
#[derive(Default)]
struct References {
    count: f32,
    /// The highest obscurity among them, which is one less the prominence,
    obscure: f32,
    /// among those that the sentences just before have too,
    anaphoric: f32,
    /// and of one that opens the sentence or speaks.
    subject: f32,
}

impl References {
    fn add(&mut self, first: Word<'_>, head: Word<'_>, opens: bool, usage: &[Usage]) {
        let term = head.token().term();
        if has(&first.sentence.tokens()[..first.index], term) {
            return;
        }
        let obscurity = 1.0 - usage[term.index()].prominence;
        let speaks = head.right().is_some_and(|next| next.is(WordClass::Speech));
        self.count += 1.0;
        self.obscure = self.obscure.max(obscurity);
        if obscurity > self.anaphoric && was_just_named(head.sentence, term) {
            self.anaphoric = obscurity;
        }
        if opens || speaks {
            self.subject = self.subject.max(obscurity);
        }
    }
}

fn was_just_named(sentence: Sentence<'_>, term: TermId) -> bool {
    let before =
        std::iter::successors(sentence.previous(), Sentence::previous).take(ANTECEDENT_REACH);
    before.map(|before| before.tokens()).any(|tokens| has(tokens, term))
}

fn has(tokens: &[Token], term: TermId) -> bool {
    tokens.iter().take(MOST_WORDS).any(|token| token.term() == term)
}

impl Cues {
    /// The numbers that the [model](Self::leaning) reads, for fitting it.
    #[doc(hidden)]
    pub fn leaning_features(&self, excerpt: &Excerpt, corpus: &Corpus) -> [f32; FEATURES] {
        let (sentence, usage) = (corpus.sentence(excerpt.sentence()), self.usage(corpus));
        let words = Word::all(sentence).take(MOST_WORDS).filter(|word| excerpt.keeps(word.token()));
        let first = words.clone().find(|_| true).unwrap_or(Word::first(sentence));
        // German gives every noun a capital.
        let names_show = sentence.language().code() != "de";
        let (mut phrases, mut surnames) = (References::default(), References::default());
        let [mut names, mut best_name, mut content, mut central, mut openings] = [0.0_f32; 5];
        let [mut pointers, mut comparisons, mut glued, mut pronouns, mut speaker] = [0.0_f32; 5];
        let [mut figures, mut days, mut speech, mut inner_connective] = [0.0_f32; 4];
        let ([mut capitals, mut shouts, mut trade], mut has_verb) = ([0.0_f32; 3], false);
        for word in words {
            let (is_content, used) =
                (word.token().is_content(), usage[word.token().term().index()]);
            // Products, since a branch on each word's kind is a coin toss.
            content += f32::from(is_content);
            central += f32::from(is_content) * used.prominence;
            openings += f32::from(is_content) * used.openings;
            figures += f32::from(word.is_number());
            if word.is_capitalised()
                && word.is_lexical()
                && 2 * used.lower_case < used.count
                && !word.is_day()
                && names_show
            {
                let ends =
                    !word.right().is_some_and(|next| next.is_capitalised() && !next.is_day());
                let starts = !word.previous().is_some_and(|before| {
                    before.is_capitalised()
                        && before.is_lexical()
                        && !word.gap_before().contains(',')
                });
                names += f32::from(ends);
                best_name = best_name.max(used.prominence);
                let acts = word.right().is_some_and(Word::is_saying) || word.follows(&["said"]);
                let person = acts || used.after_capital > 0 && !word.follows(&["in", "the"]);
                if starts && ends && person && !word.is(WordClass::Month) {
                    surnames.add(word, word, word.index == first.index || acts, usage);
                }
            } else if word.is_capitalised()
                && word.left().is_some_and(|left| !left.is_capitalised())
            {
                // Only the start of a sentence gives a common word a capital.
                let opens = word.text() == "A" || word.text().ends_with(char::is_lowercase);
                glued += f32::from(opens && !is_content);
                capitals += f32::from(
                    opens
                        && word.is_lexical()
                        && word.right().is_some_and(|right| !right.is_capitalised())
                        && !word.is_day(),
                );
            }
            shouts += f32::from(
                word.is_capitalised()
                    && word.is_shouted()
                    && word.right().is_some_and(Word::is_shouted),
            );
            has_verb = has_verb || word.is_past_form() || word.is(WordClass::Auxiliary);
            let after = |class| word.previous().is_some_and(|before| before.is(class));
            pointers += f32::from(
                word.is_number()
                    && after(WordClass::DefiniteArticle)
                    && word.text().len() < 6
                    && word.text().starts_with(char::is_lowercase),
            );
            pointers += f32::from(word.is_spelled("that") && after(WordClass::Preposition));
            let classes = word.classes();
            if let Some(head) =
                classes.has(WordClass::DefiniteArticle).then(|| bare_head(word)).flatten()
            {
                phrases.add(word, head, word.index == first.index, usage);
            }
            // A publisher's word tells little in a story that is about it.
            if classes.has_any(&[WordClass::Service, WordClass::Notice]) {
                trade = trade.max(1.0 - used.prominence);
            }
            let refers = !classes.has(WordClass::NonReferring);
            pointers += f32::from(refers && classes.has(WordClass::Demonstrative));
            comparisons += f32::from(refers && classes.has(WordClass::Comparison));
            inner_connective += f32::from(
                classes.has(WordClass::Connective)
                    && word.index > first.index
                    && word.is_one_of(&["also", "however", "meanwhile"]),
            );
            pronouns += f32::from(classes.has(WordClass::Pronoun));
            speaker += f32::from(classes.has_any(&[WordClass::Address, WordClass::FirstPerson]));
            days += f32::from(classes.has_any(&[WordClass::Weekday, WordClass::RelativeDay]));
            speech += f32::from(classes.has(WordClass::Speech));
        }
        let (opens, some) = (first.classes(), |count: f32| count.min(1.0));
        let is_credited = opens.has_any(&[WordClass::Byline, WordClass::Label])
            && first.next().is_some_and(|next| next.is_capitalised() && !next.is_day());
        let (position, quoted) = (sentence.position() as f32, sentence.has_quotation());
        [
            f32::from(opens.has(WordClass::Connective) && !opens.has(WordClass::NonReferring)),
            f32::from(opens_backwards(first)),
            f32::from(has_loose_pronoun(first)),
            some(pronouns),
            some(speaker) * f32::from(!quoted),
            some(pointers),
            comparisons.min(2.0),
            some(inner_connective),
            f32::from(position == 0.0),
            1.0 / (1.0 + position),
            phrases.count.min(3.0),
            phrases.obscure,
            phrases.anaphoric,
            phrases.subject,
            surnames.count.min(2.0),
            surnames.obscure,
            surnames.anaphoric,
            surnames.subject,
            names.min(4.0),
            some(names),
            best_name,
            central / content.max(1.0),
            openings.min(8.0).sqrt(),
            content.sqrt(),
            f32::from(quoted),
            f32::from(!sentence.text().starts_with(char::is_alphanumeric)),
            some(figures),
            some(days),
            some(speech),
            some(glued),
            f32::from(!has_verb && sentence.language() == tidings_text::Language::ENGLISH),
            f32::from(sentence.text().contains(':') || sentence.text().contains('|')),
            f32::from(repeats_itself(sentence)),
            f32::from(opens.has(WordClass::DefiniteArticle)),
            f32::from(opens.has(WordClass::Preposition)),
            1.0 / corpus.documents().len() as f32,
            some(capitals),
            (glued + capitals).min(4.0),
            shouts.min(3.0),
            trade,
            f32::from(is_credited),
            (sentence.word_count() as f32 - LONG).clamp(0.0, LONG) / LONG,
            f32::from(sentence.opens_paragraph()),
            f32::from(opens.has(WordClass::Auxiliary) || first.is_past_form()),
            f32::from(sentence.has_any(&[WordClass::Month])),
            phrases.subject * phrases.anaphoric + surnames.subject * surnames.anaphoric,
        ]
    }
}

/// A caption or headline that has run into the sentence after it says the same words twice.
fn repeats_itself(sentence: Sentence<'_>) -> bool {
    let tokens = sentence.tokens();
    let opening = tokens.iter().enumerate().filter(|(_, token)| token.is_content()).take(6);
    opening.filter(|&(index, token)| has(&tokens[index + 1..], token.term())).count() >= 2
}
