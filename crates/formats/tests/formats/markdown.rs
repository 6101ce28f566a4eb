use super::*;

#[test]
fn markup_is_left_out() {
    let document = one("notes.md", sample("notes.md"));
    assert_eq!(
        document.text,
        "The Orlen Street bridge closed on Monday after inspectors found two cracks.\n\n\
         curl example.org/status\n\nBuses use the ring road.\n\nThe café stays open.\n\nBoth are in the north pier."
    );
    assert_eq!(
        (document.title.as_deref(), &*date(&document)),
        (Some("Bridge closed"), "2024-03-04")
    );
    assert_reads_alike_however_saved("notes.md");
}

#[test]
fn front_matter_gives_the_title() {
    let document = one("a.md", "+++\ntitle = \"Shut: why\"\n+++\nIt is.");
    assert_eq!((document.title.as_deref(), &*document.text), (Some("Shut: why"), "It is."));
}

#[test]
fn a_stray_tag_or_rule_hides_nothing() {
    assert_eq!(
        one("a.md", "Set the <title> first.\n\nThen save.").text,
        "Set the <title> first.\n\nThen save."
    );
    assert_eq!(one("a.md", "---\nIt is shut.\n\n---\nIt opens.").text, "It is shut.\n\nIt opens.");
}
