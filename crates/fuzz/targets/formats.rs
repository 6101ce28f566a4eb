//! Any bytes give clean documents or a named error. The last byte chooses the format.
#![no_main]

use std::io::{Cursor, Write};

use tidings_formats::{Document, Error, Format, Input, Lines, Options};
use unicode_normalization::is_nfc;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

const NAME: &str = "input";

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [bytes @ .., choice] = data else { return };
    let mut options = Options::default();
    options.keep_going = choice & 16 != 0;
    // A seed that ends in a line feed, 10, has its format detected.
    options.format = Format::ALL.get(usize::from(choice.wrapping_add(5) & 15)).copied();
    match options.format {
        Some(Format::Pdf) if choice & 32 != 0 => read(&pdf(bytes), &options),
        None if choice & 32 != 0 => read_data_set(bytes),
        Some(Format::Docx) => read(&docx(bytes), &options),
        _ => read(bytes, &options),
    }
});

fn read(bytes: &[u8], options: &Options) {
    match Input::new(NAME).read(bytes, options) {
        Ok(contents) => {
            assert!(contents.documents.iter().all(|document| !document.text.trim().is_empty()));
            contents.documents.iter().for_each(check_document);
            for document in &contents.documents {
                let blocks = document.outline().into_iter().filter_map(|part| part.block);
                assert!(document.presplit || blocks.count() == document.structure.len());
            }
            contents.failures.iter().for_each(check_error);
        }
        Err(error) => check_error(&error),
    }
}

fn read_data_set(bytes: &[u8]) {
    for topic in Lines::new(NAME, bytes).unwrap().topics() {
        match topic {
            Ok(topic) => topic.batches.iter().flat_map(|b| &b.documents).for_each(check_document),
            Err(error) => check_error(&error),
        }
    }
}

/// An archive around the XML, since mutation would never get past a checksum.
fn docx(xml: &[u8]) -> Vec<u8> {
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for name in ["word/document.xml", "docProps/core.xml"] {
        archive.start_file(name, stored).unwrap();
        archive.write_all(xml).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// A page around the operators, since mutation would seldom keep a file whole.
fn pdf(content: &[u8]) -> Vec<u8> {
    let head = format!(
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]>>endobj\n\
         3 0 obj<</Type/Page/Contents 4 0 R>>endobj\n4 0 obj<</Length {}>>stream\n",
        content.len()
    );
    [head.as_bytes(), content, b"\nendstream endobj\ntrailer<</Root 1 0 R>>"].concat()
}

fn check_document(document: &Document) {
    let Document { id, text, title, link, date, .. } = document;
    for field in [id, text].into_iter().chain(title).chain(link) {
        assert!(is_nfc(field), "{field:?}");
        assert!(!field.contains(|c: char| c.is_control() && c != '\n' && c != '\t'), "{field:?}");
    }
    assert!(link.iter().all(|link| link.to_lowercase().starts_with("http")));
    assert_eq!(date.and_then(|date| date.to_string().parse().ok()), *date);
}

fn check_error(error: &Error) {
    assert_eq!(error.name(), NAME);
    // These are the words for a panic that a reader caught.
    assert!(!error.to_string().contains("damaged or unusual ("), "{error}");
}
