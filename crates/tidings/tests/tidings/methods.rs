//! What sets each method apart, and what all must do beyond the promises.

use tidings::{Budget, Document, History, Method, Status, Summarizer, Summary};

use crate::documents;

const PAPERS: &str = include_str!("../../../../docs/papers.toml");

const SANK: &str =
    "The island ferry sank near the harbour in a heavy storm, killing 12 passengers.";
const REWORDED: &str =
    "In a heavy storm near the harbour, the island ferry sank, killing 12 passengers.";
const DIVERS: &str = "Navy divers searched the wreck of the ferry for missing crew members.";
const BREAD: &str = "Bakers across the region raised the price of bread after a poor harvest.";

fn summarizer(settings: &str) -> Summarizer {
    Summarizer::builder().config(toml::from_str(settings).unwrap()).build().unwrap()
}

fn run(settings: &str, known: &[&str], new: &[&str]) -> Summary {
    summarizer(settings).update(&documents("known", known), &documents("new", new)).unwrap()
}

#[test]
fn the_papers_settings_name_every_parameter_of_their_methods_and_run() {
    let table: toml::Table = PAPERS.parse().unwrap();
    for name in ["cbseas", "lia-fusion", "lia-update"] {
        let method: Method = name.parse().unwrap();
        assert_eq!(table[name].as_table().unwrap().len(), method.parameters().len(), "{name}");
        let summary = run(&format!("method = '{name}'\n{PAPERS}"), &[SANK], &[SANK, DIVERS]);
        assert_eq!(summary.text(), DIVERS);
    }
}

#[test]
fn the_manual_has_a_section_for_every_method() {
    let manual = include_str!("../../../../docs/methods.md");
    assert!(Method::all().all(|method| manual.contains(&format!("\n## {method}\n"))));
}

#[test]
fn every_method_but_lead_follows_the_query() {
    for method in Method::all().filter(|method| method.name() != "lead") {
        let settings = format!("method = '{method}'\nsentences = 1\nquery = 'bread prices'");
        assert_eq!(run(&settings, &[], &[SANK, BREAD, REWORDED, DIVERS]).text(), BREAD, "{method}");
    }
}

#[test]
fn every_method_but_lead_follows_a_query_about_a_side_issue() {
    let other = "The ferry had left the island harbour in a heavy storm with 40 passengers.";
    let texts = [format!("{SANK} {DIVERS} {BREAD}"), format!("{REWORDED} {other}")];
    for method in Method::all().filter(|method| method.name() != "lead") {
        let settings = format!("method = '{method}'\nsentences = 1\nquery = 'bread'");
        assert_eq!(run(&settings, &[], &[&texts[0], &texts[1]]).text(), BREAD, "{method}");
    }
}

#[test]
fn every_method_but_lead_tells_one_of_two_wordings() {
    for method in Method::all().filter(|method| method.name() != "lead") {
        let text = run(&format!("method = '{method}'"), &[], &[SANK, REWORDED, DIVERS]).text();
        assert_eq!(text.matches("sank").count(), 1, "{method}: {text}");
    }
}

#[test]
fn update_methods_prefer_news_to_a_rewording() {
    for method in ["cbseas", "lia-fusion", "lia-update", "mmr", "novelty-factor"] {
        let settings = format!("method = '{method}'\nsentences = 1\nquery = 'ferry'");
        assert_eq!(run(&settings, &[SANK], &[REWORDED, DIVERS]).text(), DIVERS, "{method}");
    }
}

#[test]
fn lia_update_avoids_the_earlier_summary_and_not_the_whole_batch() {
    let settings =
        format!("method = 'lia-update'\nsentences = 1\nquery = 'sank searched'\n{PAPERS}");
    let summarizer = summarizer(&settings.replace("bag = 15", "bag = 0"));
    let earlier = "Divers of the navy searched the ferry wreck for missing crew members.";
    let after_telling = |told: usize| {
        let mut history = History::new();
        let corpus = summarizer.analyse(documents("known", &[SANK, earlier]), &history).unwrap();
        let summary = vec![corpus.sentences().nth(told).unwrap().id()];
        history.push(corpus, Some(summary));
        summarizer.advance(&mut history, documents("new", &[REWORDED, DIVERS])).unwrap().text()
    };
    assert_eq!([after_telling(0), after_telling(1)], [DIVERS, REWORDED]);
}

#[test]
fn cbseas_finds_nothing_new_in_a_rewording_but_tells_a_changed_figure() {
    for by_quality in [0, 1] {
        let settings = format!("method = 'cbseas'\n[cbseas]\nby-quality = {by_quality}");
        assert_eq!(run(&settings, &[SANK, BREAD], &[REWORDED]).status(), Status::NothingNew);
        let revised = SANK.replace("12", "31");
        assert_eq!(run(&settings, &[SANK, BREAD], &[&revised]).text(), revised);
        assert_eq!(run(&settings, &[SANK, BREAD], &[REWORDED, DIVERS]).text(), DIVERS);
    }
}

#[test]
fn either_filter_keeps_a_rewording_from_any_method() {
    for filter in ["sentence-similarity", "set-similarity"] {
        for method in Method::all() {
            let settings = format!("method = '{method}'\n[filters]\n{filter} = 0.5");
            assert_eq!(run(&settings, &[SANK], &[DIVERS, REWORDED]).text(), DIVERS, "{method}");
            assert_eq!(run(&settings, &[SANK], &[REWORDED]).status(), Status::NothingNew);
        }
    }
}

#[test]
fn a_swapped_name_is_cited_and_verbatim_turns_it_off() {
    let text = "Mayor Ida Holm opened the new bridge over the river. \
                Holm said the tolls would pay for repairs to the old tunnel.";
    for method in ["lia-fusion", "lia-update"] {
        let settings =
            format!("method = '{method}'\nsentences = 1\nquery = 'tolls tunnel repairs'");
        let summary = run(&settings, &[], &[text]);
        assert!(summary.text().starts_with("Ida Holm said"), "{}", summary.text());
        let [start, end] = summary.sentences()[0].edits()[0].span;
        assert_eq!(&text[start..end], "Ida Holm");
        assert!(run(&(settings + "\nverbatim = true"), &[], &[text]).text().starts_with("Holm"));
    }
}

#[test]
fn every_method_fills_a_budget_of_over_a_hundred_sentences() {
    let word = |number: usize| -> String {
        let letters =
            [number % 20, number / 20 % 20, number / 400].map(|d| b"bcdfghjklmnpqrstvwxz"[d]);
        letters.iter().flat_map(|&letter| [char::from(letter), 'o']).collect()
    };
    let sentence = |i: usize| {
        let [a, b, c, d] = [0, 1, 2, 3].map(|k| word(4 * i + k));
        format!("The {a} of a {b} met the {c} at a {d}. ")
    };
    let text: String = (0..200).map(sentence).collect();
    for method in Method::all() {
        let summarizer = Summarizer::builder().method(method).budget(Budget::Ratio(0.6));
        let summarizer = summarizer.language(tidings::Language::ENGLISH).build().unwrap();
        let told = summarizer.summarize(&documents("new", &[&text])).unwrap().sentences().len();
        assert!((115..=120).contains(&told), "{method}: {told}");
    }
}

#[test]
fn earlier_summaries_that_were_not_kept_are_those_that_the_same_settings_write() {
    let closed = "The harbour stayed closed to ferry traffic while the wreck blocked the channel.";
    let raised = "Cranes raised the wreck of the island ferry from the harbour after the storm.";
    let batches = [
        [SANK, BREAD],
        [DIVERS, closed],
        [raised, "Navy divers found two crew members alive inside the wreck."],
    ];
    for settings in ["", PAPERS] {
        let summarizer =
            summarizer(&format!("method = 'lia-update'\nwords = 15\nexplain = true\n{settings}"));
        let (mut told, mut read) = (History::new(), History::new());
        for batch in &batches[..2] {
            summarizer.advance(&mut told, documents("old", batch)).unwrap();
            summarizer.mark_read(&mut read, documents("old", batch)).unwrap();
        }
        let last = |history| summarizer.advance(history, documents("new", &batches[2])).unwrap();
        assert_eq!(last(&mut told), last(&mut read));
    }
}

#[test]
fn cbseas_puts_a_rewording_in_the_cluster_of_its_original() {
    let settings =
        "method = 'cbseas'\nexplain = true\n[filters]\njudge = false\n[cbseas]\nold-clusters = 4";
    let flour = "After a poor harvest, bakers across the region raised the price of bread.";
    let summary = run(settings, &[SANK, BREAD], &[REWORDED, flour, DIVERS]);
    let clusters = summary.explanation().unwrap().clusters.iter();
    assert_eq!(
        clusters.map(|c| (c.known, c.sentences.len())).collect::<Vec<_>>(),
        [(1, 1), (1, 1), (0, 1)]
    );
}

#[test]
fn cbseas_tells_the_news_even_if_no_word_has_any_weight() {
    let kinds = "noun verb adjective adverb number money person place organisation other-name";
    let zeros: String = kinds.split(' ').map(|kind| format!("{kind} = 0\n")).collect();
    assert_eq!(
        run(&format!("method = 'cbseas'\n[cbseas]\n{zeros}"), &[], &[DIVERS]).text(),
        DIVERS
    );
}

#[test]
fn a_filtered_sentence_is_explained_as_such() {
    let summary =
        run("explain = true\n[filters]\nsentence-similarity = 0.5", &[SANK], &[REWORDED, BREAD]);
    assert_eq!(summary.explanation().unwrap().runners_up[0].reason, tidings::Reason::Filtered);
}

#[test]
fn documents_with_one_id_are_cited_apart() {
    let summary =
        summarizer("").summarize(&[Document::new("a", SANK), Document::new("a", BREAD)]).unwrap();
    let mut cited: Vec<&str> =
        summary.sentences().iter().map(|sentence| sentence.document_id()).collect();
    cited.sort_unstable();
    assert_eq!(cited, ["a", "a~2"]);
}

#[test]
fn one_common_word_is_no_match_for_a_query() {
    let text = format!("{BREAD} Some of them joined protests outside the town hall.");
    assert_eq!(run("query = 'Port Selwyn protests'", &[], &[&text]).status(), Status::NoMatch);
    assert_eq!(run("query = 'protests'", &[], &[&text]).status(), Status::Ok);
}

#[test]
fn a_query_finds_a_name_that_the_documents_write_as_one_word() {
    let hired = "The council hired DeLacroix to rebuild the library.";
    assert_eq!(run("query = 'De Lacroix'", &[], &[SANK, BREAD, hired]).text(), hired);
}
