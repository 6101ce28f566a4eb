use tidings::{Budget, Config, Status, Summarizer};

use crate::*;

/// Has room for one sentence of four, and gives those left out.
fn crowded(reader: &Reader) -> Vec<&'static str> {
    let all = [SANK, ARREST, STORM, DIVERS];
    let shown = reader.follow(&within(Budget::Sentences(1)), &[document("wire", &all)]).text();
    reader.follow(&within(Budget::Words(100)), &[]);
    let left: Vec<&str> = all.into_iter().filter(|s| !s.starts_with(&shown[..20])).collect();
    assert_eq!(left.len(), 3);
    left
}

#[test]
fn a_shown_fact_does_not_come_back_in_other_words() {
    let reader = Reader::new();
    assert_eq!(reader.news("monday", &[ARREST]), ARREST);
    let reworded = "The captain of the Marigold was arrested by police on suspicion of negligence.";
    assert_eq!(reader.news("tuesday", &[reworded, STORM]), STORM);
}

#[test]
fn a_replayed_renamed_or_rewrapped_document_is_not_new() {
    let reader = Reader::new();
    crowded(&reader);
    let text = [SANK, ARREST, STORM, DIVERS].join(" ");
    let copies = [
        Document::new("wire", &text),
        Document::new("archive/wire", &text),
        Document::new("wrapped", text.replace(". ", ".\n\n")),
        Document::new("titled", &text).with_title("Ferry sinks"),
    ];
    for copy in copies {
        assert_eq!(reader.follow(&Config::default(), &[copy]).status(), Status::NothingNew);
    }
}

#[test]
fn only_the_changes_of_an_edited_document_are_new_and_keep_their_spans() {
    for id in ["wire", "renamed"] {
        let reader = Reader::new();
        crowded(&reader);
        let edited = document(id, &[SANK, ARREST, STORM, PLANT, DIVERS]);
        let summary = reader.follow(&Config::default(), std::slice::from_ref(&edited));
        assert_eq!(summary.text(), PLANT);
        let [start, end] = summary.sentences()[0].spans()[0];
        assert_eq!(&edited.text[start..end], PLANT);
    }
}

#[test]
fn a_fact_left_out_is_told_when_another_document_reports_it() {
    // The second id is that of the first document, as when a file is written anew each day.
    for id in ["radio", "wire"] {
        let reader = Reader::new();
        let left = crowded(&reader);
        assert_eq!(reader.news(id, &[left[2]]), left[2]);
    }
}

#[test]
fn an_edited_document_does_not_bar_another_from_the_same_words() {
    let reader = Reader::new();
    let left = crowded(&reader);
    let batch =
        [document("wire", &[SANK, ARREST, STORM, DIVERS, PLANT]), document("radio", &[left[2]])];
    let summary = reader.follow(&Config::default(), &batch);
    let told = summary.sentences().iter().find(|sentence| sentence.text() == left[2]);
    assert_eq!(told.unwrap().document_id(), "radio");
}

#[test]
fn of_a_shortened_sentence_the_cut_facts_stay_news_but_the_sentence_does_not() {
    let original =
        "The ferry Marigold, which was built in Dovrin in 1989, sank near Aldery on Monday.";
    let shown = "The ferry Marigold sank near Aldery on Monday.";
    let run = serde_json::json!({
        "name": "ferry", "kind": "follow", "time": "2024-03-09T08:00:00Z", "read": false,
        "validators": {},
        "parts": [{
            "story": 0, "listed": true,
            "documents": [{"id": "wire", "text": original, "language": "en"}],
            "shown": [{"document": 0, "text": shown, "original": original}],
        }],
    });
    let reader = Reader::new();
    let export = format!("{{\"tidings_memory\":1,\"runs\":1}}\n{run}");
    reader.memory.import(export.as_bytes()).unwrap();
    assert_eq!(reader.news("radio", &[original, shown, STORM]), STORM);
    let built = "The Marigold was built in Dovrin in 1989.";
    assert_eq!(reader.news("gazette", &[built]), built);
}

#[test]
fn news_that_did_not_fit_or_match_is_told_later() {
    let news = [document("wire", &[ARREST])];
    for (config, status) in
        [(within(Budget::Words(2)), Status::NothingFits), (about("volcano"), Status::NoMatch)]
    {
        let reader = Reader::new();
        assert_eq!(reader.follow(&config, &news).status(), status);
        let mut wider = about("");
        wider.budget = Some(Budget::Words(50));
        assert_eq!(reader.follow(&wider, &news).text(), ARREST);
    }
}

#[test]
fn the_query_and_budget_are_remembered_until_undone() {
    let reader = Reader::new();
    reader.follow(&within(Budget::Sentences(1)), &[document("a", &[SANK])]);
    assert_eq!(reader.news("b", &[STORM, DIVERS]).lines().count(), 1);
    reader.follow(&about("volcano"), &[]);
    assert_eq!(reader.news("c", &[PLANT]), "");
    reader.memory.undo("ferry").unwrap();
    assert_eq!(reader.news("c", &[PLANT]), PLANT);
}

#[test]
fn a_document_that_was_only_given_can_still_be_marked_read() {
    let reader = Reader::new();
    let left = crowded(&reader);
    let whole = [document("wire", &[SANK, ARREST, STORM, DIVERS])];
    assert_eq!([reader.mark_read(&whole), reader.mark_read(&whole)], [1, 0]);
    assert_eq!(reader.news("radio", &[left[2], PLANT]), PLANT);
}

#[test]
fn a_long_history_is_looked_up_and_judged_as_update_judges_it() {
    let reader = Reader::new();
    let known = [vec![document("first", &[SANK, ARREST])], filler(60)].concat();
    known.chunks(7).for_each(|batch| assert_eq!(reader.mark_read(batch), batch.len()));
    let new = [document(
        "later",
        &[
            "The death toll on the ferry Marigold is now 31.",
            "The captain of the Marigold was arrested by police on suspicion of negligence.",
            known[9].text.lines().next().unwrap(),
            STORM,
        ],
    )];
    let summary = reader.follow(&Config::default(), &new);
    assert_eq!(
        summary.sentences(),
        Summarizer::default().update(&known, &new).unwrap().sentences()
    );
    let revised = summary.sentences().iter().find_map(|sentence| sentence.revises()).unwrap();
    assert_eq!((&*revised.text, &*revised.document), (SANK, "first"));
    assert_eq!(summary.sentences().len(), 2);
}

#[test]
fn undo_takes_back_one_run_that_changed_something() {
    let reader = Reader::new();
    reader.news("monday", &[SANK]);
    let before = reader.memory.export(None).unwrap();
    assert_eq!([reader.news("tuesday", &[TOLL]), reader.news("tuesday", &[TOLL])], [TOLL, ""]);
    let undone = reader.memory.undo("ferry").unwrap();
    assert_eq!((undone.runs, undone.documents, undone.sentences), (1, 1, 1));
    assert_eq!(reader.memory.export(None).unwrap(), before);
    assert_eq!(reader.news("again", &[SANK, STORM]), STORM);
    assert_eq!(reader.news("tuesday", &[TOLL]), TOLL);
}

#[test]
fn the_timeline_goes_by_the_dates_of_the_documents() {
    let reader = Reader::new();
    for (day, text) in [("2024-03-10", ARREST), ("2024-03-09", SANK)] {
        reader
            .follow(&Config::default(), &[document(day, &[text]).with_date(day.parse().unwrap())]);
    }
    let timeline = reader.memory.timeline("ferry").unwrap();
    let told: Vec<_> =
        timeline.iter().map(|e| (e.date.to_string(), &*e.sentences[0].text)).collect();
    assert_eq!(told, [("2024-03-09".into(), SANK), ("2024-03-10".into(), ARREST)]);
}
