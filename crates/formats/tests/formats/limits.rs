//! Small files that would take far more than their size in memory.

use tidings_formats::limits::{MAX_MARKS, MAX_RECORDS, MAX_VALUES};

use super::*;

#[test]
fn too_many_marks_records_or_values_are_refused() {
    for (name, text, cause) in [
        ("a.md", "*a* ".repeat(MAX_MARKS / 2 + 1), "line ends and marks"),
        ("a.nist", "<DOC>".repeat(MAX_RECORDS + 1), "records"),
        (
            "a.json",
            format!(r#"{{"text":"\"}}","x":[{}{{}}]}}"#, "{},".repeat(MAX_VALUES / 8)),
            "values",
        ),
    ] {
        let message = refusal(name, text);
        assert!(
            message.starts_with(name) && message.contains(&format!("more {cause}")),
            "{message}"
        );
    }
}

#[test]
fn merged_cells_cannot_multiply_a_text() {
    let page = format!(
        "<table><tr><th>a<th>b{}",
        format!("<tr><td>a<td colspan=64>{}", "b".repeat(99)).repeat(99)
    );
    assert!(one("a.html", &page).text.len() < 2 * page.len());
}
