use rand::{Rng, SeedableRng, rngs::SmallRng};
use unicode_normalization::is_nfc;

use super::*;

#[rustfmt::skip]
const SCRAPS: &[&str] = &[
    "\"", "<", ">", "&", "&#27;", "\\u001b", "\n", "\r", ",", ":", "{", "]", "\x1b[", "\u{301}", "é",
    "</", "<![CDATA[", "99999999999", "-", " ", "9", "\t", "(", "\u{feff}", "\0",
];

const MAILBOX: &str = "From a Mon Mar  4 10:00:00 2024\nFrom: Zoé <z@e.org>\nSubject: [x] Fwd: é\n\
    Content-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: text/html\n\n<ul><li>é<sup>2</sup></ul>\
    <table><tr><th>A:<th colspan=2>B<tr><td rowspan=2>1<td><s>2</s></table><pre> <code>é</pre>\n\
    --b\nContent-Type: message/rfc822\nContent-Transfer-Encoding: quoted-printable\n\nSubject: x\n\n\
    é ( http://e.org/é ) =C3=A9\n\nFrom: a@e.org\nSent: 9:14\nTo: é\n--b--\n\
    From b\nSubject: Digest\n\n1\n------------------------------\n\nFrom: é\n\n- é\n| a | b |\n| é | 1 |\n";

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
    let cells: &[&str] = &["The bridge over the", "is shut until the", "4"];
    files.push(("b.pdf", pdf::pdf(&[pdf::grid(&[cells; 4]) + "BT /F 7 Tf 3 Ts (12) Tj ET /X Do"])));
    files.push(("c.pdf", pdf::pdf(&[pdf::grid(&[&["Plan", "Price"], &["A", "4"], &["B", "5"]])])));
    files.push(("a.mbox", MAILBOX.into()));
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
                    assert_eq!(
                        d.outline().iter().filter_map(|part| part.block).count(),
                        d.structure.len()
                    );
                    let all =
                        [d.id, d.text, d.title.unwrap_or_default(), d.link.unwrap_or_default()]
                            .join("\n");
                    let has_control =
                        all.contains(|c: char| c.is_control() && c != '\n' && c != '\t');
                    assert!(is_nfc(&all) && !has_control, "{name}: {all:?}");
                }
            }
            // These are the words for a panic that a reader caught.
            Err(error) if error.to_string().contains("damaged or unusual") => panic!("{error}"),
            Err(error) => assert_eq!(error.name(), name),
        }
    }
}
