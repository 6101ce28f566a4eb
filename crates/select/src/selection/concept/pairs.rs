//! The numbers that describe a pair of terms: how often it stands, and in what company.

use std::array::from_fn;

use tidings_text::{Corpus, Sentence, Token, WordClass};

use super::{Background, Salience, occurrences::Occurrences, squash::squash, words::Words};

/// Features that add up over the sentences that hold a pair, that take their highest value there,
/// that take their mean, and that belong to the pair itself.
const SUMS: usize = 8;
const PEAKS: usize = 4;
const MEANS: usize = 15;
const OWN: usize = 6;
/// The first few means differ along a sentence.
const LOCAL: usize = 5;
pub(super) const PAIR_FEATURES: usize = SUMS + PEAKS + MEANS + OWN;
pub(super) const TASK_FEATURES: usize = 3;

/// How many tokens on either side count as a pair's company.
const NEAR: usize = 2;
const AROUND: usize = 4;

pub(super) fn describe_task(
    occurrences: &Occurrences,
    background: Background<'_>,
) -> [f32; TASK_FEATURES] {
    [
        f32::from(background.query.iter().any(|&count| count > 0.0)),
        // These two are held to the range that the model has seen.
        squash((background.words as f32).clamp(100.0, 250.0) / 100.0),
        squash((occurrences.len() as f32 * occurrences.scale()).clamp(2000.0, 9000.0) / 4000.0),
    ]
}

pub(super) fn describe(
    corpus: &Corpus,
    occurrences: &Occurrences,
    words: &Words,
    salience: &Salience,
    known: &[f32],
) -> Vec<[f32; PAIR_FEATURES]> {
    let scale = occurrences.scale();
    let echoes: Vec<f32> = (occurrences.pairs.iter())
        .map(|pair| {
            squash((pair.documents - 1) as f32 * scale)
                * f32::from(pair.terms.iter().any(|&id| words.is_content(id)))
        })
        .collect();
    let mut features = vec![[0.0; PAIR_FEATURES]; occurrences.pairs.len()];
    let mut company = Company::default();
    for (index, &id) in occurrences.sentences.iter().enumerate() {
        let (sentence, concepts) = (corpus.sentence(id), occurrences.at(index));
        company.read(sentence, concepts, &echoes, words, salience);
        let damped = (concepts.len() + 4) as f32;
        let (sums, peaks, means) =
            of_sentence(sentence, salience, &company, company.echo[concepts.len()] / damped);
        let (text, tokens) = (sentence.document().text.as_bytes(), sentence.tokens());
        for (place, &concept) in concepts.iter().enumerate() {
            let around = |sums: &[f32], reach: usize| {
                sums[(place + reach + 1).min(sums.len() - 1)] - sums[place.saturating_sub(reach)]
            };
            let local: [f32; LOCAL] = [
                f32::from(text.get(tokens[place].span().end) == Some(&b',')),
                place as f32 / damped,
                around(&company.echo, NEAR) - echoes[concept as usize],
                around(&company.weight, AROUND),
                around(&company.speech, AROUND).min(1.0),
            ];
            let row = &mut features[concept as usize];
            add(row, &sums);
            for (held, peak) in row[SUMS..].iter_mut().zip(peaks) {
                *held = if peak > *held { peak } else { *held };
            }
            add(&mut row[SUMS + PEAKS..], &local);
            add(&mut row[SUMS + PEAKS + LOCAL..], &means);
        }
    }
    let documents = (occurrences.documents as f32).max(5.0);
    let known = known.iter().copied().chain(std::iter::repeat(0.0));
    for ((row, pair), known) in features.iter_mut().zip(&occurrences.pairs).zip(known) {
        let (count, each) = (row[0], 1.0 / row[0]);
        (0..SUMS).for_each(|f| row[f] = squash(row[f] * scale));
        (0..MEANS).for_each(|f| row[SUMS + PEAKS + f] *= each);
        let [first, second]: [f32; 2] =
            from_fn(|side| count / (words.counts[pair.terms[side] as usize] + 1.0));
        let held = pair.documents as f32;
        row[PAIR_FEATURES - OWN..].copy_from_slice(&[
            squash(held * scale),
            held / documents,
            f32::from(held == 1.0),
            first,
            second,
            known,
        ]);
    }
    features
}

#[inline]
fn add<const N: usize>(sums: &mut [f32], values: &[f32; N]) {
    sums[..N].iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
}

/// Running sums along a sentence, each with a zero before the first token.
#[derive(Default)]
struct Company {
    echo: Vec<f32>,
    weight: Vec<f32>,
    speech: Vec<f32>,
    has_number: bool,
    has_pronoun: bool,
}

impl Company {
    fn read(
        &mut self,
        sentence: Sentence<'_>,
        concepts: &[u32],
        echoes: &[f32],
        words: &Words,
        salience: &Salience,
    ) {
        fn run(sums: &mut Vec<f32>, values: impl Iterator<Item = f32>) {
            sums.clear();
            sums.push(0.0);
            let mut sum = 0.0;
            sums.extend(values.map(|value| {
                sum += value;
                sum
            }));
        }
        let terms = sentence.tokens().iter().map(|token| token.term().index());
        run(&mut self.echo, concepts.iter().map(|&concept| echoes[concept as usize]));
        run(
            &mut self.weight,
            terms.clone().map(|term| salience.document_shares[term] * salience.rarity[term]),
        );
        run(
            &mut self.speech,
            terms.clone().map(|term| f32::from(words.cues[term].has(WordClass::Speech))),
        );
        self.has_number = sentence.tokens().iter().any(Token::is_number);
        self.has_pronoun = terms.into_iter().any(|term| words.is_personal(term));
    }
}

/// The sums, peaks and means that are the same all along a sentence.
fn of_sentence(
    sentence: Sentence<'_>,
    salience: &Salience,
    company: &Company,
    echo: f32,
) -> ([f32; SUMS], [f32; PEAKS], [f32; MEANS - LOCAL]) {
    let (corpus, index, document) =
        (sentence.corpus(), sentence.id().index(), sentence.document_index());
    let (central, asked) = (salience.central[index], salience.asked[index]);
    let early = 1.0 / (1 + sentence.position()) as f32;
    let dated = sentence.document().date.is_some();
    let sums = [
        1.0,
        early,
        f32::from(sentence.position() < 3),
        central,
        salience.fresh[index],
        asked,
        salience.titled[index],
        echo,
    ];
    let means = [
        f32::from(sentence.is_inside_quotation() || sentence.has_quotation()),
        if dated { (document as f32 + 0.5) / corpus.documents().len() as f32 } else { 0.5 },
        salience.typical[document],
        squash((corpus.document_sentences(document).len() as f32).clamp(5.0, 100.0)),
        squash(sentence.tokens().len().min(80) as f32),
        f32::from(company.has_number),
        f32::from(company.has_pronoun),
        f32::from(sentence.opens_paragraph()),
        central,
        salience.fresh[index],
    ];
    (sums, [early, central, asked, echo], means)
}
