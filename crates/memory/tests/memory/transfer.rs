use tidings_memory::ErrorKind;

use crate::*;

fn exported() -> String {
    let reader = Reader::new();
    reader.news("wire", &[SANK]);
    reader.digest(&Config::default(), &[document("ledger", &[PLANT])], None);
    reader.memory.export(None).unwrap()
}

#[test]
fn a_faulty_export_imports_nothing_and_names_its_line() {
    let (reader, export) = (Reader::new(), exported());
    let faults = [
        (export.lines().take(2).collect::<Vec<_>>().join("\n"), 3),
        (export[..export.len() - 20].to_owned(), 3),
        (export.replace("\"document\":0", "\"document\":7"), 2),
        (export.replace("\"story\":1", "\"story\":0"), 3),
        (export.replace("\"morning\"", "\"ferry\""), 3),
        (export.replace("\"budget\":null", "\"budget\":{\"ratio\":7}"), 2),
        (export.replace("\"tidings_memory\":2", "\"tidings_memory\":3"), 1),
        (String::new(), 1),
    ];
    for (faulty, expected) in faults {
        let error = reader.memory.import(faulty.as_bytes()).unwrap_err();
        assert!(
            matches!(error.kind(), ErrorKind::BadExport { line, .. } if *line == expected),
            "{error}"
        );
        assert!(reader.files().is_empty());
    }
}

#[test]
fn one_name_that_is_taken_stops_the_whole_import() {
    let reader = Reader::new();
    reader.digest(&Config::default(), &[document("weather", &[STORM])], None);
    let before = reader.memory.export(None).unwrap();
    let error = reader.memory.import(exported().as_bytes()).unwrap_err();
    assert!(matches!(error.kind(), ErrorKind::NameTaken(name) if name == "morning"));
    assert_eq!(reader.memory.export(None).unwrap(), before);
}

#[test]
fn one_name_moves_into_a_memory_that_has_others() {
    let (from, to) = (Reader::new(), Reader::new());
    from.memory.import(exported().as_bytes()).unwrap();
    to.digest(&Config::default(), &[document("weather", &[STORM])], None);
    let export = from.memory.export(Some("ferry")).unwrap();
    assert_eq!(to.memory.import(export.as_bytes()).unwrap(), ["ferry"]);
    assert_eq!(to.news("radio", &[SANK, STORM]), STORM);
}

#[test]
fn an_export_that_would_exhaust_memory_is_refused_before_it_is_parsed() {
    let export = format!("{{\"tidings_memory\":2,\"runs\":1}}\n{}", "{},".repeat(2_000_000));
    let error = Reader::new().memory.import(export.as_bytes()).unwrap_err();
    assert!(error.to_string().contains("larger than the limit"), "{error}");
}
