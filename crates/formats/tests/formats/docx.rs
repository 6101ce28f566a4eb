use super::*;

pub(super) fn docx(body: &str) -> Vec<u8> {
    let core =
        "<cp:p><dc:title>Template</dc:title><t:created>2024-03-04T09:00:00Z</t:created></cp:p>";
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let body = format!("<w:document><w:body>{body}</w:body></w:document>");
    for (name, xml) in [("word/document.xml", &*body), ("docProps/core.xml", core)] {
        archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn the_body_is_read_with_changes_accepted() {
    let bytes = docx(
        r#"<w:p><w:pPr><w:pStyle w:val="Title"/></w:pPr><w:r><w:t>Bridge closed</w:t></w:r></w:p>
        <w:p><w:pPr><w:pStyle w:val="TOC1"/></w:pPr><w:r><w:t>Repairs 2</w:t></w:r></w:p>
        <w:p><w:r><w:t>Re</w:t></w:r><w:r><w:t>pairs &amp; tests take</w:t><w:tab/></w:r>
        <w:del><w:r><w:delText>two</w:delText></w:r></w:del><w:ins><w:r><w:t>six weeks.</w:t></w:r></w:ins>
        <w:r><w:instrText>PAGE</w:instrText></w:r></w:p><w:p/>
        <w:tbl><w:tr><w:tc><w:p><w:r><w:t>A cell.</w:t></w:r></w:p></w:tc></w:tr></w:tbl>"#,
    );
    let expected = Document::new("-", "Repairs & tests take six weeks.\n\nA cell.")
        .with_title("Bridge closed")
        .with_date("2024-03-04T09:00:00Z".parse().unwrap());
    assert_eq!(one("-", bytes), expected);
}

#[test]
fn other_files_named_docx_are_refused() {
    assert!(refusal("a.docx", "Plain words.").starts_with("a.docx: not valid DOCX"));
    assert!(refusal("a.docx", b"\xd0\xcf\x11\xe0\0\0").contains("old format"));
}

#[test]
fn hidden_text_and_former_styles_are_left_out() {
    let bytes = docx(
        r#"<w:p><w:pPr><w:pPrChange><w:pPr><w:pStyle w:val="TOC1"/></w:pPr></w:pPrChange></w:pPr>
        <w:r><w:rPr><w:vanish/></w:rPr><w:t>Check this. </w:t></w:r><w:r><w:t>It is </w:t></w:r>
        <w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t>shut.</w:t></w:r></w:p>"#,
    );
    assert_eq!(one("a.docx", bytes).text, "It is shut.");
}
