use serde_json::json;

use crate::sandbox::Sandbox;

const NEW: &str = "The old bridge was closed by police.\n\nThe storm  felled 31 trees.\nRepairs <b>start</b> in May.\n";

fn sandbox() -> Sandbox {
    Sandbox::new()
        .with("a.txt", "Police closed the old bridge. The storm felled 12 trees.")
        .with("b.txt", NEW)
}

#[test]
fn json_has_a_line_for_each_sentence_with_its_evidence() {
    let marks = sandbox().run("mark --known a.txt --new b.txt --format json").json_lines();
    assert_eq!(
        marks.iter().map(|mark| &mark["news"]).collect::<Vec<_>>(),
        ["known", "revised", "new"]
    );
    assert_eq!(
        marks[1]["evidence"][0],
        json!({"text": "The storm felled 12 trees.", "document": "a.txt"})
    );
    assert!(marks[0]["known_chance"].as_f64() > marks[2]["known_chance"].as_f64());
    for mark in marks {
        let [start, end] = [0, 1].map(|side| mark["span"][side].as_u64().unwrap() as usize);
        assert_eq!((&mark["document"], &mark["text"]), (&json!("b.txt"), &json!(NEW[start..end])));
    }
}

#[test]
fn dropping_what_is_known_keeps_every_other_byte() {
    let left = NEW.replace("The old bridge was closed by police.", "");
    assert_eq!(sandbox().run("mark --known a.txt --new b.txt --drop-known").text(), left);
    let document =
        sandbox().run("mark --known a.txt --new b.txt --drop-known --format json").json();
    assert_eq!((&document["id"], &document["text"]), (&json!("b.txt"), &json!(left)));
}

#[test]
fn dropping_moves_the_structure_along_and_keeps_a_known_heading() {
    let old = "# Removed\n\n- The XML export is gone.\n";
    let sandbox =
        Sandbox::new().with("a.md", old).with("b.md", format!("{old}- The fax gateway is gone.\n"));
    let document = sandbox.run("mark --known a.md --new b.md --drop-known --format json").json();
    let text = document["text"].as_str().unwrap();
    let last = &document["structure"].as_array().unwrap().last().unwrap()["span"];
    let [start, end] = [0, 1].map(|side| last[side].as_u64().unwrap() as usize);
    assert!(
        text[start..end].ends_with("The fax gateway is gone.") && !text.contains("XML"),
        "{text}"
    );
    assert!(text.contains("Removed") || document["title"] == "Removed", "{document}");
}

#[test]
fn text_and_html_set_old_news_apart() {
    let run = |format| sandbox().run(&format!("mark --known a.txt --new b.txt --format {format}"));
    assert_eq!(
        run("text").text(),
        "== b.txt\n  The old bridge was closed by police.\n~ The storm felled 31 trees.\n+ Repairs <b>start</b> in May.\n"
    );
    let page = run("html");
    assert!(page.text().contains("<span class=\"known\" title=\"Known from “Police closed"));
    assert!(!page.text().contains("<b>start"));
}
