use super::*;

#[test]
fn records_give_every_part() {
    let documents = read("news.jsonl", sample("news.jsonl"));
    let expected = Document::new("a1", "The bridge closed on Monday, inspectors said.")
        .with_title("Bridge closed")
        .with_date("2024-03-04".parse().unwrap())
        .with_link("https://example.org/a1");
    assert_eq!((documents.len(), &documents[0]), (3, &expected));
    assert_reads_alike_however_saved("news.jsonl");
}

#[test]
fn serialised_documents_read_back_the_same() {
    let mut documents = read("news.jsonl", sample("news.jsonl"));
    documents.push(Document::from_sentences("s", ["No stop here", "Nor here"]));
    assert_eq!(read("a.json", serde_json::to_string(&documents).unwrap()), documents);
}

#[test]
fn records_are_found_in_every_usual_shape() {
    for json in [
        r#"["One.", "Two."]"#,
        r#"{"Full_Text": "One."}{"BODY": ["Two."]}"#,
        "// export\n```json\n{\"text\": \"One.\"},\n{\"text\": \"Two.\"}\n```",
        r#"{"message": "ok", "data": {"items": [{"content": "One."}, {"summary": "Two."}]}}"#,
        r#"[{"content": {"rendered": "<p>One.</p>"}}, {"text": null}, {"text": "", "body": "Two."}]"#,
        r#"[{"text": "One.", "items": [{"text": "A reply."}]}, {"content_html": "<i>Two</i>."}]"#,
    ] {
        assert_eq!(texts(&read("a.json", json)), ["One.", "Two."], "{json}");
    }
}

#[test]
fn a_nested_text_takes_the_title_around_it() {
    let document = one("a.json", r#"{"webTitle": "Shut", "fields": {"bodyText": "It is."}}"#);
    assert_eq!((document.title.as_deref(), &*document.text), (Some("Shut"), "It is."));
}

#[test]
fn an_id_falls_back_to_the_link_and_then_the_place() {
    let json =
        r#"[{"id": 7, "text": "A"}, {"url": "https://e.org/b", "text": "B"}, {"text": "C"}]"#;
    let ids: Vec<_> = read("a.json", json).into_iter().map(|document| document.id).collect();
    assert_eq!(ids, ["7", "https://e.org/b", "a.json#3"]);
}

#[test]
fn a_title_is_not_repeated_in_the_text() {
    assert_eq!(one("a.json", r#"{"title": "Shut", "text": "Shut\n\nIt is."}"#).text, "It is.");
}

#[test]
fn without_a_text_field_the_fields_are_listed() {
    let message = refusal("a.json", r#"{"prose": "x", "author": {"description": "A writer."}}"#);
    assert!(message.contains("\"prose\"") && message.contains("--text-field"), "{message}");
}

#[test]
fn chosen_fields_may_be_nested_and_must_exist() {
    let json = r#"{"text": "Not this.", "page": {"Prose": "This."}}"#;
    let mut chosen = options(|o| o.fields.text = Some("page.prose".into()));
    assert_eq!(texts(&read_with("a.json", json, &chosen)), ["This."]);
    chosen.fields.date = Some("when".into());
    let error = Input::new("a.json").read(json.as_bytes(), &chosen).unwrap_err();
    assert!(error.to_string().contains("no field \"when\""), "{error}");
}

#[test]
fn a_broken_line_is_named_and_costs_only_itself_when_going_on() {
    for broken in [r#"{"text": "cut"#, r#"{"text": "open""#, r#"{"text": }"#, "nonsense"] {
        let lines = format!("{{\"text\": \"One.\"}}\n\n{broken}\n{{\"text\": \"Two.\"}}\n");
        assert!(refusal("a.jsonl", &lines).starts_with("a.jsonl: line 3: not valid JSON"));
        let going = options(|o| o.keep_going = true);
        let contents = Input::new("a.jsonl").read(lines.as_bytes(), &going).unwrap();
        assert_eq!(
            (texts(&contents.documents), contents.failures.len()),
            (vec!["One.", "Two."], 1)
        );
    }
}

#[test]
fn deep_nesting_is_refused() {
    assert!(refusal("a.json", "[".repeat(100_000)).contains("limit of 127 levels"));
}

#[test]
fn only_a_web_address_is_kept_as_a_link() {
    assert_eq!(one("a.json", r#"{"url": "javascript:go()", "text": "It is."}"#).link, None);
}

#[test]
fn a_large_file_gives_every_record_and_the_line_of_each_fault() {
    let filler = "The ferry sank. ".repeat(40);
    let line = |n: usize| match n % 1000 {
        500 => "{\"id\": broken\n".to_owned(),
        700 => format!("// a comment\n  {{\"id\": {n},\n\"text\": \"{filler}\"}},\r\n"),
        _ => format!("{{\"id\": {n}, \"text\": \"{filler}\"}}\n"),
    };
    let mut options = tidings_formats::Options::default();
    options.keep_going = true;
    let text: String = (0..4000).map(line).collect();
    let read = tidings_formats::Input::new("a.jsonl").read(text.as_bytes(), &options).unwrap();
    let ids = (0..4000).filter(|n| n % 1000 != 500).map(|n| n.to_string());
    assert!(read.documents.iter().map(|document| document.id.clone()).eq(ids));
    assert_eq!(read.failures.len(), 4);
    assert!(read.failures[1].to_string().contains("1503"), "{}", read.failures[1]);
}
