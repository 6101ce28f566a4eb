use tidings_formats::{Lines, SummaryLine, Topic, disk};

use super::*;

const TOPIC: &str = r#"{"id": 7, "title": "Bridge", "query": "", "language": null, "word_limit": 100, "batches": [{"id": "A", "word_limit": 20, "references": null, "documents": [{"id": "d", "date": "", "title": "", "text": "One.\r\nTwo."}]}]}"#;

fn topics(bytes: &[u8]) -> Vec<Result<Topic, String>> {
    Lines::new("t.jsonl", bytes).unwrap().topics().map(|t| t.map_err(|e| e.to_string())).collect()
}

#[test]
fn null_empty_and_absent_fields_are_alike() {
    let topic = topics(TOPIC.as_bytes()).remove(0).unwrap();
    assert_eq!((&*topic.id, topic.full_query().as_deref()), ("7", Some("Bridge")));
    assert_eq!(topic.word_limit_of(&topic.batches[0]), Some(20));
    assert_eq!(topic.batches[0].documents, [Document::new("d", "One.\nTwo.")]);
    assert_eq!(topics(&serde_json::to_vec(&topic).unwrap()), [Ok(topic)]);
}

#[test]
fn topics_may_be_gzipped_or_saved_on_windows() {
    let text = format!("\u{feff}{TOPIC}\r\n\r\n");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &gzip(&text), &utf16] {
        assert_eq!(topics(bytes), topics(TOPIC.as_bytes()));
    }
}

#[test]
fn a_bad_line_is_named() {
    let error = topics(format!("{TOPIC}\n\n{{\"id\": \"x\"}}").as_bytes()).remove(1).unwrap_err();
    assert!(error.starts_with("t.jsonl: line 3: ") && error.contains("batches"), "{error}");
}

#[test]
fn a_topic_is_ready_before_the_stream_goes_on() {
    struct Silent;
    impl std::io::Read for Silent {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("waited for the next line")
        }
    }
    let line = format!("{TOPIC}\n");
    let mut topics =
        Lines::new("-", std::io::Read::chain(line.as_bytes(), Silent)).unwrap().topics();
    assert_eq!(topics.next().unwrap().unwrap().id, "7");
}

#[test]
fn summaries_read_back_as_written() {
    let summary = SummaryLine::new("7", "A", "One.\nTwo.");
    let line = serde_json::to_string(&summary).unwrap();
    assert_eq!(line, r#"{"topic":"7","batch":"A","summary":"One.\nTwo."}"#);
    assert_eq!(
        Lines::new("-", line.as_bytes()).unwrap().summaries().next().unwrap().unwrap(),
        summary
    );
}

#[test]
fn a_story_takes_its_documents_from_folders() {
    let topic = r#"{"id": "bridge", "batches": [{"id": "monday", "references": ["Shut."]}]}"#;
    let folder = folder(&[("bridge/topic.json", topic), ("bridge/monday/a.txt", "One.")]);
    let topics = disk::load_data_set(folder.path()).unwrap();
    assert_eq!(topics[0].batches[0].documents, [Document::new("monday/a.txt", "One.")]);
    assert_eq!(disk::load_data_set(folder.path().join("bridge")).unwrap(), topics);
    let error = disk::load_data_set(folder.path().join("bridge/monday")).unwrap_err();
    assert!(error.to_string().ends_with("monday: not a data set: it holds no topic"));
}
