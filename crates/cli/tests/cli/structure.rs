use serde_json::json;

use crate::sandbox::Sandbox;

const OLD: &str =
    "## 1.4.0\n### Added\n- Dark theme for the editor\n### Fixed\n- Update the icons\n";

/// The update from `old` to `new`, which `update` and `follow` must agree on.
fn news(old: &str, new: &str) -> String {
    let sandbox = Sandbox::new().with("old.md", old).with("new.md", new).with("now.md", old);
    let told = sandbox.run("update --known old.md --new new.md").text().to_owned();
    sandbox.run("follow f now.md --mark-read").text();
    let sandbox = sandbox.with("now.md", new);
    assert_eq!(sandbox.run("follow f now.md").text(), told);
    assert_eq!(sandbox.run("follow f now.md").text(), "");
    told
}

#[test]
fn a_known_item_is_news_under_another_version() {
    let new = format!(
        "## 1.5.0\n### Removed\n- Dark theme for the editor\n### Fixed\n- Update the icons\n{OLD}"
    );
    assert_eq!(
        news(OLD, &new),
        "1.5.0, Removed: Dark theme for the editor\n1.5.0, Fixed: Update the icons\n"
    );
}

#[test]
fn a_changed_cell_is_told_with_its_row_and_columns() {
    let table = |solo, team| {
        format!(
            "Plan | Phone | Price\n--|--|--\nSolo | {solo} | $10\nDuo | ✓ | $20\nTeam | ✓ | {team}"
        )
    };
    let told = news(&table("✓", "$40"), &table("✗", "$55"));
    assert_eq!(told, "Solo, Phone: ✗, Price: $10\nTeam, Phone: ✓, Price: $55\n");
}

#[test]
fn what_leads_an_item_is_among_its_edits_unless_edits_are_off() {
    let sandbox = Sandbox::new().with("a.txt", "Removed:\n- the legacy XML export");
    let told = &sandbox.run("summarize a.txt --format json").json()["sentences"][0];
    assert_eq!(
        (&told["text"], &told["spans"]),
        (&json!("Removed: the legacy XML export"), &json!([[11, 32]]))
    );
    assert_eq!(told["edits"], json!([{"text": "Removed", "document": "a.txt", "span": [0, 7]}]));
    assert_eq!(sandbox.run("summarize a.txt --verbatim").text(), "the legacy XML export\n");
}

#[test]
fn code_is_never_told() {
    let notes = "The installer now asks before it deletes a folder.\n\n```\nThis line reads like a whole sentence of prose.\n```";
    let told = Sandbox::new().with("a.md", notes).run("summarize a.md");
    assert_eq!(told.text(), "The installer now asks before it deletes a folder.\n");
}

#[test]
fn security_fixes_and_then_breaking_changes_come_first_with_any_method() {
    let notes = "## 2.0.0\n### Added\n- Export of notes to PDF\n- Export of notes to EPUB\n- Icons\n\
                 ### Changed\n- Breaking: ports are numbers\n### Fixed\n- Escape titles (CVE-2099-1)\n";
    let sandbox = Sandbox::new().with("a.md", notes);
    let urgent =
        "2.0.0, Fixed: Escape titles (CVE-2099-1)\n2.0.0, Changed: Breaking: ports are numbers\n";
    for method in ["coverage", "lead", "lexrank"] {
        assert_eq!(
            sandbox.run(&format!("summarize a.md --words 12 --method {method}")).text(),
            urgent
        );
    }
    let all = sandbox.run("summarize a.md");
    assert!(all.text().starts_with(urgent) && all.text().lines().count() == 5, "{}", all.text());
}

#[test]
fn an_item_that_leads_others_is_told_only_with_them() {
    let told =
        Sandbox::new().with("a.md", "## 2.0\n- New formats:\n  - EPUB").run("summarize a.md");
    assert_eq!(told.text(), "2.0, New formats: EPUB\n");
}
