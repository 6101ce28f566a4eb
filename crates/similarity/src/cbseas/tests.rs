use tidings_text::{Corpus, Document, Language};

use super::*;

fn corpus(sentences: &[&str], language: &str) -> Corpus {
    let language: Language = language.parse().unwrap();
    Corpus::new(vec![Document::new("test", sentences.join("\n\n"))], language).unwrap()
}

fn analyse(sentences: &[&str]) -> CbseasAnalysis {
    CbseasAnalysis::new(corpus(sentences, "en").sentences(), None, 0.0)
}

fn pair(a: &str, b: &str, parameters: &CbseasParameters) -> f32 {
    analyse(&[a, b]).similarity(parameters).get(0, 1)
}

const STORY: &[&str] = &[
    "Mayor Ilse Varnek said the storm sank two boats and a ship near the harbour.",
    "The ship, a ferry and a boat were lost in the gale, Varnek told reporters.",
    "Repairs to the port will cost the city $4 million.",
    "The town expects to pay $4,000,000 for the harbour, the harbour master said.",
    "It is so.",
    "Doctors and nurses quickly treated twelve sailors.",
    "A physician treated 12 injured seamen in the town.",
];

#[test]
fn every_way_of_asking_gives_one_symmetric_value_between_zero_and_one() {
    let analysis = analyse(STORY);
    for threshold in [0.0, 0.3, 1.0, 2.0] {
        let similarity = analysis.similarity(&CbseasParameters { threshold, ..Default::default() });
        let matrix = similarity.matrix();
        assert_eq!(matrix.dim(), (STORY.len(), STORY.len()));
        for ((a, b), &value) in matrix.indexed_iter() {
            assert_eq!([similarity.get(a, b), similarity.row(b)[a]], [value; 2]);
            assert!(if a == b { value == 1.0 } else { (0.0..1.0).contains(&value) });
        }
    }
}

#[test]
fn stems_follow_the_formula() {
    let corpus = corpus(&["Les navires quittent 3 ports.", "Le navire coule."], "fr");
    let analysis = CbseasAnalysis::new(corpus.sentences(), None, 0.5);
    let parameters = CbseasParameters { noun: 3.0, number: 1.0, ..Default::default() };
    // Of six uses, two are of the shared stem; three words and the number go unmatched.
    let (shared, single) = (2.0_f32.ln(), 3.0_f32.ln());
    let f = shared / ((2.0 * shared + 4.0 * single) / 6.0);
    let expected = 3.0 * f / (f + 3.0) / (3.0 + 1.0);
    assert!((analysis.similarity(&parameters).get(0, 1) - expected).abs() < 1e-6);
}

#[test]
fn a_sentence_in_another_corpus_is_the_same_sentence() {
    let (known, new) = (corpus(&STORY[..2], "en"), corpus(&STORY[1..], "en"));
    let analysis = CbseasAnalysis::new(known.sentences().chain(new.sentences()), None, 0.5);
    assert_eq!(analysis.similarity(&CbseasParameters::default()).get(1, 2), 1.0);
}

#[test]
fn the_query_finds_its_sentence_even_in_title_case() {
    let (story, query) =
        (corpus(STORY, "en"), corpus(&["Port Repairs", "Describe the cost."], "en"));
    let analysis = CbseasAnalysis::new(story.sentences(), Some(&query), 0.5);
    let scores = analysis.similarity(&CbseasParameters::default()).to_query();
    assert!(scores[2] > 0.2 && scores.iter().all(|&score| score <= scores[2]), "{scores:?}");
}

#[test]
fn senseless_parameters_and_no_sentences_give_plain_numbers() {
    let analysis = analyse(STORY);
    for odd in [f32::NAN, f32::INFINITY, f32::MAX, -1.0, 0.0] {
        let parameters =
            CbseasParameters { noun: odd, verb: odd, threshold: odd, ..Default::default() };
        assert!(
            analysis
                .similarity(&parameters)
                .matrix()
                .iter()
                .all(|value| (0.0..=1.0).contains(value))
        );
    }
    let query = corpus(&["Any storms?"], "en");
    let empty = CbseasAnalysis::new([], Some(&query), f32::NAN);
    let similarity = empty.similarity(&CbseasParameters::default());
    assert!(similarity.matrix().is_empty() && similarity.to_query().is_empty());
}

#[test]
fn a_type_of_no_weight_is_ignored() {
    let (a, b) = ("The farmers planted 40 trees.", "The farmers planted 75 trees.");
    assert!(pair(a, b, &CbseasParameters::default()) < 1.0);
    assert_eq!(pair(a, b, &CbseasParameters { number: 0.0, ..Default::default() }), 1.0);
}

#[cfg(feature = "tagger")]
#[test]
fn lemmas_short_names_and_equal_amounts_match() {
    let a = "Governor Maria Okonedo paid the children $2.5 million.";
    assert_eq!(pair(a, "Okonedo pays a child $2,500,000.", &CbseasParameters::default()), 1.0);
}

#[cfg(all(feature = "tagger", feature = "wordnet"))]
#[test]
fn related_words_match_down_to_the_threshold() {
    let at = |threshold| CbseasParameters { threshold, ..Default::default() };
    let (a, b, c) = ("They bought a car.", "They purchased an automobile.", "They bought a truck.");
    assert_eq!([pair(a, b, &at(1.0)), pair(a, b, &at(1.1))], [1.0, 0.0]);
    assert!(pair(a, c, &at(0.15)) > pair(a, c, &at(0.9)));
}

#[test]
fn a_lower_floor_changes_nothing_at_a_given_threshold() {
    let parameters = CbseasParameters { threshold: 0.4, ..Default::default() };
    let tight = CbseasAnalysis::new(corpus(STORY, "en").sentences(), None, 0.4);
    assert_eq!(
        tight.similarity(&parameters).matrix(),
        analyse(STORY).similarity(&parameters).matrix()
    );
}
