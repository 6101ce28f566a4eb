use super::*;

fn stream(entries: &str, data: &[u8]) -> Vec<u8> {
    [format!("<<{entries}/Length {}>>\nstream\n", data.len()).as_bytes(), data, b"\nendstream"]
        .concat()
}

/// A PDF with a page for each value of `/Contents`, and `more` objects from number 3 on. Its font
/// /F is Helvetica unless `font` says otherwise, and its form /X is object 3.
fn file(contents: &[String], font: &str, more: &[Vec<u8>]) -> Vec<u8> {
    let font = if font.is_empty() { "/Subtype/Type1/BaseFont/Helvetica" } else { font };
    let kids: String =
        (0..contents.len()).map(|n| format!("{} 0 R ", 3 + more.len() + n)).collect();
    let resources = format!("/Resources<</Font<</F<</Type/Font{font}>>>>/XObject<</X 3 0 R>>>>");
    let mut objects = vec![b"<</Type/Catalog/Pages 2 0 R>>".to_vec()];
    objects.push(format!("<</Type/Pages/Kids[{kids}]/MediaBox[0 0 600 800]{resources}>>").into());
    objects.extend_from_slice(more);
    objects.extend(
        contents.iter().map(|c| format!("<</Type/Page/Parent 2 0 R/Contents {c}>>").into()),
    );
    let mut bytes = b"%PDF-1.5\n".to_vec();
    let mut table = format!("xref\n0 {}\n0000000000 65535 f \n", objects.len() + 1);
    for (object, number) in objects.iter().zip(1..) {
        table += &format!("{:010} 00000 n \n", bytes.len());
        bytes.extend([format!("{number} 0 obj\n").as_bytes(), object, b"\nendobj\n"].concat());
    }
    table += &format!(
        "trailer<</Size {}/Root 1 0 R>>\nstartxref\n{}\n%%EOF",
        objects.len() + 1,
        bytes.len()
    );
    [bytes, table.into()].concat()
}

fn form(content: &str) -> Vec<u8> {
    stream("/Subtype/Form/BBox[0 0 9 9]", content.as_bytes())
}

/// A PDF with these page contents, and a form /X that draws itself.
pub(super) fn pdf(pages: &[String]) -> Vec<u8> {
    let streams =
        [form("/X Do")].into_iter().chain(pages.iter().map(|page| stream("", page.as_bytes())));
    let contents: Vec<String> = (0..pages.len()).map(|n| format!("{} 0 R", 4 + n)).collect();
    file(&contents, "", &streams.collect::<Vec<_>>())
}

/// A one-page PDF whose content is object 3.
fn page(font: &str, objects: &[Vec<u8>]) -> Vec<u8> {
    file(&["3 0 R".into()], font, objects)
}

/// Rows of cells, drawn row by row in columns 200 points apart.
pub(super) fn grid(rows: &[&[&str]]) -> String {
    let cell = |y: usize, x: usize, text| {
        format!("BT /F 10 Tf {} {} Td ({text}) Tj ET ", 20 + 200 * x, 700 - 12 * y)
    };
    let rows = rows.iter().enumerate();
    rows.flat_map(|(y, row)| row.iter().enumerate().map(move |(x, text)| cell(y, x, text)))
        .collect()
}

/// Lines of one size, the first just under height `y`.
pub(super) fn lines(size: u32, y: u32, lines: &[&str]) -> String {
    let shown: String = lines.iter().map(|line| format!("({line}) ' ")).collect();
    format!("BT /F {size} Tf {} TL 70 {y} Td {shown}ET ", size + 2)
}

#[test]
fn paragraphs_run_on_without_headers_page_numbers_and_hyphens() {
    let frame =
        |n: &str| lines(10, 780, &[&format!("Highways report, sheet {n}")]) + &lines(10, 40, &[n]);
    let first = frame("1")
        + &lines(20, 730, &["Bridge closed"])
        + &lines(
            10,
            690,
            &["The load-bearing piers were found by the inspec-", "tors to be cracked."],
        )
        + &lines(
            10,
            650,
            &[
                "Engineers from the county will replace both load-",
                "bearing piers, which will take until the end of",
            ],
        );
    let second = frame("2") + &lines(10, 730, &["May at the earliest."]);
    let document = one("-", pdf(&[first, second]));
    assert_eq!(document.title.as_deref(), Some("Bridge closed"));
    assert_eq!(
        document.text,
        "The load-bearing piers were found by the inspectors to be cracked.\n\n\
         Engineers from the county will replace both load-bearing piers, which will take until \
         the end of May at the earliest."
    );
}

#[test]
fn a_scan_says_that_it_has_no_text() {
    assert!(
        refusal("scan.pdf", pdf(&["0 0 9 9 re f".into()]))
            .starts_with("scan.pdf: this PDF has no text")
    );
}

#[test]
fn a_form_that_draws_itself_is_refused() {
    assert!(refusal("a.pdf", pdf(&["/X Do".into()])).contains("limit of 32 levels"));
}

#[test]
fn body_lines_that_differ_only_in_a_number_are_no_header() {
    let page = |n, rest: [&str; 3]| {
        let first = format!("On day {n} the council voted to close the");
        lines(10, 780, &["Minutes"]) + &lines(10, 740, &[&first, rest[0], rest[1], rest[2]])
    };
    let pages = [page(1, ["bridge", "and", "quay."]), page(2, ["road", "or", "path."])];
    let text = one("a.pdf", pdf(&pages)).text;
    assert!(text.starts_with("On day 1") && text.contains("On day 2"), "{text}");
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn a_stream_is_read_within_the_limit_however_it_is_packed_or_labelled() {
    let twice = |text: &[u8]| stream("/Filter[/FlateDecode/FlateDecode]", &deflate(&deflate(text)));
    assert_eq!(
        one("a.pdf", page("", &[twice(lines(10, 700, &["Open."]).as_bytes())])).text,
        "Open."
    );
    let (huge, words) = (vec![b' '; 33 << 20], stream("", lines(10, 700, &["Open."]).as_bytes()));
    let packed = |entries: &str| stream(&format!("{entries}/Filter/FlateDecode"), &deflate(&huge));
    let mapped = "/Subtype/Type1/BaseFont/Helvetica/ToUnicode 4 0 R";
    for bytes in [
        page("", &[twice(&huge)]),
        page("", &[stream("/Filter/LZWDecode", &huge[..1 << 20])]),
        page("", &[words.clone(), packed("/Type/ObjStm/N 1/First 4")]),
        page(mapped, &[words.clone(), packed("/Subtype/Image")]),
        file(&[format!("[{}]", "3 0 R ".repeat(513))], "", &[stream("", &huge[..1 << 16])]),
    ] {
        assert!(refusal("a.pdf", bytes).contains("larger than the limit"));
    }
    assert_eq!(
        one("a.pdf", file(&["4 0 R".into()], "", &[packed("/Subtype/Image"), words])).text,
        "Open."
    );
}

#[test]
fn a_page_that_draws_too_much_is_refused() {
    assert!(refusal("a.pdf", pdf(&["n ".repeat(4_000_001)])).contains("limit of 4000000"));
    assert!(
        refusal("a.pdf", pdf(&[lines(10, 700, &[&"a".repeat(100_001)])])).contains("one string")
    );
    let often = [form(&" ".repeat(1 << 20)), stream("", "/X Do ".repeat(600).as_bytes())];
    assert!(refusal("a.pdf", file(&["4 0 R".into()], "", &often)).contains("limit of 512 MiB"));
}

#[test]
fn a_character_map_of_any_range_takes_no_memory() {
    let map = b"begincmap 1 beginbfrange <00000000> <7FFFFFFF> <0000> endbfrange endcmap";
    let objects = [stream("", lines(10, 700, &["Open."]).as_bytes()), stream("", map)];
    assert_eq!(
        one("a.pdf", page("/Subtype/Type1/BaseFont/Helvetica/ToUnicode 4 0 R", &objects)).text,
        "Open."
    );
}

#[test]
fn a_predefined_chinese_character_map_is_read() {
    let font = "/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[<</Type/Font\
                /Subtype/CIDFontType0/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>>>]";
    let content = stream("", b"BT /F 10 Tf 70 700 Td <59276865517395ED> Tj ET");
    assert_eq!(one("a.pdf", page(font, &[content])).text, "大桥关闭");
}

#[test]
fn columns_drawn_row_by_row_are_read_one_after_another() {
    let content = grid(&[
        &["The bridge over the", "to the engineers who", "the end of May at"],
        &["river is shut because of", "say that it will", "the very earliest, or"],
        &["cracks that were shown", "stay that way until", "even into the summer."],
    ]);
    assert!(one("a.pdf", pdf(&[content])).text.contains(
        "shown to the engineers who say that it will stay that way until the end of May at the very"
    ));
}

#[test]
fn a_table_is_read_row_by_row() {
    let content = grid(&[
        &["Plan", "Price"],
        &["Solo, for one person", "$10 each month"],
        &["Team, for ten people", "$55 each month"],
    ]);
    let document = one("a.pdf", pdf(&[content]));
    assert_eq!(
        document.text,
        "Plan | Price\nSolo, for one person | $10 each month\nTeam, for ten people | $55 each month"
    );
    assert_eq!(document.structure[0].kind, tidings_formats::BlockKind::Columns);
}

#[test]
fn a_raised_figure_stays_raised_and_outlined_text_is_read_once() {
    let content =
        "BT /F 10 Tf 2 Tr 70 700 Td (It is 10) Tj /F 7 Tf 4 Ts (6) Tj /F 10 Tf 0 Ts ( now.) Tj ET";
    assert_eq!(one("a.pdf", pdf(&[content.into()])).text, "It is 10⁶ now.");
}

#[test]
fn padding_around_a_file_is_ignored() {
    let bytes =
        [b"\r\n".to_vec(), pdf(&[lines(10, 700, &["It is shut."])]), vec![0; 5000]].concat();
    assert_eq!(one("-", bytes).text, "It is shut.");
}
