use tidings_text::SentenceId;
use tidings_update::{Corrections, LexicalJudge, Overlap, Redundancy};

use crate::{corpus, dated};

fn corrects(early: &str, late: &str) -> bool {
    let corpus = dated(&[("2024-03-01", early), ("2024-03-02", late)]);
    let corrections = Corrections::new(&corpus, &[SentenceId(0), SentenceId(1)], &LexicalJudge);
    corrections.find(corpus.sentence(SentenceId(0))).is_some()
}

#[test]
fn a_later_count_of_the_same_thing_corrects() {
    assert!(corrects(
        "The blast at the Ulvesk silo killed 12 people.",
        "The Ulvesk silo blast has killed 31 people."
    ));
    assert!(corrects("The strike has closed 26 plants.", "The strike has closed 27 plants."));
}

#[test]
fn a_count_of_something_else_does_not() {
    for (early, late) in [
        ("The blast killed 12 people.", "A second blast later killed 31 people."),
        ("The blast in Ulvesk killed 12 people.", "The blast in Karsova killed 31 people."),
        ("The blast killed 12 people.", "The driver, Rolf Tennary, 45, died in the blast."),
        (
            "The town's crime rate rose 4 percent.",
            "The crime rate for teenagers is falling at 5 percent a year, a study found.",
        ),
    ] {
        assert!(!corrects(early, late), "{late}");
    }
}

#[test]
fn wire_copies_repeat_one_figure_echoes_and_parallel_facts_do_neither() {
    let corpus = corpus(
        "The railway will reopen on 12 September after repairs. Following repairs, the railway is to reopen on 12 September. \
         Buses to Kelby are cancelled. Buses to Ostwick are cancelled. \
         Divers found the wreck as the toll rose to 16. The radar was broken, an inquiry heard, as deaths rose to 16.",
    );
    let mut redundancy = Redundancy::new(&LexicalJudge);
    let overlap = |sentence: tidings_text::Sentence<'_>| {
        let statement = corpus.sentence(sentence.id()).into();
        let overlap = redundancy.overlap(statement);
        redundancy.add(statement);
        overlap
    };
    let overlaps: Vec<_> = corpus.sentences().map(overlap).collect();
    assert_eq!(
        overlaps,
        [None, Some(Overlap::Repeats(0)), None, None, None, Some(Overlap::Echoes(4))]
    );
}
