use rand::{Rng, SeedableRng, rngs::SmallRng};
use unicode_normalization::is_nfc;

use super::*;

#[rustfmt::skip]
const SCRAPS: &[&str] = &[
    "\"", "<", ">", "&", "&#27;", "\\u001b", "\n", "\r", ",", ":", "{", "]", "\x1b[", "\u{301}", "é",
    "</", "<![CDATA[", "99999999999", "-", "\u{feff}", "\0",
];

/// Set `DAMAGE_ROUNDS` for a longer search.
#[test]
fn a_damaged_file_gives_clean_text_or_an_error_that_names_it() {
    let names = [
        "notice.txt",
        "news.csv",
        "news.jsonl",
        "page.html",
        "notes.md",
        "feed.rss",
        "reply.eml",
        "feeds.opml",
    ];
    let mut files: Vec<_> = names.map(|name| (name, sample(name).into_bytes())).into();
    files.push(("a.pdf", pdf::pdf(&[pdf::lines(10, 700, &["It is a dam-", "aged file."])])));
    files.push(("a.docx", docx::docx("<w:p><w:r><w:t>Words.</w:t></w:r></w:p>")));
    files.push((
        "a.nist",
        b"<DOC id='A19990304.1'><HEADLINE>A&QL;</HEADLINE><TEXT>B</TEXT></DOC>".into(),
    ));
    let rounds = std::env::var("DAMAGE_ROUNDS").map_or(60, |rounds| rounds.parse().unwrap());
    let mut random = SmallRng::seed_from_u64(1);
    for (name, mut bytes) in files.iter().cloned().cycle().take(rounds * files.len()) {
        for _ in 0..random.random_range(1..6) {
            let start = random.random_range(0..=bytes.len());
            let end = bytes.len().min(start + random.random_range(0..8));
            bytes.splice(start..end, SCRAPS[random.random_range(0..SCRAPS.len())].bytes());
        }
        match Input::new(name).read(&bytes, &Options::default()) {
            Ok(contents) => {
                for d in contents.documents {
                    let all =
                        [d.id, d.text, d.title.unwrap_or_default(), d.link.unwrap_or_default()]
                            .join("\n");
                    let has_control =
                        all.contains(|c: char| c.is_control() && c != '\n' && c != '\t');
                    assert!(is_nfc(&all) && !has_control, "{name}: {all:?}");
                }
            }
            Err(error) => assert_eq!(error.name(), name),
        }
    }
}
