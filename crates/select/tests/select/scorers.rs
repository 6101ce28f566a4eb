//! Each scorer against a small case worked out from its formula.

use tidings_select::{
    Cues, Excerpt,
    score::{self, Topic, Vote},
};
use tidings_similarity::{Idf, TermMatrix};
use tidings_text::{Corpus, Document, Language, SentenceId};

/// Five sentences of 3, 2, 2, 4 and 2 words. "Ferry" occurs three times in two, "docked" once.
const FIVE: &str =
    "Ferry sank ferry. Ferry docked. Bread rose. Prices rose sharply overnight. Storm passed.";

fn asked(text: &str, query: &str) -> (Corpus, Topic) {
    let corpus = Corpus::new(vec![Document::new("test", text)], Language::ENGLISH).unwrap();
    let topic = Topic::new(&corpus, query);
    (corpus, topic)
}

#[track_caller]
fn assert_near(found: Vec<f32>, expected: &[f32]) {
    assert_eq!(found.len(), expected.len());
    assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 2e-4), "{found:?}");
}

/// ln 1.5 · 2.2 · 2 / (1.3385 + 2), and (ln 1.5 + ln 4) · 2.2 / (0.9923 + 1).
#[test]
fn okapi_follows_its_formula() {
    let (corpus, topic) = asked(FIVE, "the ferry docked");
    assert_near(score::okapi(&corpus, &topic, 1.2, 0.75), &[0.5344, 1.9785, 0.0, 0.0, 0.0]);
}

/// The query is (ln 2.5, ln 5) / 1.852, and both sentences are divided by 0.8 · 2.4 + 0.2 · 2.
#[test]
fn lnu_ltc_follows_its_formula() {
    let (corpus, topic) = asked(FIVE, "the ferry docked");
    assert_near(score::lnu_ltc(&corpus, &topic, 0.2), &[0.2569, 0.5878, 0.0, 0.0, 0.0]);
}

/// λ is 0.6 and 0.2; tfn is 1.8009 in the first sentence and 1.2016 in the second.
#[test]
fn prosit_follows_its_formula() {
    let (corpus, topic) = asked(FIVE, "the ferry docked");
    assert_near(score::prosit(&corpus, &topic, 1.0), &[1.1519, 2.6106, 0.0, 0.0, 0.0]);
}

#[test]
fn compactness_falls_as_the_words_move_apart() {
    let (corpus, topic) = asked("Ferry docked. Ferry slowly docked. Ferry sank.", "ferry docked");
    let expected = [(1.0 + 2.0 / 3.0) / 2.0, (1.0 + 2.0 / 5.0) / 2.0, 1.0 / 2.0];
    assert_near(score::compactness(&corpus, &topic), &expected);
}

/// Over words, lemmas and stems, the runs count 9, 6, 7, and 6 or 9 by whether the gap is allowed.
#[test]
fn n_terms_reward_order_form_and_nearness() {
    let text = "Ferry docked. Docked ferry. Ferries docked. Ferry slowly docked.";
    let (corpus, topic) = asked(text, "ferry docked");
    let scores = |per_word: [f32; 4]| per_word.map(|runs| (runs / 4.5 + 1.0) / 2.0);
    assert_near(score::ngram_gap(&corpus, &topic, 0, 0.0), &scores([4.5, 3.0, 3.5, 2.0]));
    assert_near(score::ngram_gap(&corpus, &topic, 1, 0.0), &scores([4.5, 3.0, 3.5, 3.0]));
    assert_eq!(score::ngram_gap(&corpus, &topic, 1, 1.0)[0], 2.0);
}

/// The metrics are (1, 1, 1), (0, 1, 1) and (0, 0, 0), and the document's cosine is 1 / √8.
#[test]
fn neo_cortex_lets_the_majority_of_metrics_decide() {
    let (corpus, topic) = asked("Ferry sank. Ferry docked. Bread rose.", "sank");
    let weights = Idf::None.weights(&corpus);
    let scores = score::neo_cortex(&corpus, &topic, &TermMatrix::new(&corpus, &weights), &weights);
    assert_near(scores, &[0.54 + 0.36, 0.54 * (0.5 + 1.0 / 3.0), 0.0].map(|own| own + 0.035_36));
}

#[test]
fn without_a_query_the_topic_is_the_centroid() {
    let (corpus, topic) = asked(FIVE, "");
    let vector = topic.vector(&Idf::None.weights(&corpus));
    assert_eq!(vector[0], 1.0);
    assert!(score::okapi(&corpus, &topic, 1.2, 0.75).iter().all(|&score| score > 0.0));
}

/// end = 0.05 + 0.85 · middle / 2, and middle = 0.05 + 0.85 · 2 · end.
#[test]
fn lexrank_is_the_stationary_distribution() {
    let (corpus, _) = asked("Ferry harbour. Harbour ship. Ship cargo.", "");
    let matrix = TermMatrix::new(&corpus, &Idf::None.weights(&corpus));
    assert_near(score::lexrank(&matrix, &[], 0.15), &[0.25676, 0.48649, 0.25676]);
    assert_near(score::lexrank(&matrix, &[3.0, 0.0, 1.0], 1.0), &[0.75, 0.0, 0.25]);
}

/// The centroid is "ferry", 3, and "rose", 2.
#[test]
fn centroid_sums_the_heaviest_terms_once_each() {
    let (corpus, _) = asked(FIVE, "");
    let scores = score::radev_centroid(&corpus, &Idf::None.weights(&corpus), 2);
    assert_near(scores, &[1.0, 1.0, 2.0 / 3.0, 2.0 / 3.0, 0.0]);
}

#[test]
fn local_centrality_gives_the_row_of_bossards_fig_2() {
    let matrix = [
        [1.0, 0.171, 0.171, 0.156, 0.150, 0.1, 0.133, 0.133],
        [0.171, 1.0, 1.0, 0.091, 0.821, 0.031, 0.094, 0.064],
        [0.171, 1.0, 1.0, 0.091, 0.821, 0.031, 0.094, 0.064],
        [0.156, 0.091, 0.091, 1.0, 0.083, 0.075, 0.069, 0.077],
        [0.15, 0.821, 0.821, 0.083, 1.0, 0.027, 0.108, 0.055],
        [0.1, 0.031, 0.031, 0.075, 0.027, 1.0, 0.167, 0.315],
        [0.133, 0.094, 0.094, 0.069, 0.108, 0.167, 1.0, 0.115],
        [0.133, 0.064, 0.053, 0.077, 0.055, 0.315, 0.115, 1.0],
    ];
    let scores = score::local_centrality(&[0, 1, 2, 3, 4, 5, 6, 7], |a, b| matrix[a][b]);
    assert_eq!(scores, [0.171, 1.0, 1.0, 0.091, 0.821, 0.031, 0.094, 0.064]);
}

#[test]
fn length_score_falls_by_e_for_each_scale_of_words() {
    let scores =
        [(20, 1.0), (21, 1.0), (10, 5.0)].map(|(n, scale)| score::length_score(n, 20.0, scale));
    assert_near(scores.into(), &[1.0, 0.3679, 0.1353]);
}

#[test]
fn consensus_counts_the_best_match_in_each_other_document() {
    let similarities = [1.0, 0.9, 0.25, 0.5, 0.125];
    assert_eq!(score::consensus(0, &[3, 3, 5, 5, 8], |other| similarities[other]), 0.625);
}

#[test]
fn fusion_mixes_scaled_scores_and_ranks() {
    let votes = [
        Vote { scores: &[10.0, 5.0, 0.0], weight: 3.0 },
        Vote { scores: &[f32::NAN, 0.2, 0.2], weight: 1.0 },
    ];
    assert_near(score::fuse(&votes, 0.0), &[0.75, 0.375 + 0.25, 0.25]);
    assert_near(score::fuse(&votes, 1.0), &[0.75, 0.75 * 20.0 / 21.0 + 0.25, 0.25]);
}

#[test]
fn pronouns_and_relative_dates_are_counted() {
    let (corpus, _) = asked("Holm said yesterday that she sold her boat last week.", "");
    let found = Cues::new(&corpus).relative_references(&Excerpt::whole(SentenceId(0)), &corpus);
    assert_eq!((found.pronouns, found.dates), (2, 2));
}
