use tidings_eval::{Error, References, Scores};

use crate::english;

#[test]
fn a_reference_scores_one_against_itself() {
    let text = "Two tugs freed the ferry.\nIts owner promised refunds.";
    let scores = english(&[text], None).score(text).unwrap();
    for score in [scores.rouge_1, scores.rouge_2, scores.rouge_su4, scores.rouge_l] {
        assert_eq!([score.recall, score.precision, score.f], [1.0; 3]);
    }
}

#[test]
fn repeats_count_only_as_often_as_a_reference_has_them() {
    let score = english(&["a a b", "a c"], None).score("a a a a").unwrap().rouge_1;
    assert_eq!([score.recall, score.precision, score.f], [3.0 / 5.0, 3.0 / 8.0, 6.0 / 13.0]);
}

#[test]
fn skip_bigrams_reach_over_four_words_and_the_last_unigram_is_left_out() {
    let references = english(&["a b"], None);
    let recall = |summary| references.score(summary).unwrap().rouge_su4.recall;
    assert_eq!([recall("a x x x x b"), recall("a x x x x x b"), recall("x a")], [1.0, 0.5, 0.0]);
}

#[test]
fn rouge_l_unites_the_subsequences_of_all_lines() {
    let scores = english(&["a b c d e"], None).score("a b f g h\na c h i e").unwrap();
    assert_eq!([scores.rouge_l.recall, scores.rouge_l.precision], [0.8, 0.4]);
}

#[test]
fn rouge_l_spends_each_word_of_the_summary_once() {
    assert_eq!(english(&["a b\na b"], None).score("a b").unwrap().rouge_l.recall, 0.5);
}

#[test]
fn summary_and_references_are_cut_at_the_limit() {
    let references = english(&["a b-c d e"], Some(3));
    assert_eq!(references.score("a b-c d").unwrap().rouge_1.recall, 1.0);
    assert_eq!(references.score("x y\nz a b c d").unwrap().rouge_1.recall, 0.0);
}

#[test]
fn indentation_counts_towards_the_limit_as_in_the_official_script() {
    let references = english(&["a b"], Some(2));
    assert_eq!(references.rouge_2("a\n\nb").recall, 1.0);
    assert_eq!(references.rouge_2("a\n b").recall, 0.0);
}

#[test]
fn jackknifing_averages_the_scores_without_each_reference() {
    let references = english(&["a b", "a c d e", "f"], None);
    let recall = references.jackknifed("a b").unwrap().rouge_1.recall;
    assert!((recall - (1.0 / 5.0 + 2.0 / 3.0 + 3.0 / 6.0) / 3.0).abs() < 1e-12);
    let alone = english(&["a b c"], None);
    assert_eq!(alone.jackknifed("a b"), alone.score("a b"));
}

#[test]
fn each_reference_is_scored_against_the_others_only() {
    let scores = english(&["a b", "a c d e"], None).score_each_other().unwrap();
    assert_eq!(scores.iter().map(|s| s.rouge_1.recall).collect::<Vec<_>>(), [0.25, 0.5]);
    assert_eq!(english(&["a b"], None).score_each_other(), Ok(Vec::new()));
}

#[test]
fn shared_bigrams_give_their_place_and_their_count_in_each_reference() {
    let text = "Now\nTugs freed it, a tug freed it.";
    let shared = english(&["tug freed, tug freed", "none"], None).shared_bigrams(text);
    let found: Vec<_> = shared.iter().map(|bigram| &text[bigram.span.clone()]).collect();
    assert_eq!(found, ["Tugs freed", "tug freed"]);
    assert_eq!((shared[0].id, &shared[0].counts[..]), (shared[1].id, &[2, 0][..]));
}

#[test]
fn other_languages_keep_their_letters_and_use_their_own_stems() {
    let recall = |language: &str, reference, summary| {
        let references = References::new([reference], language.parse().unwrap(), None).unwrap();
        references.score(summary).unwrap().rouge_1.recall
    };
    assert_eq!(recall("fr", "Élections générales", "élection générale"), 1.0);
    assert_eq!(recall("fr", "pêche", "pâche"), 0.0);
    assert_eq!(recall("ru", "новые мосты", "старого моста"), 0.5);
}

#[test]
fn scripts_without_spaces_are_cut_by_the_segmenter() {
    let references = References::new(["今天天气很好"], "zh".parse().unwrap(), Some(1)).unwrap();
    assert_eq!(references.score("今天下雨").unwrap().rouge_1.f, 1.0);
    assert_eq!(references.score("下雨今天").unwrap().rouge_1.f, 0.0);
}

#[test]
fn empty_texts_and_a_zero_limit_score_zero() {
    for language in ["en", "ja"].map(|code| code.parse().unwrap()) {
        for (reference, summary, limit) in [("", "a", 9), ("a b", " … ", 9), ("a b", "a b", 0)] {
            let references = References::new([reference], language, Some(limit)).unwrap();
            assert_eq!(references.score(summary), Ok(Scores::default()));
        }
    }
}

#[test]
fn no_references_is_an_error() {
    let references = References::new([""; 0], "en".parse().unwrap(), None);
    assert_eq!(references.unwrap_err(), Error::NoReferences);
}

#[test]
fn texts_too_long_for_rouge_l_are_refused_but_still_get_rouge_2() {
    let text = "a ".repeat(33_000);
    let references = english(&[&text], None);
    assert!(matches!(references.score(&text), Err(Error::TooLong { summary: 33_000, .. })));
    assert_eq!(references.rouge_2(&text).recall, 1.0);
}

#[test]
fn rouge_l_follows_a_subsequence_along_a_long_line() {
    let numbers = |step| (0..200).step_by(step).map(|n| format!("{n} ")).collect::<String>();
    let summary = format!("150 70 {} 3", numbers(2));
    assert_eq!(english(&[&numbers(1)], None).score(&summary).unwrap().rouge_l.recall, 0.5);
}
