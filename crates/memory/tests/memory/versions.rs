//! `files/` has a memory of each schema version, and its export. They are never written again.

use rusqlite::types::Value;
use tidings::Status;
use xxhash_rust::xxh3::xxh3_64;

use crate::*;

const FILE_1: &[u8] = include_bytes!("files/schema-1.db");
const EXPORT_1: &str = include_str!("files/schema-1.jsonl");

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
        (10, 5_120_627_493_672_286_211),
        "what is derived has changed: raise DERIVATION in src/store.rs, and pin both numbers here"
    );
}
