use std::path::Path;

use tidings::Status;
use tidings_memory::{ErrorKind, Fetched, Story, Validators};

use crate::*;

const HEADLINES: [&str; 5] = [
    "Council approves new library budget",
    "Council closes Harbour Road for repairs",
    "Violinist wins national prize",
    "Wheat prices fall after record harvest",
    "New bakery opens",
];

/// One day of the three fixture stories, in two languages, with fewer reports of some.
fn day(day: &str) -> Vec<Document> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures");
    let mut documents = Vec::new();
    for (story, reports) in [("chipworks", 3), ("ferry", 5), ("crue", 4)] {
        let files = fs::read_dir(root.join(story).join(day)).unwrap();
        let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        paths.sort();
        for (index, path) in paths[..reports].iter().enumerate() {
            let text = fs::read_to_string(path).unwrap();
            documents.push(Document::new(format!("{story}/{day}/{index}"), text));
        }
    }
    documents
}

/// The one folder that each story's documents come from.
fn subjects(stories: &[Story]) -> Vec<&str> {
    let subjects = stories.iter().map(|story| {
        let subject = story.documents[0].split('/').next().unwrap();
        assert!(story.documents.iter().all(|id| id.starts_with(subject)), "{story:?}");
        subject
    });
    subjects.collect()
}

#[test]
fn stories_come_most_reported_first_and_keep_their_number_and_title() {
    let (reader, config) = (Reader::new(), Config::default());
    let monday = reader.digest(&config, &day("monday"), None);
    let tuesday = reader.digest(&config, &[day("monday"), day("tuesday")].concat(), None);
    for digest in [&monday, &tuesday] {
        assert_eq!(subjects(&digest.stories), ["ferry", "crue", "chipworks"]);
    }
    for (old, new) in monday.stories.iter().zip(&tuesday.stories) {
        assert_eq!((old.id, &old.title), (new.id, &new.title));
        assert!(old.headline.is_none() && new.headline.is_some());
        assert!(new.documents.iter().all(|id| id.contains("tuesday")));
        let told = old.summary.text();
        assert!(new.summary.sentences().iter().all(|sentence| !told.contains(sentence.text())));
    }
    assert_eq!(reader.digest(&config, &day("tuesday"), None).status, Status::NothingNew);
}

#[test]
fn the_order_of_the_documents_changes_nothing() {
    let mut documents = day("monday");
    let forwards = Reader::new().digest(&Config::default(), &documents, Some(2));
    documents.reverse();
    assert_eq!(Reader::new().digest(&Config::default(), &documents, Some(2)), forwards);
}

#[test]
fn stories_beyond_the_limit_are_named_and_told_next_time() {
    let (reader, config) = (Reader::new(), within(Budget::Sentences(1)));
    let first = reader.digest(&config, &day("monday"), Some(1));
    assert_eq!(
        (subjects(&first.stories), subjects(&first.more)),
        (vec!["ferry"], vec!["crue", "chipworks"])
    );
    let second = reader.digest(&config, &day("monday"), None);
    assert_eq!(subjects(&second.stories), ["crue", "chipworks"]);
    assert!(second.stories.iter().all(|story| story.summary.sentences().len() == 1));
}

#[test]
fn stories_that_do_not_fit_or_match_stay_new() {
    let (reader, news) =
        (Reader::new(), [document("ferry/", &[ARREST]), document("plant/", &[PLANT])]);
    let tight = reader.digest(&within(Budget::Words(2)), &news, None);
    assert_eq!((tight.status, tight.more.len()), (Status::NothingFits, 2));
    let mut config = about("volcano");
    config.budget = Some(Budget::Words(50));
    assert_eq!(reader.digest(&config, &news, None).status, Status::NoMatch);
    assert_eq!(subjects(&reader.digest(&about("Brennick"), &news, None).stories), ["plant"]);
    assert_eq!(subjects(&reader.digest(&about(""), &news, None).stories), ["ferry"]);
}

#[test]
fn unrelated_items_stay_apart_and_none_is_lost_whatever_text_they_share() {
    let footer =
        "You are reading the Aldery Courier, the oldest weekly paper of the northern islands.";
    for text in ["", "Comments", "Copyright 2024 Aldery Courier. All rights reserved.", footer] {
        let item = |title: &str| Document::new(title, text).with_title(title);
        let (reader, items) = (Reader::new(), HEADLINES.map(item));
        let digest = reader.digest(&Config::default(), &items, None);
        let mut titles: Vec<&str> = digest.stories.iter().map(|story| &*story.title).collect();
        titles.sort_by_key(|title| HEADLINES.iter().position(|headline| headline == title));
        assert_eq!(titles, HEADLINES, "{text:?}");
        assert_eq!(reader.digest(&Config::default(), &items, None).status, Status::NothingNew);
        let later = reader.digest(&Config::default(), &[item("Lighthouse is sold")], None);
        assert_eq!(later.stories[0].title, "Lighthouse is sold", "{text:?}");
    }
}

#[test]
fn items_that_come_one_a_run_under_the_same_footer_stay_apart() {
    let reader = Reader::new();
    let footer = "Our weekly paper has served the northern valleys since 1871. \
                  Volunteers deliver printed copies door to door.";
    for (number, text) in (1..).zip([STORM, PLANT, DIVERS]) {
        let digest = reader.digest(&Config::default(), &[document(text, &[text, footer])], None);
        assert_eq!(digest.stories[0].id, Some(number));
    }
}

#[test]
fn an_edited_report_stays_in_its_story_with_only_its_changes() {
    let (reader, mut reports) = (Reader::new(), day("monday"));
    let first = reader.digest(&Config::default(), &reports, None);
    reports.last_mut().unwrap().text += "\n\nLe marché du samedi est déplacé sur la place haute.";
    let second = reader.digest(&Config::default(), &reports, None);
    let [story] = &second.stories[..] else { panic!("{second:?}") };
    assert_eq!(story.id, first.stories[1].id);
    assert_eq!(story.summary.text(), "Le marché du samedi est déplacé sur la place haute.");
}

#[test]
fn hundreds_of_reports_of_one_event_are_one_story() {
    let report = |n: u32| document(&n.to_string(), &[SANK, &format!("Witness {n} saw it.")]);
    let reports: Vec<Document> = (0..300).map(report).collect();
    assert_eq!(Reader::new().digest(&Config::default(), &reports, None).stories.len(), 1);
}

#[test]
fn copies_of_a_short_item_are_one_story() {
    let copies = ["a", "b"].map(|id| Document::new(id, "").with_title("Mayor resigns"));
    let digest = Reader::new().digest(&Config::default(), &copies, None);
    assert_eq!(digest.stories.iter().map(|s| s.documents.len()).collect::<Vec<_>>(), [2]);
}

#[test]
fn a_fact_shown_in_one_story_is_not_told_in_another() {
    let reader = Reader::new();
    reader.digest(&Config::default(), &[document("weather", &[STORM])], None);
    let mut report = day("monday").remove(0);
    report.text += "\n\nAnother storm is expected by forecasters to reach the islands by Friday.";
    let digest = reader.digest(&within(Budget::Words(2000)), &[report], None);
    assert_eq!(digest.stories[0].id, Some(2));
    assert!(!digest.stories[0].summary.text().contains("storm"));
}

#[test]
fn documents_marked_read_make_stories_that_later_ones_join() {
    let (reader, config) = (Reader::new(), Config::default());
    let turn = reader.memory.turn("morning").unwrap();
    turn.mark_read(Kind::Digest, &config, day("monday")).unwrap().record().unwrap();
    let tuesday = reader.digest(&config, &day("tuesday"), None);
    assert_eq!(
        tuesday.stories.iter().map(|story| story.id).collect::<Vec<_>>(),
        [1, 2, 3].map(Some)
    );
}

#[test]
fn validators_are_kept_only_for_pages_whose_items_were_all_recorded() {
    let reader = Reader::new();
    let kept =
        || reader.memory.peek("morning").unwrap().validators().keys().cloned().collect::<Vec<_>>();
    let news = [document("a", &[SANK]), document("b", &[PLANT])];
    let run = |most| {
        let tag = Validators { etag: Some("1".into()), last_modified: None };
        let pages = news.chunks(1).map(|page| Fetched::new(&page[0].id, tag.clone(), page));
        let turn = reader.memory.turn("morning").unwrap();
        let pending = turn.digest(&Config::default(), news.to_vec(), most).unwrap();
        pending.with_fetched(pages).record().unwrap();
    };
    run(Some(1));
    assert_eq!(kept(), ["a"]);
    run(None);
    assert_eq!(kept(), ["a", "b"]);
    reader.memory.undo("morning").unwrap();
    assert_eq!(kept(), ["a"]);
}

#[test]
fn one_name_is_not_both_followed_and_digested() {
    let reader = Reader::new();
    reader.news("wire", &[SANK]);
    let turn = reader.memory.turn("ferry").unwrap();
    let error = turn.digest(&Config::default(), Vec::new(), None).unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::OtherKind { kind: Kind::Follow, .. }));
}
