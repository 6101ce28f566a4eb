use tidings_text::{Corpus, Document, SentenceId};
use tidings_update::{Corrections, History, Novelty, Overlap, Redundancy, Verdict};

use crate::corpus;

fn verdict(known: &str, new: &str) -> Verdict {
    let mut history = History::new();
    history.push(corpus(known), None);
    Novelty::new(&history).judge(corpus(new).sentence(SentenceId(0))).verdict
}

#[track_caller]
fn all_are(expected: fn(&Verdict) -> bool, pairs: &[(&str, &str)]) {
    for (known, new) in pairs {
        assert!(
            expected(&verdict(known, new)),
            "{new:?} after {known:?} is {:?}",
            verdict(known, new)
        );
    }
}

#[test]
fn rewording_is_known() {
    all_are(
        |verdict| matches!(verdict, Verdict::Known(_)),
        &[
            (
                "The regulator fined Corvale 3 million pounds.",
                "Corvale was fined £3m by the regulator.",
            ),
            ("The price has not been disclosed.", "The price remains undisclosed."),
            ("The mast will be 50 metres high.", "The mast will be 50m high."),
            (
                "Die Strecke bleibt bis Montag wegen der Schäden für alle Züge gesperrt.",
                "Bis Montag bleibt die Strecke wegen der Schäden für alle Züge gesperrt.",
            ),
            (
                "As aulas foram suspensas pela prefeitura da cidade.",
                "A prefeitura da cidade suspendeu as aulas.",
            ),
            ("The pass is closed to lorries.", "The pass is not open to lorries."),
            (
                "A sinkhole opened in Marl Street. Six houses were evacuated.",
                "Six houses were evacuated after a sinkhole opened in Marl Street.",
            ),
            (
                "The National Housing Agency will collect the tax.",
                "The tax will be collected by the NHA.",
            ),
            ("Lorne will resign in May, although no date is set.", "Lorne will resign in May."),
        ],
    );
}

#[test]
fn a_changed_number_name_or_denial_revises() {
    all_are(
        |verdict| matches!(verdict, Verdict::Revises(_)),
        &[
            ("The quake killed 48 people.", "The death toll now stands at 113."),
            ("The crash left 12 dead and 31 injured.", "The crash left 31 dead and 12 injured."),
            (
                "Police are treating the fire as arson.",
                "The fire is no longer being treated as arson by police.",
            ),
            ("Planners approved the wind farm.", "The wind farm was blocked by planners."),
            ("The games will be hosted by Port Selwyn.", "Kirkhollow will host the games."),
            ("Arden sued Belmont over a patent.", "Belmont sued Arden over a patent."),
            ("The vote will be held on Monday.", "The vote will be held on Thursday."),
            ("The match ended 2-1.", "The match ended 2-2."),
            ("The fix ships in version 2.4.1.", "The fix ships in version 2.4.10."),
            ("The tool needs Python 3.1.", "The tool needs Python 3.10."),
            ("The lifts stop at 9 a.m.", "The lifts stop at 9 p.m."),
            ("The plant will open this year.", "The plant will open next year."),
            ("At least 40 homes were flooded.", "At most 40 homes were flooded."),
            ("The mayor is expected to resign.", "The mayor has resigned."),
        ],
    );
}

#[test]
fn an_added_fact_is_new() {
    all_are(
        |verdict| *verdict == Verdict::New,
        &[
            (
                "Thieves stole a bronze statue from Ellery Park.",
                "The bronze statue from Ellery Park turned up in a canal lock.",
            ),
            (
                "The Maren Star ferry sank off Skerrow, killing seven.",
                "The Maren Star ferry had 142 passengers off Skerrow.",
            ),
            (
                "The driver of the bus was arrested.",
                "The driver of the bus was arrested and charged.",
            ),
        ],
    );
}

#[test]
fn a_history_gives_the_same_answers_however_it_grew() {
    let (first, second, new) = (
        corpus("The bridge closed."),
        corpus("Repairs take six weeks."),
        corpus("The repairs will take six weeks."),
    );
    let mut grown = History::new();
    grown.push(first, None);
    let sentence = new.sentence(SentenceId(0));
    let key = new.term(sentence.content_terms().next().unwrap()).key;
    assert_eq!(
        (Novelty::new(&grown).judge(sentence).verdict, grown.document_frequency(key)),
        (Verdict::New, 0)
    );
    grown.push(second, None);
    assert!(matches!(Novelty::new(&grown).judge(sentence).verdict, Verdict::Known(_)));
    assert_eq!(grown.document_frequency(key), 1);
}

#[test]
fn only_a_later_count_of_the_same_thing_corrects() {
    let corrects = |early: &str, late: &str| {
        let dated = |day: &str, text| Document::new(day, text).with_date(day.parse().unwrap());
        let corpus =
            Corpus::new(vec![dated("2024-03-01", early), dated("2024-03-02", late)], None).unwrap();
        Corrections::new(&corpus, &[SentenceId(0), SentenceId(1)])
            .find(corpus.sentence(SentenceId(0)))
            .is_some()
    };
    assert!(corrects(
        "The blast at the Ulvesk silo killed 12 people.",
        "At least 31 people died in the blast."
    ));
    assert!(corrects("The strike has closed 26 plants.", "The strike has closed 27 plants."));
    assert!(corrects(
        "The coach was carrying 52 passengers.",
        "The number of passengers on the coach was revised to 38."
    ));
    assert!(!corrects("The blast killed 12 people.", "A second blast later killed 31 people."));
    assert!(!corrects(
        "The blast in Ulvesk killed 12 people.",
        "The blasts in Ulvesk and Karsova killed 31 people."
    ));
    assert!(!corrects(
        "The blast killed 12 people.",
        "The driver, Rolf Tennary, 45, died in the blast."
    ));
    assert!(!corrects(
        "The town's crime rate rose 4 percent.",
        "The crime rate for teenagers is falling at 5 percent a year, a study found."
    ));
}

#[test]
fn wire_copies_repeat_and_parallel_facts_do_not() {
    let corpus = corpus(
        "The railway will reopen on 12 September after repairs. Following repairs, the railway is to reopen on 12 September. \
         Buses to Kelby are cancelled. Buses to Ostwick are cancelled. \
         Kestrel Foods will buy Norda. Regulators blocked the purchase of Norda by Kestrel Foods.",
    );
    let mut redundancy = Redundancy::new();
    let overlaps: Vec<_> = corpus.sentences().map(|sentence| redundancy.add(sentence)).collect();
    assert_eq!(overlaps, [vec![], vec![Overlap::Repeats(0)], vec![], vec![], vec![], vec![]]);
}
