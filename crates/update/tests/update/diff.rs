use rand::{Rng, SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use tidings_update::{
    diff::{Change, Diff, DiffStatus, Segment, diff},
    text::{Document, one_line},
};

fn compare(old: &str, new: &str) -> Diff {
    diff(&[Document::new("old", old)], &[Document::new("new", new)])
}

/// A change as its heading and its words, with `[removed]` and `{added}` ones marked.
fn line(change: &Change) -> String {
    let heading = change.latest().unwrap().heading.as_ref().map(|heading| format!("{heading}: "));
    let words = change.segments().into_iter().map(|segment| match segment {
        Segment::Kept(words) => words.to_owned(),
        Segment::Removed(words) => format!("[{words}]"),
        Segment::Added(words) => format!("{{{words}}}"),
    });
    heading.into_iter().chain(words).collect()
}

#[track_caller]
fn finds(old: &str, new: &str, expected: &[&str]) {
    assert_eq!(compare(old, new).changes().iter().map(line).collect::<Vec<_>>(), expected);
}

#[test]
fn reflow_markup_quotation_marks_and_moved_paragraphs_are_no_change() {
    finds("He said \"it's well-\nknown\". Go\non.", "He said « it’s well-known ».\n\nGo on.", &[]);
    finds("# Fees\n\n* One\n* Two", "Fees\n====\n\n1. One\n2. Two", &[]);
    finds("One. Two.\n\nThree. Four.", "Three. Four.\n\nOne. Two.", &[]);
    finds("Fees\nThey are due in May.", "# Fees\n\nThey are due in May.", &[]);
    finds("Do this:\n(1) stop, and\n(2) wait.", "Do this: (1) stop, and (2) wait.", &[]);
    finds("大桥周一\n关闭。", "大桥周一关闭。", &[]);
    assert_eq!(compare("", "").status(), DiffStatus::NothingNew);
}

#[test]
fn the_least_difference_is_a_change() {
    finds("It is now here today.", "It is nowhere today.", &["It is [now here]{nowhere} today."]);
    finds("Tell us about it.", "Tell US about it.", &["Tell [us]{US} about it."]);
    finds("It fell by 1.5 points.", "It fell by 15 points.", &["It fell by [1.5]{15} points."]);
    finds("It is -4 at noon.", "It is 4 at noon.", &["It is [-]4 at noon."]);
    finds("We do not sell it.", "We do sell it.", &["We do [not] sell it."]);
    finds("Eat, children.", "Eat children.", &["Eat[,] children."]);
    assert_eq!(compare("Cut 5' of it.", "Cut 5\" of it.").changes().len(), 1);
    finds("3. November ist Wahl.", "4. November ist Wahl.", &["[3]{4}. November ist Wahl."]);
    finds("Backups\n\n✓", "Backups\n\n✗", &["[✓]{✗}"]);
    assert_eq!(compare("```\nif a:\n  b\nc\n```", "```\nif a:\n  b\n  c\n```").changes().len(), 1);
}

#[test]
fn a_row_is_shown_under_its_columns_and_an_item_under_its_heading() {
    let table = |price| format!("Plan | Price\n--|--\nSolo | $10\nTeam | {price}");
    finds(&table("$40"), &table("$55"), &["Plan | Price: Team | [$40]{$55}"]);
    let old = "## 1.4\n### Added\n- Dark theme";
    let new = format!("## 1.5\n### Removed\n- Dark theme\n{old}");
    finds(old, &new, &["{1.5}", "1.5: {Removed}", "1.5 › Removed: {Dark theme}"]);
    finds("## Unreleased\n- One\n- Two", "## 1.5\n- One\n- Two", &["[Unreleased]{1.5}"]);
}

#[test]
fn a_move_that_changes_the_sense_is_a_change() {
    finds(
        "# Kept\n- Linux\n- BSD\n# Dropped\n- DOS",
        "# Kept\n- Linux\n# Dropped\n- BSD\n- DOS",
        &["Kept: [BSD]", "Dropped: {BSD}"],
    );
    let plans = |solo, team| {
        format!("Solo is for one. It costs {solo}.\n\nTeam is for ten. It costs {team}.")
    };
    finds(&plans(5, 9), &plans(9, 5), &["It costs [5]{9}.", "It costs [9]{5}."]);
}

#[test]
fn the_headings_of_two_releases_are_one_only_if_their_items_are() {
    let old = "# 1.2.0 - 2026-01-05\n\n- Fix a crash.";
    let renamed = ["[1.2.0]{1.2.1} - 2026-01-05"];
    finds(old, "# 1.2.1 - 2026-01-05\n\n- Fix a crash.", &renamed);
    let other = compare(old, "# 1.2.1 - 2026-01-05\n\n- Support proxies.");
    assert_eq!(other.changes().len(), 4);
}

#[test]
fn a_reference_stays_with_its_sentence() {
    finds("- Stop.", "- Stop.\n- Fix a crash. (#12)", &["{Fix a crash. (#12)}"]);
}

#[test]
fn one_more_copy_of_a_sentence_is_one_change() {
    finds(&"It is so. ".repeat(500), &"It is so. ".repeat(501), &["{It is so.}"]);
}

#[test]
fn documents_are_paired_by_the_ends_of_their_paths() {
    let set = |all: [(&str, &str); 3]| all.map(|(id, text)| Document::new(id, text));
    let old =
        set([("v1/a/fee.md", "It is $5."), ("v1/b/fee.md", "It is $9."), ("v1/x.md", "Same.")]);
    let new =
        set([("v2/a/fee.txt", "It is $9."), ("v2/b/fee.txt", "It is $5."), ("v2/y.md", "Same.")]);
    let found = diff(&old, &new);
    let places: Vec<_> = found.changes().iter().map(|c| (c.document(), line(c))).collect();
    assert_eq!(
        places,
        [("v2/a/fee.txt", "It is [$5]{$9}.".into()), ("v2/b/fee.txt", "It is [$9]{$5}.".into())]
    );
}

#[test]
fn a_title_is_compared_with_a_title_or_a_first_line() {
    let titled = |title| [Document::new("a", "It is so.").with_title(title)];
    assert_eq!(line(&diff(&titled("Fees"), &titled("New fees")).changes()[0]), "[Fees]{New fees}");
    assert_eq!(diff(&titled("Fees"), &[Document::new("a", "Fees\n\nIt is so.")]).changes(), []);
}

#[test]
fn a_budget_keeps_what_matters_most_in_its_order() {
    let old = "We reply quickly to mail. The fee is $40 a year.\n\n## 1.0\n- Start";
    let new = "We reply promptly to mail. The fee is $55 a year.\n\n## 1.0\n- Start\n- Icons\n- Fix CVE-2099-1";
    let kept = compare(old, new).within(2, |_| 1);
    let lines: Vec<_> = kept.changes().iter().map(line).collect();
    assert_eq!(lines, ["The fee is [$40]{$55} a year.", "1.0: {Fix CVE-2099-1}"]);
    assert_eq!(kept.left_out(), 2);
    assert_eq!(compare(old, new).within(1, str::len).status(), DiffStatus::NothingFits);
}

/// Paragraphs of sentences, each with whether it is a list item.
type Draft = Vec<(bool, Vec<String>)>;

fn sentence(random: &mut SmallRng) -> String {
    let word = |random: &mut SmallRng| match random.random_range(0..20) {
        0 => format!("\"w{}\"", random.random_range(0..9999)),
        1 => random.random_range(1..9999).to_string(),
        2..6 => {
            (*["the", "of", "well-known", "isn't", "Paris", "and,"].choose(random).unwrap()).into()
        }
        _ => (0..random.random_range(5..9)).map(|_| random.random_range('a'..='z')).collect(),
    };
    let words: Vec<String> = (0..random.random_range(6..16)).map(|_| word(random)).collect();
    format!("The {} end{}.", words.join(" "), random.random_range(0..u32::MAX))
}

fn typeset(draft: &Draft, random: &mut SmallRng) -> String {
    let (width, curly, bullet) =
        (random.random_range(20..200), random.random(), *["- ", "* "].choose(random).unwrap());
    let mut text = String::new();
    for (is_item, sentences) in draft {
        let (mut column, margin) = (0, if *is_item { "\n  " } else { "\n" });
        text += if *is_item { bullet } else { "" };
        for word in sentences.iter().flat_map(|sentence| sentence.split(' ')) {
            let is_full = column > 0 && column + word.len() > width;
            text += if is_full {
                margin
            } else if column > 0 {
                " "
            } else {
                ""
            };
            column = if is_full { 0 } else { column } + word.len() + 1;
            text += &if curly {
                word.replacen('"', "“", 1).replace('"', "”").replace('\'', "’")
            } else {
                word.into()
            };
        }
        text += "\n\n";
    }
    text
}

#[test]
fn exactly_the_edits_are_found_in_a_rewrapped_and_reordered_document() {
    for seed in 0..400 {
        let random = &mut SmallRng::seed_from_u64(seed);
        let paragraph = |random: &mut SmallRng| {
            (
                random.random_bool(0.3),
                (0..random.random_range(1..5)).map(|_| sentence(random)).collect(),
            )
        };
        let old: Draft = (0..random.random_range(1..12)).map(|_| paragraph(random)).collect();
        let (mut new, mut edits) = (old.clone(), Vec::new());
        for (_, sentences) in &mut new {
            let at = random.random_range(0..sentences.len());
            match random.random_range(0..6) {
                0 => edits.push((Some(sentences.remove(at)), None)),
                1 => {
                    sentences.insert(at, sentence(random));
                    edits.push((None, Some(sentences[at].clone())));
                }
                2 => {
                    let edited =
                        sentences[at].replace(" end", [" not end", " fin"].choose(random).unwrap());
                    edits.push((
                        Some(std::mem::replace(&mut sentences[at], edited.clone())),
                        Some(edited),
                    ));
                }
                _ => {}
            }
        }
        for _ in 0..random.random_range(0..4) {
            let moved = new.remove(random.random_range(0..new.len()));
            new.insert(random.random_range(0..=new.len()), moved);
        }
        new.retain(|(_, sentences)| !sentences.is_empty());

        let texts = [typeset(&old, random), typeset(&new, random)];
        let found = compare(&texts[0], &texts[1]);
        let sides = |change: &Change| {
            let [before, after] =
                [(change.before(), &texts[0]), (change.after(), &texts[1])].map(|(side, text)| {
                    let side = side?;
                    assert_eq!(one_line(&text[side.span[0]..side.span[1]]), side.text);
                    Some(side.text.replace(['“', '”'], "\"").replace('’', "'"))
                });
            (before, after)
        };
        let mut found: Vec<_> = found.changes().iter().map(sides).collect();
        found.sort();
        edits.sort();
        assert_eq!(found, edits, "seed {seed}:\n{}=====\n{}", texts[0], texts[1]);
    }
}

#[test]
fn any_two_texts_compare_and_a_word_that_only_one_has_is_shown() {
    #[rustfmt::skip]
    const SCRAPS: &[&str] = &[
        "- ", "1. ", "2. ", "\n", "\n\n", "  ", " ", "|", "é", "Ab", ". ", ":", "---", "```", "# ", "\"", "桥", "。", "\t",
    ];
    let random = &mut SmallRng::seed_from_u64(1);
    for _ in 0..3000 {
        let mut scraps: Vec<&str> =
            (0..random.random_range(0..30)).map(|_| *SCRAPS.choose(random).unwrap()).collect();
        let old = scraps.concat();
        scraps.insert(random.random_range(0..=scraps.len()), SCRAPS.choose(random).unwrap());
        scraps.insert(random.random_range(0..=scraps.len()), "novel");
        let new = scraps.concat();
        // The word after a fence names the language of the code, and is markup.
        let is_markup =
            new.lines().any(|line| line.trim_start().starts_with("```") && line.contains("novel"));
        assert!(
            is_markup || compare(&old, &new).changes().iter().any(|c| line(c).contains("novel")),
            "{old:?} {new:?}"
        );
    }
}
