use std::fs;

use tidings_neural::{Error, Model, Question};

use crate::{reference, tiny};

#[test]
fn logits_are_those_of_the_reference_implementation() {
    reference::assert_agrees(&tiny::model(1), include_str!("tiny.jsonl"));
}

#[test]
fn premises_that_do_not_fit_are_left_out_and_never_cut() {
    let (model, long) = (tiny::model(1), "word ".repeat(70));
    let read = |premises, hypothesis| model.read(&Question::new(premises, hypothesis));
    assert_eq!(read(vec!["one", &long], "two").unwrap(), read(vec!["one"], "two").unwrap());
    assert_eq!(read(vec![&long, "one"], "two"), None);
    assert_eq!(read(vec!["one"], &long), None);
    assert_eq!(read(vec!["one"], " "), None);
}

#[test]
fn a_separator_in_the_text_separates_nothing() {
    let model = tiny::model(1);
    let read = |premise| model.read(&Question::new(vec![premise], "three")).unwrap();
    assert_eq!(read("one [SEP] two"), read("one two"));
}

#[test]
fn a_missing_or_cut_file_is_named() {
    for name in ["config.json", "tokenizer.json", "model.safetensors"] {
        let folder = tiny::folder(1);
        let path = folder.path().join(name);
        let bytes = fs::read(&path).unwrap();
        for length in [0, 20, bytes.len() - 1] {
            fs::write(&path, &bytes[..length]).unwrap();
            let error = Model::load(folder.path()).unwrap_err();
            assert!(
                matches!(&error, Error::Invalid { path: named, .. } if *named == path),
                "{error}"
            );
        }
        fs::remove_file(&path).unwrap();
        assert!(matches!(Model::load(folder.path()), Err(Error::Missing(named)) if named == path));
    }
}

#[test]
fn settings_that_do_not_fit_the_weights_are_refused() {
    for (key, value) in [
        ("hidden_size", 0),
        ("num_attention_heads", 0),
        ("num_attention_heads", 3),
        ("num_hidden_layers", 4),
    ] {
        let folder = tiny::folder(1);
        let path = folder.path().join("config.json");
        let mut config: serde_json::Value =
            serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        config[key] = value.into();
        fs::write(&path, config.to_string()).unwrap();
        assert!(matches!(Model::load(folder.path()), Err(Error::Invalid { .. })), "{key}");
    }
}
