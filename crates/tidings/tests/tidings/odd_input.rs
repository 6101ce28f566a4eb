//! Input at the edges gets a sensible answer from every method.

use tidings::{Budget, Method, Status, Summarizer, Summary};

use crate::documents;

fn each_method(budget: Budget, known: &[&str], new: &[&str], check: impl Fn(Method, Summary)) {
    for method in Method::all() {
        let summarizer =
            Summarizer::builder().method(method).budget(budget.clone()).build().unwrap();
        check(
            method,
            summarizer.update(&documents("known", known), &documents("new", new)).unwrap(),
        );
    }
}

#[track_caller]
fn tells(new: &[&str], expected: &str) {
    each_method(Budget::default(), &[], new, |method, summary| {
        assert_eq!(summary.text(), expected, "{method}")
    });
}

#[test]
fn one_sentence_is_its_own_summary() {
    tells(&["The bridge closed."], "The bridge closed.");
    tells(&["Closed."], "Closed.");
}

#[test]
fn copies_are_told_once() {
    tells(&["The bridge closed. THE BRIDGE CLOSED!", "The bridge  closed."], "The bridge closed.");
}

#[test]
fn stop_words_alone_are_still_a_sentence() {
    tells(&["It is what it is."], "It is what it is.");
}

#[test]
fn text_without_punctuation_is_told_as_it_stands() {
    tells(&["the bridge closed after the storm"], "the bridge closed after the storm");
}

#[test]
fn a_repost_or_no_text_is_nothing_new() {
    for new in [&["The bridge closed."][..], &["", " ... "], &[]] {
        each_method(Budget::default(), &["The bridge closed."], new, |method, summary| {
            assert_eq!(summary.status(), Status::NothingNew, "{method}");
        });
    }
}

#[test]
fn a_long_text_without_full_stops_does_not_fit() {
    let text = "we use cookies and the river rose again ".repeat(40);
    each_method(Budget::default(), &[], &[&text], |method, summary| {
        assert_eq!(summary.status(), Status::NothingFits, "{method}")
    });
}

#[test]
fn a_budget_too_small_says_so() {
    for budget in [Budget::Words(0), Budget::Words(2), Budget::Sentences(0), Budget::Chars(5)] {
        each_method(budget, &[], &["The old bridge closed."], |method, summary| {
            assert_eq!(summary.status(), Status::NothingFits, "{method}");
        });
    }
}

#[test]
fn the_largest_budget_does_not_overflow() {
    for budget in
        [Budget::Words(usize::MAX), Budget::Sentences(usize::MAX), Budget::Chars(usize::MAX)]
    {
        each_method(budget, &["Prices rose."], &["The old bridge closed."], |method, summary| {
            assert_eq!(summary.text(), "The old bridge closed.", "{method}");
        });
    }
}

#[test]
fn a_ratio_counts_no_more_words_than_the_documents_have() {
    each_method(
        Budget::Ratio(1.0),
        &[],
        &["The bridge closed。Two ferries sank."],
        |method, summary| {
            assert_eq!(summary.sentences().len(), 1, "{method}");
        },
    );
}
