use proptest::{prelude::*, test_runner::RngSeed};
use tidings_text::{Block, BlockKind, Corpus, Document, Language, one_line};

/// Each block that the layout shows, as `kind: text`.
fn blocks(text: &str) -> Vec<String> {
    let document = Document::new("a", text).with_layout();
    let show = |block: &Block| {
        let kind = match block.kind {
            BlockKind::Heading { level } => format!("h{level}"),
            BlockKind::Item { depth } => format!("item{depth}"),
            other => format!("{other:?}").to_lowercase(),
        };
        let cells: Vec<&str> = block.cell_ranges().map(|cell| &text[cell]).collect();
        let shown = if cells.is_empty() { one_line(&text[block.range()]) } else { cells.join("/") };
        format!("{kind}: {shown}")
    };
    document.structure.iter().map(show).collect()
}

fn analysed(text: &str) -> Corpus {
    Corpus::new(vec![Document::new("a", text).with_layout()], Language::ENGLISH).unwrap()
}

#[test]
fn a_debian_entry_has_a_heading_wrapped_items_and_a_signature() {
    let entry = "gate (2.1-3) stable; urgency=low\n\n  * Reject a null\n    Record.\n  * Patches:\n    \
                 - one\n\n -- Ana Voss <ana@example.org>  Tue, 07 Oct 2025 14:22:08 +0200\n";
    assert_eq!(
        blocks(entry)[..4],
        [
            "h2: gate (2.1-3) stable; urgency=low",
            "item1: Reject a null Record.",
            "item1: Patches:",
            "item2: one"
        ]
    );
    assert_eq!(analysed(entry).sentences().last().unwrap().text(), "one");
}

#[test]
fn versions_labels_and_underlines_head_their_lists() {
    assert_eq!(
        blocks(
            "News\n====\n\n0.4.0 (2026-03-01)\n\nRemoved\n- XML export\nFixed:\n1) a leak\n2) a hang"
        ),
        [
            "h1: News",
            "h2: 0.4.0 (2026-03-01)",
            "label: Removed",
            "item1: XML export",
            "label: Fixed:",
            "item1: a leak",
            "item1: a hang"
        ]
    );
}

#[test]
fn tables_are_parted_by_bars_tabs_or_aligned_spaces() {
    for table in [
        "| Plan | Price |\n|---|--:|\n| Solo | $10 |\n| Big team | $55 |",
        "Plan\tPrice\nSolo\t\t$10\nBig team\t$55",
        "Plan       Price\nSolo         $10\nBig team     $55",
    ] {
        assert_eq!(blocks(table), ["columns: Plan/Price", "row: Solo/$10", "row: Big team/$55"]);
    }
    assert_eq!(blocks("Name | Ann\nAge | 30"), ["row: Name/Ann", "row: Age/30"]);
}

#[test]
fn prose_has_no_blocks_however_it_is_wrapped() {
    for prose in [
        "3. November ist der Tag der Wahl.\n\nDie Lokale öffnen um acht.",
        "The bridge over the river, which was built in 1931\n- and never repaired - is shut.",
        "It is shut.  Buses divert.\nThe ferry runs.  It is free.\nAsk us.  We know.",
        "* * *\n\nFares (for adults);\nand passes (for children);",
    ] {
        assert_eq!(blocks(prose), [""; 0], "{prose}");
    }
}

#[test]
fn code_holds_no_sentence() {
    let corpus =
        analysed("Run it.\n\n```sh\nIt is. Not prose.\n\nmake\n```\n\n    $ make all\n\nDone.");
    assert_eq!(corpus.sentences().map(|s| s.text()).collect::<Vec<_>>(), ["Run it.", "Done."]);
}

#[test]
fn an_item_knows_what_it_stands_under() {
    let corpus =
        analysed("## 2.0\n### Added\n- PDF\n### Removed\n- Export\n  - XML\n\nThat is all.");
    let above = |text: &str| {
        let sentence = corpus.sentences().find(|s| s.text() == text).unwrap();
        sentence.ancestors().map(|b| &sentence.document().text[b.range()]).collect::<Vec<_>>()
    };
    assert_eq!(above("XML"), ["Export", "Removed", "2.0"]);
    assert_eq!(above("That is all."), ["Removed", "2.0"]);
}

#[test]
fn a_row_is_one_sentence_and_knows_its_columns() {
    let text =
        "Plan | Note | Price\n--|--|--\nTeam | | $55. Billed yearly.\n\na | b | c\nd | e | f";
    let corpus = analysed(text);
    let cells = |index| {
        let cells = corpus.sentences().nth(index).unwrap().cells().into_iter();
        cells.map(|c| (c.column.map(|name| &text[name]), &text[c.span])).collect::<Vec<_>>()
    };
    assert_eq!(cells(1), [(Some("Plan"), "Team"), (Some("Price"), "$55. Billed yearly.")]);
    assert_eq!(cells(2)[0], (None, "a"));
}

#[test]
fn released_json_loads_and_structure_survives_serialising() {
    let released = r#"{"id":"a","title":null,"date":null,"text":"- One"}"#;
    let document: Document = serde_json::from_str(released).unwrap();
    assert_eq!(serde_json::to_string(&document).unwrap(), released);
    let document = document.with_layout().with_author("Ana");
    let json = serde_json::to_string(&document).unwrap();
    assert!(json.ends_with(r#""structure":[{"kind":"item","depth":1,"span":[2,5]}]}"#), "{json}");
    assert_eq!(serde_json::from_str::<Document>(&json).unwrap(), document);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(14), ..Default::default() })]

    #[test]
    fn any_blocks_over_any_text_are_safe(
        text in "(- |1\\. |2\\. |\n|\n\n|  |\\||é|Ab|:|---|```|# |1.2|\t){0,40}",
        spans in prop::collection::vec((0..60_usize, 0..60_usize), 0..4),
    ) {
        let mut document = Document::new("a", text);
        let row = |&(a, b): &(usize, usize)| Block::new(BlockKind::Row, a..b).with_cells([a..a + 1, b..b]);
        document.structure = spans.iter().map(row).collect();
        let documents = vec![document.clone().with_layout(), document];
        for sentence in Corpus::new(documents, Language::ENGLISH).unwrap().sentences() {
            let text = &sentence.document().text;
            prop_assert!(sentence.ancestors().all(|block| block.span[1] <= sentence.span().start));
            prop_assert!(sentence.cells().into_iter().all(|cell| text.get(cell.span).is_some()));
        }
    }
}

#[test]
fn a_power_is_not_the_number_that_its_digits_spell() {
    assert_ne!(tidings_text::fingerprint("10⁶ trips"), tidings_text::fingerprint("106 trips"));
    assert_eq!(
        tidings_text::fingerprint("4 km² of CO₂"),
        tidings_text::fingerprint("4 km2 of CO2")
    );
}

#[test]
fn the_number_of_an_item_is_no_sentence_and_ends_no_label() {
    let corpus = analysed("Steps:\n1. Drain it\n2. Shut it");
    let found: Vec<_> = corpus.sentences().map(|s| (s.text(), s.ancestors().count())).collect();
    assert_eq!(found, [("Steps:", 0), ("Drain it", 1), ("Shut it", 1)]);
}

#[test]
fn an_entry_is_urgent_by_its_words_or_its_heading() {
    use tidings_text::Urgency;
    assert_eq!(Urgency::of("Fix CVE-2099-1", []), Urgency::Security);
    assert_eq!(Urgency::of("A leak", ["2.0", "Security"]), Urgency::Security);
    assert_eq!(Urgency::of("XML export", ["Removed"]), Urgency::Breaking);
    assert_eq!(Urgency::of("Removed a line break", ["Fixed"]), Urgency::Ordinary);
}

#[test]
fn numbered_titles_over_prose_are_headings_and_the_end_of_a_list_is_not() {
    let prose = "You may copy the work and pass it on to anyone, provided that you keep this notice with it.";
    let licence = format!("1. Source Code.\n\n{prose}\n\n2. No Warranty.\n\n{prose}");
    assert_eq!(blocks(&licence), ["h3: Source Code.", "h3: No Warranty."]);
    assert_eq!(blocks(&format!("1. Oslo\n2. Bergen\n\n{prose}")), ["item1: Oslo", "item1: Bergen"]);
}

/// The last sentence, as it is told.
fn told(text: &str) -> String {
    let stretches = analysed(text).sentences().last().unwrap().stretches();
    stretches.into_iter().map(|s| format!("{}{}", s.after, &text[s.span])).collect()
}

#[test]
fn an_entry_is_led_by_what_gives_it_its_sense() {
    assert_eq!(told("# Gate\n## [0.4.0] - 2026-03-01\n### Removed\n- XML"), "0.4.0, Removed: XML");
    assert_eq!(
        told("gate (2.1-3) stable; urgency=low\n\n  [ Ana Voss ]\n  * Patches:\n    - one"),
        "gate (2.1-3), Patches: one"
    );
    assert_eq!(told("## Moving from 1.2 to 1.3\n- Rename it"), "Moving from 1.2 to 1.3: Rename it");
    assert_eq!(told("## What's new\n- Export"), "Export");
    assert_eq!(
        told("Plan | Price | Seats\n--|--|--\nTeam | $55 | 25"),
        "Team, Price: $55, Seats: 25"
    );
    assert_eq!(told("Name | Ann\nAge | 30"), "Age: 30");
}

#[test]
fn the_same_words_under_another_version_or_column_are_another_fact() {
    let is_apart = |new: &str, old: &str| {
        let (new, old) = (analysed(new), analysed(old));
        let (new, old) = (new.sentences().last().unwrap(), old.sentences().last().unwrap());
        assert!(new.fingerprint() != old.fingerprint() || !new.is_listed_apart_from(old));
        new.is_listed_apart_from(old)
    };
    assert!(is_apart("## 1.5\n- Fix leaks", "## 1.4\n- Fix leaks"));
    assert!(is_apart("Not covered:\n- Floods", "Covered:\n- Floods"));
    assert!(is_apart("Covered:\n- Floods", "Not covered:\n- Floods"));
    assert!(!is_apart("## 1.4 (May)\n- Fix the leaks", "## 1.4\n- Fix leaks"));
    assert!(!is_apart("Today:\n- Floods shut the A5", "So far:\n- Floods shut the A5"));
    assert!(is_apart("Saturday:\n- Closed", "Sunday:\n- Closed"));
    let table = |row: &str| format!("Plan | Mail | Chat\n--|--|--\n{row}");
    assert!(is_apart(&table("Team | ✓ | ✗"), &table("Team | ✗ | ✓")));
    assert!(is_apart(&table("Team | 5 | 2"), &table("Team | 55 | 2")));
    assert!(!is_apart(&format!("# May\n{}", table("Team | 5 | 2")), &table("Team | 5 | 2")));
}
