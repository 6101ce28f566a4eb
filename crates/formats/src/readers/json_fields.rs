//! The fields of a JSON record as text.

use serde_json::Value;

use crate::record::short_name;

/// A field as text. A list holds paragraphs; WordPress and MongoDB wrap a value in an object.
pub(super) fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Array(items) => {
            let paragraphs: Option<Vec<&str>> = items.iter().map(Value::as_str).collect();
            Some(paragraphs?.join("\n\n"))
        }
        Value::Object(object) => {
            ["rendered", "$date", "$oid"].iter().find_map(|key| text_of(object.get(*key)?))
        }
        Value::Null | Value::Bool(_) => None,
    }
}

/// A person or a list of them, each a name or an object that has one.
pub(super) fn names_of(people: &Value) -> Option<String> {
    match people {
        Value::Array(all) => Some(all.iter().filter_map(names_of).collect::<Vec<_>>().join(", ")),
        person => Some(person.get("name").unwrap_or(person).as_str()?.to_owned()),
    }
}

/// The path and text of each value in the fields that are not at the places `taken`.
pub(super) fn further_fields(fields: &[(String, Value)], taken: &[usize]) -> Vec<(String, String)> {
    let mut rows = Vec::new();
    for (at, (name, value)) in fields.iter().enumerate() {
        if !taken.contains(&at) && !matches!(&**name, "structure" | "presplit") {
            flatten(name, value, &mut rows);
        }
    }
    rows
}

fn flatten(path: &str, value: &Value, rows: &mut Vec<(String, String)>) {
    let path = short_name(path);
    match value {
        Value::Null => {}
        Value::Array(items) => items.iter().for_each(|item| flatten(path, item, rows)),
        Value::Object(object) => {
            object.iter().for_each(|(name, inner)| flatten(&format!("{path}.{name}"), inner, rows));
        }
        Value::String(text) => rows.push((path.to_owned(), text.clone())),
        other => rows.push((path.to_owned(), other.to_string())),
    }
}
