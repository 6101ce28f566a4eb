//! Headings, items, rows, code and meaningful type, alike in every format.

use tidings_formats::{Block, BlockKind};

use super::*;

/// Each block as `kind: text`, with `/` between cells.
fn blocks(document: &Document) -> Vec<String> {
    let show = |block: &Block| {
        let kind = match block.kind {
            BlockKind::Heading { .. } => "heading".to_owned(),
            BlockKind::Item { depth } => format!("item{depth}"),
            other => format!("{other:?}").to_lowercase(),
        };
        let cells: Vec<&str> = block.cell_ranges().map(|cell| &document.text[cell]).collect();
        let text = document.text[block.range()].trim_matches(['`', '\n']);
        format!("{kind}: {}", if cells.is_empty() { text.to_owned() } else { cells.join("/") })
    };
    document.structure.iter().map(show).collect()
}

/// Some HTML as each format that holds HTML reads it.
fn in_every_wrapper(html: &str) -> [Document; 4] {
    [
        one("a.html", format!("<main>{html}</main>")),
        one(
            "a.rss",
            format!("<rss><item><description><![CDATA[{html}]]></description></item></rss>"),
        ),
        one("a.eml", format!("Content-Type: text/html\n\n{html}")),
        one("a.json", serde_json::json!({ "content_html": html }).to_string()),
    ]
}

fn run(properties: &str, text: &str) -> String {
    format!("<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>")
}

fn paragraph(properties: &str, text: &str) -> String {
    format!("<w:p><w:pPr>{properties}</w:pPr>{}</w:p>", run("", text))
}

#[test]
fn every_format_gives_the_same_blocks() {
    let plain = "## Removed\n\n- Export\n  - XML\n\nPlan | Price\n--- | ---\nTeam | $55\n\n```\nmake\n```\n";
    let html = "<h2>Removed</h2><ul><li><p>Export</p><ul><li>XML</ul></ul><table><tr><th>Plan<th>Price\
                <tr><td>Team<td>$55</table><pre><code>make\n</code></pre>";
    let row = |mark, cells: [&str; 2]| {
        let cells = cells.map(|cell| format!("<w:tc>{}</w:tc>", paragraph("", cell)));
        format!("<w:tr>{mark}{}</w:tr>", cells.concat())
    };
    let word = [
        paragraph("<w:pStyle w:val='Heading2'/>", "Removed"),
        paragraph("<w:pStyle w:val='ListBullet'/>", "Export"),
        paragraph("<w:numPr><w:ilvl w:val='1'/><w:numId w:val='3'/></w:numPr>", "XML"),
        format!(
            "<w:tbl>{}{}</w:tbl>",
            row("<w:tblHeader/>", ["Plan", "Price"]),
            row("", ["Team", "$55"])
        ),
        paragraph("<w:pStyle w:val='SourceCode'/>", "make"),
    ];
    let others = [
        one("a.txt", plain),
        one("a.md", plain),
        one("a.eml", format!("Subject: x\n\n{plain}")),
        one("a.json", serde_json::json!({ "text": plain }).to_string()),
        one("a.docx", docx::docx(&word.concat())),
    ];
    for document in in_every_wrapper(html).into_iter().chain(others) {
        let expected = [
            "heading: Removed",
            "item1: Export",
            "item2: XML",
            "columns: Plan/Price",
            "row: Team/$55",
            "code: make",
        ];
        assert_eq!(blocks(&document), expected, "{}", document.id);
        let again = one("a.json", serde_json::to_string(&document).unwrap());
        assert_eq!((again.text, again.structure), (document.text, document.structure));
    }
}

#[test]
fn type_keeps_its_meaning_in_every_format() {
    let expected = "It killed 9 people: 10⁻⁶ of CO₂, 5 μg, 2^n, on the 3rd.";
    let html = "<style>.was { text-decoration: line-through }</style><p>It killed <del>12</del><s>3</s>\
                <span class=was>7</span><b style='TEXT-DECORATION:line-through'>4</b>9<sup><a href=#n>2</a></sup> \
                people: 10<sup>-6</sup> of CO<span style='vertical-align:sub'>2</span>, 5 \
                <font face=Symbol>m</font>g, 2<sup>n</sup>, on the 3<sup>rd</sup>.</p>";
    for document in in_every_wrapper(html) {
        assert_eq!(document.text, expected, "{}", document.id);
    }
    let (up, down) = ("<w:vertAlign w:val='superscript'/>", "<w:vertAlign w:val='subscript'/>");
    let runs = [
        ("", "It killed "),
        ("<w:dstrike/>", "12"),
        ("<w:strike w:val='0'/>", "9 people: 10"),
        (up, "-"),
        (up, "6"),
        ("", " of CO"),
        (down, "2"),
        ("", ", 5 "),
        ("<w:rFonts w:ascii='Symbol'/>", "m"),
        ("", "g, 2"),
        (up, "n"),
        ("", ", on the 3"),
        (up, "rd"),
        ("", "."),
    ];
    let body =
        format!("<w:p>{}</w:p>", runs.map(|(properties, text)| run(properties, text)).concat());
    assert_eq!(one("a.docx", docx::docx(&body)).text, expected);
    assert_eq!(one("a.md", "It is ~~12~~<s>7</s> 10<sup>6</sup>.").text, "It is 10⁶.");
}

#[test]
fn a_merged_or_struck_cell_keeps_the_others_in_their_columns() {
    let table = "<table><tr><th>Plan<th>Term<th>Price</tr><tr><td rowspan=2>Team<td>Year<td>$9</tr>\
                 <tr><td style='text-decoration:line-through'>Day</td><td>$1</tr><tr><td>Solo<td colspan=2>Free</table>";
    for document in in_every_wrapper(table) {
        assert_eq!(
            blocks(&document)[1..],
            ["row: Team/Year/$9", "row: Team//$1", "row: Solo/Free/Free"]
        );
    }
}

#[test]
fn a_table_that_lays_out_a_page_has_no_rows() {
    let html = "<table><tr><td><h2>Bridge</h2><p>It is shut.</p></td><td><p>It opens.</p></td></tr></table>";
    assert_eq!(blocks(&in_every_wrapper(html)[2]), ["heading: Bridge"]);
}
