//! Fits the concept model to reference summaries.

use foldhash::HashMap;
use rand::{Rng, SeedableRng, rngs::SmallRng};
use tidings::{ConceptModel, Config};
use tidings_formats::Topic;
use tidings_text::Key;

use crate::{Case, Descent, Error, Example, cases};

/// Set by cross-validation on the NIST development sets; the results are flat around them.
const DESCENT: Descent =
    Descent { steps: 15_000, rate: 0.006, decay: 0.1, dropout: 0.0, bias: -4.0 };

/// Most concepts stand in one document and in no reference. One in this many of those is kept,
/// and weighs as much as all of them.
const THINNING: u32 = 4;

/// What one topic teaches the concept model: the share of the references that hold each concept.
#[derive(Clone, Debug, Default)]
pub struct Examples(Vec<Example>);

impl Examples {
    /// The concepts of each batch that has references, labelled by those references. A topic with
    /// a query also teaches how to do without one.
    ///
    /// # Errors
    ///
    /// If the topic names an unknown language or is too large.
    pub fn of(topic: &Topic) -> Result<Self, Error> {
        let mut unasked = Config::default();
        unasked.query = Some(String::new());
        let (mut examples, mut random) = (Self::default(), SmallRng::seed_from_u64(0));
        let asked = topic.full_query().is_some();
        for (config, share) in
            [(Config::default(), 1.0), (unasked, 0.25)].into_iter().take(1 + usize::from(asked))
        {
            cases(topic, &config)?.iter().for_each(|case| examples.add(case, share, &mut random));
        }
        Ok(examples)
    }

    /// Adds about `share` of a case's examples.
    fn add(&mut self, case: &Case, share: f64, random: &mut SmallRng) {
        let task = case.task();
        let corpus = task.corpus();
        let mut holders: HashMap<Key, (usize, f32)> = HashMap::default();
        for (index, reference) in case.reference_texts.iter().enumerate() {
            let keys: Vec<Key> = corpus.language().terms(reference).map(|term| term.key).collect();
            for pair in keys.windows(2) {
                let (last, count) =
                    holders.entry(pair[0].then(pair[1])).or_insert((usize::MAX, 0.0));
                *count += f32::from(std::mem::replace(last, index) != index);
            }
        }
        let concepts = task.concepts();
        for concept in 0..concepts.len() {
            let [first, second] = concepts.terms(concept);
            let held = holders.get(&corpus.term(first).key.then(corpus.term(second).key));
            let target = held.map_or(0.0, |held| held.1 / case.reference_texts.len() as f32);
            let thinning =
                if target == 0.0 && concepts.documents(concept) == 1 { THINNING } else { 1 };
            if random.random_bool(share / f64::from(thinning)) {
                self.0.push(Example {
                    features: concepts.features(concept).into(),
                    target,
                    weight: thinning as f32,
                });
            }
        }
    }
}

/// Fits a model to the examples of some topics. The same examples and seed give the same model.
///
/// # Errors
///
/// [`Error::NoReferences`] if there is no example.
pub fn fit<'a>(
    topics: impl IntoIterator<Item = &'a Examples>,
    seed: u64,
) -> Result<ConceptModel, Error> {
    let examples: Vec<&Example> = topics.into_iter().flat_map(|topic| &topic.0).collect();
    // A small data set gets fewer steps, which keeps the model from learning it by heart.
    let descent = Descent { steps: DESCENT.steps.min(examples.len() / 8 + 100), ..DESCENT };
    descent
        .fit::<{ ConceptModel::HINGES }>(examples, seed)
        .try_into()
        .map_err(|_| Error::NoReferences)
}
