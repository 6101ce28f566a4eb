//! `files/` has a memory of each schema version, and its export. They are never written again.

use rusqlite::types::Value;
use tidings::Status;
use xxhash_rust::xxh3::xxh3_64;

use crate::*;

const FILE_1: &[u8] = include_bytes!("files/schema-1.db");
const EXPORT_1: &str = include_str!("files/schema-1.jsonl");
const EXPORT_2: &str = include_str!("files/schema-2.jsonl");

fn opened() -> Reader {
    let reader = Reader::new();
    fs::write(reader.memory.path(), FILE_1).unwrap();
    reader
}

fn imported() -> Reader {
    let reader = Reader::new();
    reader.memory.import(EXPORT_1.as_bytes()).unwrap();
    reader
}

fn assert_remembers(reader: &Reader) {
    assert_eq!(reader.news("later", &[SANK, ARREST, DIVERS]), DIVERS);
    let digest = reader.digest(&Config::default(), &[document("later", &[PLANT])], None);
    assert_eq!(digest.status, Status::NothingNew);
    let validators = reader.memory.peek("morning").unwrap().validators().clone();
    assert_eq!(validators["https://news.example/feed"].etag.as_deref(), Some("\"7\""));
}

#[test]
fn a_file_of_schema_1_opens_with_all_that_it_held() {
    let reader = opened();
    assert_eq!(reader.memory.export(None).unwrap(), EXPORT_1.replacen(":1,", ":2,", 1));
    assert_remembers(&reader);
}

#[test]
fn an_export_of_schema_1_comes_back_the_same() {
    let reader = imported();
    assert_eq!(reader.memory.export(None).unwrap(), EXPORT_1.replacen(":1,", ":2,", 1));
    assert_remembers(&reader);
}

#[test]
fn a_file_of_schema_1_is_migrated_wholly_or_not_at_all() {
    let reader = opened();
    let schema =
        || reader.sql().pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0));
    // A table of this name stops the migration halfway.
    reader.sql().execute_batch("CREATE TABLE articles (x)").unwrap();
    let before = reader.files();
    assert!(reader.memory.turn("ferry").is_err() && reader.files() == before);
    reader.sql().execute_batch("DROP TABLE articles").unwrap();

    let before = reader.files();
    let peeked = reader
        .memory
        .peek("ferry")
        .unwrap()
        .follow(&Config::default(), vec![document("later", &[SANK, DIVERS])]);
    assert_eq!(peeked.unwrap().output().text(), DIVERS);
    assert!(reader.files() == before && schema() == Ok(1));
    drop(reader.memory.turn("ferry").unwrap());
    assert_eq!(
        (schema(), reader.memory.export(None).unwrap()),
        (Ok(2), imported().memory.export(None).unwrap())
    );
}

#[test]
fn no_document_of_schema_1_is_told_again() {
    for reader in [opened(), imported()] {
        for run in EXPORT_1.lines().skip(1).map(|line| line.parse::<serde_json::Value>().unwrap()) {
            let parts = run["parts"]
                .as_array()
                .unwrap()
                .iter()
                .flat_map(|part| part["documents"].as_array().unwrap());
            let given = |json| {
                <Document as serde::Deserialize>::deserialize(json)
                    .unwrap()
                    .with_layout()
                    .with_feed("a.rss")
            };
            let documents: Vec<Document> = parts.map(given).collect();
            let status = match run["kind"] == "digest" {
                true => reader.digest(&Config::default(), &documents, None).status,
                false => reader.follow(&Config::default(), &documents).status(),
            };
            assert_eq!(status, Status::NothingNew);
        }
    }
}

#[test]
fn items_that_were_stored_as_prose_are_no_edit() {
    let reader = Reader::new();
    let page = |saturday: &str| {
        let hours = format!("Friday:\n- 9 to 5\n\nSaturday:\n- {saturday}\n\nSunday:\n- Closed");
        Document::new("hours", format!("{SANK}\n\n{ARREST}\n\n{hours}"))
    };
    let all = within(Budget::Words(100));
    reader.follow(&all, &[page("10 to 2")]);
    assert_eq!(reader.follow(&all, &[page("Closed").with_layout()]).text(), "Saturday: Closed");
}

#[test]
fn a_sentence_that_had_a_footnote_mark_is_no_edit() {
    for feed in [None, Some("a.rss".to_owned())] {
        let reader = Reader::new();
        let marked =
            Document::new("wire", format!("{SANK} {ARREST}1 {STORM}2 Tugs came,3 and left."));
        reader.follow(&within(Budget::Sentences(1)), &[marked]);
        let mut reread = document("wire", &[SANK, ARREST, STORM, "Tugs came, and left.", PLANT]);
        reread.feed = feed;
        assert_eq!(reader.follow(&within(Budget::Words(100)), &[reread]).text(), PLANT);
    }
}

#[test]
fn a_file_and_an_export_of_schema_2_hold_the_same() {
    let (opened, imported) = (Reader::new(), Reader::new());
    fs::write(opened.memory.path(), include_bytes!("files/schema-2.db")).unwrap();
    imported.memory.import(EXPORT_2.as_bytes()).unwrap();
    for reader in [opened, imported] {
        assert_eq!(reader.memory.export(None).unwrap(), EXPORT_2);
        let turn = reader.memory.turn("notes").unwrap();
        let versions =
            turn.versions(&Config::default(), vec![document("notes", &[STORM])]).unwrap();
        let old = versions.output()[0].old.as_ref().unwrap();
        assert_eq!((old.author.as_deref(), old.structure.len()), (Some("Ann Lee"), 3));
    }
}

#[test]
fn what_another_version_derived_is_derived_again() {
    let reader = opened();
    assert_eq!(reader.news("again", &[SANK]), "");
    let outdate = "UPDATE names SET derivation = 0; UPDATE postings SET rest = x'';
                   UPDATE facts SET text = 'Outdated.'; UPDATE sketches SET prints = x''";
    reader.sql().execute_batch(outdate).unwrap();

    let before = reader.files();
    let turn = reader.memory.peek("ferry").unwrap();
    let peeked = turn.follow(&Config::default(), vec![document("later", &[SANK, DIVERS])]).unwrap();
    assert_eq!(peeked.output().text(), DIVERS);
    assert!(reader.files() == before);

    assert_remembers(&reader);
    let outdated = "SELECT (SELECT count(*) FROM facts WHERE text = 'Outdated.')
                    + (SELECT count(*) FROM names WHERE derivation = 0)";
    assert_eq!(reader.sql().query_row(outdated, [], |row| row.get(0)), Ok(0));
}

#[test]
fn splitting_stemming_and_hashing_change_only_with_the_derivation() {
    let reader = imported();
    let (sql, mut derived) = (reader.sql(), String::new());
    // The last bits of a weight may differ between platforms, so the weights are not pinned.
    for query in ["SELECT key, rest FROM postings", "SELECT id, text FROM facts"] {
        let mut statement = sql.prepare(query).unwrap();
        for row in statement.query_map([], |row| <(i64, Value)>::try_from(row)).unwrap() {
            derived += &format!("{:?}\n", row.unwrap());
        }
    }
    let version: i64 = sql.query_row("SELECT derivation FROM names", [], |row| row.get(0)).unwrap();
    assert_eq!(
        (version, xxh3_64(derived.as_bytes())),
        (13, 18_084_348_131_311_653_923),
        "what is derived has changed: raise DERIVATION in src/store.rs, and pin both numbers here"
    );
}
