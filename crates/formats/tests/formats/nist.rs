use tidings_formats::disk;

use super::*;

fn story(id: &str) -> String {
    format!("<DOC id=\"{id}\" type=\"story\"><TEXT><P>Story {id}.</P></TEXT></DOC>")
}

#[test]
fn aquaint_documents_lose_their_wire_codes() {
    let sgml = "<DOC>\n<DOCNO> ABC19990304.0001 </DOCNO>\n<HEADER>a1 &Cx1f;</HEADER>\n\
        <HEADLINE>\nBridge shut &QL;\n</HEADLINE>\n<TEXT>\n<P>\nR&D took 5&AMP;frac12;\nweeks.\n\
        <ANNOTATION>(END)</ANNOTATION>\n<P>It opens.\n</TEXT>\n</DOC>\n\
        <DOC id=\"ABC_ENG_20050110.0002\"><TEXT>\n\tOne\nline.\n\tTwo.\n</TEXT></DOC>";
    let documents = read("ABC19990304.0001", sgml);
    assert_eq!(texts(&documents), ["R&D took 5½ weeks.\n\nIt opens.", "One line.\n\nTwo."]);
    assert_eq!(documents[0].title.as_deref(), Some("Bridge shut"));
    assert_eq!([date(&documents[0]), date(&documents[1])], ["1999-03-04", "2005-01-10"]);
}

#[test]
fn a_tac_release_gives_both_sets_with_their_models() {
    let topics = r#"<TACtaskdata><topic id = "D9901A"><title> Bridge </title><narrative>Why?</narrative>
        <docsetA id = "D9901A-A"><doc id = "X.1" /><doc id = "X.2" /><doc id = "X.3" /></docsetA>
        <docsetB id = "D9901A-B"><doc id = "X.4" /></docsetB></topic></TACtaskdata>"#;
    let folder = folder(&[
        ("UpdateSumm99_test_topics.xml.txt", topics),
        ("docs/D9901A/D9901A-A/X.1", &story("X.1")),
        ("docs/D9901A/D9901A-A/X.2", &story("X.2")),
        ("docs/D9901A/D9901A-A/X.3", &story("X.3")),
        ("docs/D9901A/D9901A-B/X.4", &story("X.4")),
        ("eval/ROUGE/models/D9901-B.M.100.A.C", "Model.\n"),
        ("eval/BE/models/D9901-B.M.100.A.C", "Marked up."),
        ("eval/ROUGE/peers/D9901-B.M.100.A.12", "System."),
    ]);
    let [topic] = disk::load_data_set(folder.path()).unwrap().try_into().unwrap();
    assert_eq!(
        (topic.full_query().as_deref(), topic.word_limit),
        (Some("Bridge\n\nWhy?"), Some(100))
    );
    assert_eq!(topic.batches[0].documents.len(), 3);
    assert_eq!(texts(&topic.batches[1].documents), ["Story X.4."]);
    assert_eq!(topic.batches[1].references, ["Model."]);

    fs::remove_file(folder.path().join("docs/D9901A/D9901A-A/X.2")).unwrap();
    let error = disk::load_data_set(folder.path()).unwrap_err().to_string();
    assert!(error.ends_with("document X.2 of topic D9901A is missing"), "{error}");
}

#[test]
fn a_duc_release_keeps_its_main_and_update_tasks_apart() {
    let head = "<topic>\n<num> D9901A </num>\n<title> Bridge </title>\n<narr>\nWhy?\n</narr>\n";
    let folder = folder(&[
        ("duc_topics.sgml", &format!("{head}</topic>")),
        (
            "duc_UPDATEtopics.sgml",
            &format!("{head}<docs-A>X.1</docs-A><docs-B>X.2</docs-B></topic>"),
        ),
        ("main/D9901A/X.1", &story("X.1")),
        ("main/D9901A/X.2", &story("X.2")),
        ("models/D9901.M.250.A.B", "Main."),
        ("models/D9901-A.M.100.A.B", "First."),
    ]);
    let [update, main] = disk::load_data_set(folder.path()).unwrap().try_into().unwrap();
    assert_eq!(
        (&*main.id, main.word_limit, main.batches[0].documents.len()),
        ("D9901A-main", Some(250), 2)
    );
    assert_eq!(
        [&main.batches[0].references, &update.batches[0].references],
        [&["Main."], &["First."]]
    );
    assert_eq!(disk::load_data_set(folder.path().join("duc_UPDATEtopics.sgml")).unwrap(), [update]);
}
