use serde_json::json;

use crate::sandbox::Sandbox;

fn plans() -> Sandbox {
    let page = "<main><h2>Plans</h2><p>We <b>never</b> sell data.</p>\
                <table><tr><th>Plan<th>Price<tr><td>Team<td>$40</table></main>";
    let notes = "## Plans\n\nPlan | Price\n--|--\nTeam | $55\n\n- Pay by `<card>`";
    Sandbox::new().with("old.html", page).with("new.md", notes)
}

#[test]
fn two_formats_are_compared_by_sentence_item_and_row() {
    let expected = "Plans\n- We never sell data.\n\nPlans › Plan | Price\n~ Team | [-$40-]{+$55+}\n\n\
                    Plans\n+ Pay by <card>\n";
    assert_eq!(plans().run("diff old.html new.md").text(), expected);
}

#[test]
fn json_gives_each_side_with_its_document_and_span() {
    let found = plans().run("diff old.html new.md --format json").json();
    assert_eq!(found["status"], "ok");
    assert_eq!(
        (&found["changes"][0]["kind"], &found["changes"][0]["new"]),
        (&json!("removed"), &json!(null))
    );
    let expected = json!({
        "text": "Team | $55", "document": "new.md", "span": [20, 30], "unit": "row",
        "heading": "Plans › Plan | Price", "marks": [[7, 10]],
    });
    assert_eq!(found["changes"][1]["new"], expected);
}

#[test]
fn every_format_marks_the_words_and_keeps_text_inert() {
    for (format, marked) in [
        ("markdown", "<del>\\$40</del><ins>\\$55</ins>"),
        ("html", "Team | <del>$40</del><ins>$55</ins>"),
        ("atom", "[-$40-]{+$55+}"),
    ] {
        let run = plans().run(&format!("diff old.html new.md --format {format}"));
        assert!(
            run.text().contains(marked) && run.text().contains("&lt;card&gt;"),
            "{}",
            run.text()
        );
    }
}

#[test]
fn a_budget_says_how_many_changes_it_left_out() {
    let run = plans().run("diff old.html new.md --sentences 1");
    assert!(run.text().ends_with("{+$55+}\n\n2 changes left out\n"), "{}", run.text());
    assert_eq!(
        plans().run("diff old.html new.md --words 1 --format json").json()["status"],
        "nothing_fits"
    );
}

#[test]
fn folders_are_compared_file_by_file_and_a_price_list_row_by_row() {
    let list = |price| format!("sku,description,price\n7,Blue mug,{price}\n");
    let sandbox = Sandbox::new()
        .with("a/list.csv", list(4))
        .with("b/list.csv", list(5))
        .with("b/more.txt", "New.");
    let expected = "== b/list.csv\n\nsku | description | price\n~ 7 | Blue mug | [-4-]{+5+}\n\n== b/more.txt\n+ New.\n";
    assert_eq!(sandbox.run("diff a b").text(), expected);
}

#[test]
fn every_field_of_a_record_is_compared_unless_one_is_named() {
    let csv = |price| format!("id,text,price\n7,A blue mug.,{price}\n");
    let json =
        |price| format!(r#"[{{"id":7,"description":"A blue mug.","eu":{{"price":{price}}}}}]"#);
    let sandbox = Sandbox::new()
        .with("a.csv", csv(4))
        .with("b.csv", csv(5))
        .with("a.json", json(4))
        .with("b.json", json(5));
    assert_eq!(sandbox.run("diff a.csv b.csv").text(), "~ price | [-4-]{+5+}\n");
    assert_eq!(sandbox.run("diff a.json b.json").text(), "~ eu.price | [-4-]{+5+}\n");
    assert_eq!(sandbox.run("diff a.csv b.csv --text-field text").text(), "");
}

#[test]
fn what_extract_prints_does_not_differ_from_its_source() {
    let sandbox = plans();
    std::fs::write(sandbox.path("new.json"), sandbox.run("extract new.md").text()).unwrap();
    assert_eq!(sandbox.run("diff new.md new.json").text(), "");
}

#[test]
fn a_figure_comes_before_a_word_that_may_be_a_hedge() {
    let sandbox = Sandbox::new()
        .with("a.txt", "We like the blue door. The fee is 40 euros.")
        .with("b.txt", "We love the blue door. The fee is 55 euros.");
    assert!(sandbox.run("diff a.txt b.txt --sentences 1").text().starts_with("~ The fee is"));
}

#[test]
fn nothing_new_exits_with_three_only_on_request() {
    let sandbox = plans().with("a.txt", "The ferry to Holm sank off the north pier on Monday.");
    sandbox.run("follow f a.txt").text();
    sandbox.run("digest d a.txt").text();
    for command in
        ["diff a.txt a.txt", "update --known a.txt --new a.txt", "follow f a.txt", "digest d a.txt"]
    {
        assert_eq!(sandbox.run(command).text(), "");
        assert_eq!(sandbox.run(&format!("{command} --exit-code")).code, Some(3), "{command}");
    }
    assert_eq!(sandbox.run("diff old.html new.md --exit-code --words 1").code, Some(0));
}

#[test]
fn a_new_section_is_listed_under_its_heading() {
    let old = "## 1.0\n### Added\n- Export\n";
    let sandbox = Sandbox::new()
        .with("a.md", old)
        .with("b.md", format!("## 2.0\n### Removed\n- Export\n{old}"));
    assert_eq!(sandbox.run("diff a.md b.md").text(), "2.0 › Removed\n+ Export\n");
}

#[test]
fn follow_compares_each_document_with_its_last_version() {
    let sandbox = Sandbox::new();
    let watch = |price: u32, options: &str| {
        std::fs::write(sandbox.path("list.csv"), format!("sku,price\nmug,{price}\n")).unwrap();
        sandbox.run(format!("follow shop list.csv --diff --exit-code {options}").trim_end())
    };
    assert_eq!(watch(4, "--mark-read").text(), "");
    assert_eq!(watch(4, "").code, Some(3));
    let change = |old, new| format!("== list.csv\n\nsku | price\n~ mug | [-{old}-]{{+{new}+}}\n");
    assert_eq!(watch(5, "--peek").text(), change(4, 5));
    assert_eq!(watch(5, "").text(), change(4, 5));
    assert_eq!(watch(4, "").text(), change(5, 4));
    assert_eq!(watch(4, "").code, Some(3));
}
