use pdf_extract::{Document as Pdf, Object, ObjectId, Stream, dictionary};

use super::*;

/// A PDF with these page contents, a font /F, and a form /X that draws itself.
pub(super) fn pdf(pages: &[String]) -> Vec<u8> {
    let mut pdf = Pdf::with_version("1.5");
    let font = dictionary! {"Type" => "Font", "Subtype" => "Type1", "BaseFont" => "Helvetica"};
    let form = pdf.add_object(Stream::new(dictionary! {"Subtype" => "Form"}, b"/X Do".to_vec()));
    let tree = pdf.new_object_id();
    let page = |content: &String| {
        let content = pdf.add_object(Stream::new(dictionary! {}, content.clone().into()));
        pdf.add_object(dictionary! {"Type" => "Page", "Parent" => tree, "Contents" => content})
            .into()
    };
    let kids: Vec<Object> = pages.iter().map(page).collect();
    let resources =
        dictionary! {"Font" => dictionary! {"F" => font}, "XObject" => dictionary! {"X" => form}};
    let node = dictionary! {
        "Type" => "Pages", "Count" => kids.len() as i64, "Kids" => kids, "Resources" => resources,
        "MediaBox" => [0, 0, 600, 800].map(Object::from).to_vec(),
    };
    pdf.objects.insert(tree, node.into());
    let root = pdf.add_object(dictionary! {"Type" => "Catalog", "Pages" => tree});
    pdf.trailer.set("Root", root);
    let mut bytes = Vec::new();
    pdf.save_to(&mut bytes).unwrap();
    bytes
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
fn a_panic_in_the_library_is_an_error() {
    let unknown_font = "BT /Missing 10 Tf (x) Tj ET".to_owned();
    assert!(
        refusal("a.pdf", pdf(&[unknown_font])).starts_with("a.pdf: not valid PDF: it is damaged")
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

/// A one-page PDF after a change to its page, whose content has the object number given.
fn changed(change: impl FnOnce(&mut Pdf, ObjectId, ObjectId)) -> Vec<u8> {
    let mut file = Pdf::load_mem(&pdf(&[lines(10, 700, &["It is shut."])])).unwrap();
    let page = file.page_iter().next().unwrap();
    let content = file.get_page_contents(page)[0];
    change(&mut file, page, content);
    let mut bytes = Vec::new();
    file.save_to(&mut bytes).unwrap();
    bytes
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn a_stream_that_is_compressed_twice_is_read_within_the_limit() {
    let twice = |text: &[u8]| {
        let filters = dictionary! {"Filter" => vec![Object::from("FlateDecode"); 2]};
        let stream = Stream::new(filters, deflate(&deflate(text)));
        changed(|file, _, content| file.set_object(content, stream))
    };
    assert_eq!(one("a.pdf", twice(lines(10, 700, &["Open."]).as_bytes())).text, "Open.");
    assert!(refusal("a.pdf", twice(&vec![b' '; 33 << 20])).contains("limit of 32 MiB"));
}

#[test]
fn a_page_of_many_streams_is_measured_whole() {
    let bytes = changed(|file, page, content| {
        file.set_object(content, Stream::new(dictionary! {}, vec![b' '; 1 << 16]));
        file.get_dictionary_mut(page).unwrap().set("Contents", vec![Object::from(content); 513]);
    });
    assert!(refusal("a.pdf", bytes).contains("limit of 32 MiB"));
}

#[test]
fn a_page_of_too_many_operators_is_refused() {
    assert!(refusal("a.pdf", pdf(&["n ".repeat(4_000_001)])).contains("limit of 4000000"));
}

#[test]
fn a_false_count_of_pages_reserves_no_memory() {
    let bytes = changed(|file, page, _| {
        let tree = file.get_dictionary(page).unwrap().get(b"Parent").unwrap().as_reference();
        let branch = file.add_object(dictionary! {"Type" => "Pages", "Count" => 1_i64 << 50});
        let kids: Vec<Object> = vec![page.into(), branch.into()];
        file.get_dictionary_mut(tree.unwrap()).unwrap().set("Kids", kids);
    });
    assert_eq!(one("a.pdf", bytes).text, "It is shut.");
}

#[test]
fn padding_around_a_file_is_ignored() {
    let bytes = [b"\r\n".to_vec(), changed(|_, _, _| {}), vec![0; 5000]].concat();
    assert_eq!(one("-", bytes).text, "It is shut.");
}
