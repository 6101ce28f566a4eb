//! The default method.

use tidings::{Budget, Document, Status, Summarizer};

use crate::{documents, update};

fn dated(id: &str, day: &str, text: &str) -> Document {
    Document::new(id, text).with_date(day.parse().unwrap())
}

fn story(name: &str, day: &str) -> Vec<Document> {
    let folder = format!("{}/../../fixtures/{name}/{day}", env!("CARGO_MANIFEST_DIR"));
    let read = |entry: std::io::Result<std::fs::DirEntry>| {
        let path = entry.unwrap().path();
        Document::new(path.to_string_lossy(), std::fs::read_to_string(&path).unwrap())
    };
    std::fs::read_dir(folder).unwrap().map(read).collect()
}

#[test]
fn a_revision_names_the_sentence_that_it_corrects() {
    let summary = update(
        &["Planners approved the wind\nfarm on Harrow Moor."],
        &["The wind farm on Harrow Moor has been rejected by planners."],
    );
    let revised = summary.sentences()[0].revises().unwrap();
    assert_eq!(
        (&*revised.text, &*revised.document),
        ("Planners approved the wind farm on Harrow Moor.", "known-0")
    );
}

#[test]
fn the_later_figure_wins_and_undated_figures_both_stand() {
    let early = "The landslide in Karsova killed 12 people, rescue officials said.";
    let late = "The death toll from the Karsova landslide has risen to 31.";
    let new = [dated("z", "2024-03-01", early), dated("a", "2024-03-02", late)];
    assert_eq!(Summarizer::default().summarize(&new).unwrap().text(), late);
    assert_eq!(update(&[], &[early, late]).sentences().len(), 2);
}

#[test]
fn a_cut_never_takes_the_only_news() {
    let known =
        documents("known", &["The harbour authority closed the old swing bridge to all traffic."]);
    let new = documents(
        "new",
        &[
            "The harbour authority closed the old swing bridge to all traffic, which angered shop owners.",
        ],
    );
    let summary = Summarizer::builder()
        .budget(Budget::Words(12))
        .build()
        .unwrap()
        .update(&known, &new)
        .unwrap();
    assert_eq!(summary.status(), Status::NothingFits);
}

#[test]
fn cuts_are_made_only_for_room() {
    let text = "The harbour authority said on Monday that the old swing bridge was shut.";
    let within = |words| {
        Summarizer::builder()
            .budget(Budget::Words(words))
            .build()
            .unwrap()
            .summarize(&documents("new", &[text]))
    };
    assert_eq!(within(100).unwrap().text(), text);
    assert_eq!(
        within(11).unwrap().text(),
        "The harbour authority said that the old swing bridge was shut."
    );
}

#[test]
fn a_pronoun_comes_after_its_antecedent() {
    let text = "The defending champion Abeni Okoro has withdrawn from the race. She broke her ankle in training last week.";
    assert_eq!(update(&[], &[text]).text(), text.replace(". ", ".\n"));
}

#[test]
fn a_query_picks_its_story_out_of_several() {
    let mixed = [story("ferry", "monday"), story("chipworks", "monday")].concat();
    for (query, folder) in [("ferry", "/ferry/"), ("chip factory sale", "/chipworks/")] {
        let summary =
            Summarizer::builder().query(query).build().unwrap().summarize(&mixed).unwrap();
        assert!(summary.sentences().len() > 2);
        assert!(
            summary.sentences().iter().all(|s| s.document_id().contains(folder)),
            "{}",
            summary.text()
        );
    }
    let unrelated = Summarizer::builder().query("volcano eruptions").build().unwrap();
    assert_eq!(unrelated.summarize(&mixed).unwrap().status(), Status::NoMatch);
}

#[test]
fn a_query_that_names_the_story_and_a_detail_gets_the_detail() {
    let summarizer =
        Summarizer::builder().query("ferry radar").budget(Budget::Words(30)).build().unwrap();
    assert!(summarizer.summarize(&story("ferry", "tuesday")).unwrap().text().contains("radar"));
}

#[test]
fn a_query_matches_the_words_that_reports_use_for_it() {
    let new = documents(
        "new",
        &["The ferry sank near the harbour, killing seven people. The ferry was built in 1984."],
    );
    let summary =
        Summarizer::builder().query("who died?").build().unwrap().summarize(&new).unwrap();
    assert!(summary.text().contains("killing seven"));
}

#[test]
fn a_hundred_wire_copies_do_not_crowd_out_other_news() {
    let copy = |n: usize| {
        format!(
            "The central bank has cut its main interest rate to a record low, the {}{} agency reported.",
            ["a", "e", "i", "o", "u"][n % 5],
            "x".repeat(1 + n / 5)
        )
    };
    let mut new: Vec<String> = (0..100).map(copy).collect();
    new.push("Exporters expect the currency to weaken over the coming winter.".into());
    let text = Summarizer::default().summarize(&documents("new", &new)).unwrap().text();
    assert_eq!(
        (text.matches("central bank").count(), text.matches("Exporters").count()),
        (1, 1),
        "{text}"
    );
}

#[test]
fn one_new_fact_is_found_among_thousands_of_known_ones() {
    let lines = |wording: fn(usize) -> String| (0..2500).map(wording).collect::<Vec<_>>().join(" ");
    let known = lines(|n| format!("Inspectors closed bridge {n} after the winter storm."));
    let new = lines(|n| format!("After the winter storm, inspectors closed bridge {n}."))
        + " A whale has been seen in the estuary near town.";
    assert_eq!(
        update(&[&known], &[&new]).text(),
        "A whale has been seen in the estuary near town."
    );
}

#[test]
fn what_was_expected_is_not_told_beside_or_after_what_happened() {
    let on = |day: &str, text: &str| {
        Document::new(text, text).with_date(format!("2024-03-{day}").parse().unwrap())
    };
    let summarizer = Summarizer::default();
    for (expected, happened) in [
        (
            "Lawmakers are likely to grant the president emergency powers.",
            "Parliament voted to grant the president emergency powers.",
        ),
        (
            "The harbour board is expected to reopen the north pier to ferries.",
            "Officials reopened the north pier to ferries after an inspection.",
        ),
    ] {
        for day in ["08", "09"] {
            let (expected, done) = (on(day, expected), on("09", happened));
            assert_eq!(
                summarizer.summarize(&[expected.clone(), done.clone()]).unwrap().text(),
                happened
            );
            assert_eq!(summarizer.update(&[done], &[expected]).unwrap().text(), "");
        }
        // A later expectation is of another event.
        assert_eq!(
            summarizer.update(&[on("09", happened)], &[on("20", expected)]).unwrap().text(),
            expected
        );
    }
}

#[test]
fn a_count_that_opens_its_sentence_is_revised_like_any_other() {
    for text in
        ["At least # people died in the ferry accident.", "# homes were flooded, the council said."]
    {
        let summary = update(&[&text.replace('#', "12")], &[&text.replace('#', "16")]);
        assert!(summary.sentences()[0].revises().is_some(), "{text}");
    }
}
