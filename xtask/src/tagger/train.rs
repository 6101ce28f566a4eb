//! The steps of training. The constants were set on the treebank's development part.

use std::path::Path;

use anyhow::Result;
use tidings_text::tagger::{
    EntityKind, Tag,
    training::{
        Boundary, Model, NAME_CLASSES, NAME_KINDS, TAG_CLASSES, choose_names, choose_tags,
        kind_features,
    },
};

use super::{
    corpora::{Named, read_names, read_tree_folder},
    examples::{Example, Sources, Vocabulary},
    gum_names, lemmas,
    penn::{Conversion, bits},
    perceptron::{Learner, draw},
};
use crate::masc::{self, PennWord};

const MASC_PASSES: usize = 2;
const GUM_PASSES: usize = 15;
const NAME_PASSES: usize = 12;

/// The indices of `count` examples, `passes` times over in a new order, each with its pass.
fn schedule(count: usize, passes: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..passes).flat_map(move |pass| {
        let mut order: Vec<_> = (0..count).map(|index| (index, pass)).collect();
        order.sort_by_cached_key(|&(index, _)| draw([index, pass, usize::MAX]));
        order
    })
}

fn learn_tags(learner: &mut Learner<TAG_CLASSES>, examples: &[Example], passes: usize) {
    for (index, pass) in schedule(examples.len(), passes) {
        let example = &examples[index];
        choose_tags(&example.with_words_hidden(index, pass), |position, features| {
            learner.learn(features, u16::MAX, example.possible[position])
        });
    }
}

/// The classifiers of boundaries and of kinds.
fn learn_names(
    sentences: &[Named],
    vocabulary: &Vocabulary,
    tagger: &Learner<TAG_CLASSES>,
) -> [Learner<NAME_CLASSES>; 2] {
    let (mut boundaries, mut kinds) = (Learner::new(), Learner::new());
    let example = |named: &Named| vocabulary.example(named.tokens.iter(), Vec::new());
    let examples: Vec<_> = sentences.iter().map(example).collect();
    for (index, pass) in schedule(examples.len(), NAME_PASSES) {
        let words = examples[index].with_words_hidden(index, pass);
        let tags = choose_tags(&words, |_, features| tagger.classify(features, u16::MAX));
        let mut truth = vec![Boundary::Outside; words.len()];
        for (name, kind) in &sentences[index].names {
            // Only Wikigold takes "French" for a name.
            if *kind == EntityKind::OtherName && tags[name.clone()] == [Tag::Adjective] {
                continue;
            }
            truth[name.clone()].fill(Boundary::Inside);
            truth[name.start] = Boundary::First;
            let class = NAME_KINDS.iter().position(|known| known == kind).unwrap_or(0);
            kinds.learn(&kind_features(&words, &tags, name), (1 << NAME_CLASSES) - 1, 1 << class);
        }
        choose_names(&words, &tags, |position, features, allowed| {
            let right = 1 << truth[position] as u16;
            let predicted = boundaries.learn(features, allowed, right);
            if allowed & right == 0 { predicted } else { truth[position] as usize }
        });
    }
    [boundaries.finish(), kinds.finish()]
}

/// Gives each word of MASC the one of its possible tags that a tagger trained on GUM prefers.
fn settle_masc_tags(sources: &Sources) -> Vec<Vec<u16>> {
    let mut teacher = Learner::new();
    learn_tags(&mut teacher, &sources.gum_examples(), GUM_PASSES);
    let teacher = teacher.finish();
    let settle = |example: &Example| {
        let classify =
            |index, features: &[u64]| teacher.classify(features, example.possible[index]);
        choose_tags(&example.words, classify).into_iter().map(|tag| bits(&[tag])).collect()
    };
    sources.masc_examples(&sources.vocabulary(None)).iter().map(settle).collect()
}

pub(super) fn train(data: &Path) -> Result<Vec<u8>> {
    let gum = read_tree_folder(&data.join("gum-ccby"))?;
    let masc = masc::read(data)?;
    let conversion = Conversion::new(&gum, &masc);
    let possible =
        |words: &Vec<PennWord>| words.iter().map(|word| conversion.possible(word)).collect();
    let mut sources =
        Sources { gum: &gum, masc: &masc, masc_tags: masc.iter().map(possible).collect() };
    sources.masc_tags = settle_masc_tags(&sources);

    // MASC is the larger and GUM the more exact, so GUM has the last word.
    let vocabulary = sources.vocabulary(None);
    let mut tagger = Learner::new();
    learn_tags(&mut tagger, &sources.masc_examples(&vocabulary), MASC_PASSES);
    tagger.restart_from_average();
    learn_tags(&mut tagger, &sources.gum_examples(), GUM_PASSES);
    let tagger = tagger.finish();

    let mut named: Vec<_> = gum.iter().map(gum_names::names).collect();
    named.extend(read_names(&data.join("wikigold/wikigold.conll.txt"), 0)?);
    for file in ["wnut17train.conll", "emerging.dev.conll", "emerging.test.annotated"] {
        // Posts often leave their names unmarked, so those with none would teach the wrong thing.
        let posts = read_names(&data.join("wnut17").join(file), 0)?;
        named.extend(posts.into_iter().filter(|post| !post.names.is_empty()));
    }
    let [boundaries, kinds] =
        learn_names(&named, &vocabulary, &tagger).map(|learner| learner.bytes());

    let lexicon = &vocabulary.lexicon;
    let regular = Model::build([&[], &[], &[], lexicon, &[], &[]]);
    let [exceptions, lemmas] = lemmas::exceptions(&Model::new(&regular), &gum);
    Ok(Model::build([&tagger.bytes(), &boundaries, &kinds, lexicon, &exceptions, &lemmas]))
}
