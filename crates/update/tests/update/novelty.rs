use tidings_text::{Corpus, Document, SentenceId};
use tidings_update::{History, Judgement, KnownId, Novelty, Verdict, Verdicts};

use crate::{corpus, dated};

fn judgement(known: &str, new: &str) -> Judgement {
    let mut history = History::new();
    history.push(corpus(known), None);
    Novelty::new(&history).judge(corpus(new).sentence(SentenceId(0)))
}

#[track_caller]
fn all_are(expected: fn(&Judgement) -> bool, pairs: &[(&str, &str)]) {
    let judged = pairs.iter().map(|(known, new)| (new, judgement(known, new)));
    let wrong: Vec<_> = judged.filter(|(_, judgement)| !expected(judgement)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn rewording_is_known() {
    all_are(
        Judgement::is_known,
        &[
            (
                "The regulator fined Corvale 3 million pounds.",
                "Corvale was fined £3m by the regulator.",
            ),
            ("The mast will be 50 metres high.", "The mast will be 50m high."),
            (
                "Le pont a été fermé lundi par la préfecture.",
                "La préfecture a fermé le pont lundi.",
            ),
            (
                "As aulas foram suspensas pela prefeitura da cidade.",
                "A prefeitura da cidade suspendeu as aulas.",
            ),
            (
                "A sinkhole opened in Marl Street. Six houses were evacuated.",
                "Six houses were evacuated after a sinkhole opened in Marl Street.",
            ),
            (
                "The National Housing Agency will collect the tax.",
                "The tax will be collected by the NHA.",
            ),
            ("Lorne will resign in May, although no date is set.", "Lorne will resign in May."),
            (
                "The dam holds 1,043 tonnes of silt.",
                "The dam holds more than 1,000 tonnes of silt.",
            ),
            ("The pass reopened at dawn.", "The pass reopened at dawn, officials said."),
        ],
    );
}

#[test]
fn another_value_or_outcome_of_the_same_thing_revises() {
    all_are(
        |judgement| judgement.revises().is_some(),
        &[
            ("The quake killed 48 people.", "The death toll now stands at 113."),
            (
                "Police are treating the fire as arson.",
                "The fire is no longer being treated as arson by police.",
            ),
            ("Arden sued Belmont over a patent.", "Belmont sued Arden over a patent."),
            ("The vote will be held on Monday.", "The vote will be held on Thursday."),
            ("The match ended 2-1.", "The match ended 2-2."),
            ("The lifts stop at 9 a.m.", "The lifts stop at 9 p.m."),
            ("The plant will open this year.", "The plant will open next year."),
            ("At least 40 homes were flooded.", "At most 40 homes were flooded."),
            ("The mayor is expected to resign.", "The mayor has resigned."),
            ("Guests may bring their own wine.", "Guests must bring their own wine."),
        ],
    );
}

#[test]
fn another_fact_is_told_and_revises_nothing() {
    all_are(
        |judgement| judgement.verdict == Verdict::New && judgement.is_tellable(),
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
            ("An avalanche killed 3 skiers.", "A factory fire killed 20 workers in the capital."),
            ("Buses to Kelby are cancelled.", "Buses to Ostwick are cancelled."),
            ("Route 9 is diverted today.", "Route 14 is diverted today."),
            ("The tool needs Python 3.1.", "The tool needs Python 3.10."),
            (
                "Eight people were rescued from the roof.",
                "Six more people were rescued from the roof.",
            ),
        ],
    );
}

/// Each edit is made to a long sentence, where all the other words say that it is known.
#[test]
fn no_marked_difference_is_ever_silenced() {
    let known = "All 40 families from the Skerrow estate may move from Aldery to Brennick on Monday \
                 if the council opens the new hostel before the winter storms, the housing minister said.";
    for (old, new) in [
        ("40", "41"),
        ("Skerrow", "Carrow"),
        ("may", "will"),
        ("may", "must"),
        ("may move", "may not move"),
        ("may move", "moved"),
        ("All", "Some of the"),
        ("from Aldery to Brennick", "from Brennick to Aldery"),
        ("Monday", "Friday"),
        (" if the council opens the new hostel before the winter storms", ""),
        ("if", "unless"),
        ("before", "after"),
    ] {
        assert!(judgement(known, &known.replacen(old, new, 1)).is_tellable(), "{old} to {new}");
    }
}

#[test]
fn two_figures_that_change_places_are_news() {
    let swapped = judgement(
        "The crash left 12 dead and 31 injured.",
        "The crash left 31 dead and 12 injured.",
    );
    assert!(swapped.is_tellable());
}

#[test]
fn a_change_beyond_the_words_that_are_compared_is_not_silenced() {
    let sentence = |last: &str| format!("The list has {}and {last}.", "ropes, nets, ".repeat(80));
    assert!(judgement(&sentence("oars"), &sentence("sails")).is_tellable());
}

#[test]
fn a_state_that_returns_is_news_but_a_stale_copy_is_not() {
    let [closed, open] =
        ["closed", "open"].map(|state| format!("The pass is {state} to all traffic."));
    let mut history = History::new();
    history.push(dated(&[("2024-03-01", &closed), ("2024-03-05", &open)]), None);
    let verdict = |day, text: &str| {
        Novelty::new(&history).judge(dated(&[(day, text)]).sentence(SentenceId(0))).verdict
    };
    assert_eq!(verdict("2024-03-09", &closed), Verdict::Revises(KnownId(1)));
    assert_eq!(verdict("2024-03-02", &closed), Verdict::Known(KnownId(0)));
    assert_eq!(verdict("2024-03-09", &open), Verdict::Known(KnownId(1)));
}

#[test]
fn an_edit_is_news_where_another_report_is_a_rewording() {
    let text =
        |plans: &str| format!("Accounts are free. Support answers daily. Backups cover {plans}.");
    let mut history = History::new();
    history.push(corpus(&text("the Team plan, the Pro plan and the Solo plan")), None);
    let is_known = |text: String| {
        let new = Corpus::new(vec![Document::new("other", text)], None).unwrap();
        let last = new.sentences().next_back().unwrap().id();
        Verdicts::new(Novelty::new(&history), &new).of(last).is_known()
    };
    assert!(!is_known(text("the Team plan and the Solo plan")));
    assert!(is_known("Backups cover the Team plan and the Solo plan.".into()));
}

#[test]
fn a_history_gives_the_same_answers_however_it_grew() {
    let new = corpus("The repairs will take six weeks.");
    let sentence = new.sentence(SentenceId(0));
    let key = new.term(sentence.content_terms().next().unwrap()).key;
    let mut grown = History::new();
    grown.push(corpus("The bridge closed."), None);
    assert_eq!(
        (Novelty::new(&grown).judge(sentence).verdict, grown.document_frequency(key)),
        (Verdict::New, 0)
    );
    grown.push(corpus("Repairs will take six weeks."), None);
    assert_eq!(Novelty::new(&grown).judge(sentence).verdict, Verdict::Known(KnownId(1)));
    assert_eq!(grown.document_frequency(key), 1);
}

#[test]
fn the_fact_of_a_later_days_headline_is_news() {
    let report = |title: &str, text: &str, date: &str| {
        let document = Document::new(title, text).with_title(title);
        Corpus::new(vec![document.with_date(date.parse().unwrap())], None).unwrap()
    };
    let mut history = History::new();
    let known = "Mayor Ida Holm of Aldery won the Skerrow primary on Monday. \
                 Ida Holm leads the polls for the Harbour Party's Brennick primary.";
    history.push(report("Holm wins in Skerrow", known, "2031-03-04"), None);
    let chance = |text, date| {
        let new = report("Holm wins Brennick primary", text, date);
        Novelty::new(&history).judge(new.sentence(SentenceId(0))).known_chance
    };
    let lead = "Aldery's mayor, Ida Holm, has won the Harbour Party's Brennick primary.";
    assert!(chance(lead, "2031-03-04") > 0.3);
    assert_eq!(chance(lead, "2031-03-11"), 0.3);
    assert_eq!(
        chance("Mayor Ida Holm of Aldery won the Skerrow primary on Monday.", "2031-03-11"),
        1.0
    );
}
