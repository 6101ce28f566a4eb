//! The readers, through the public API. Each module needs only its own format's feature.

#[cfg(feature = "csv")]
mod csv;
#[cfg(feature = "full")]
mod damage;
mod data_set;
mod dates;
mod disk;
#[cfg(feature = "docx")]
mod docx;
#[cfg(feature = "feed")]
mod feed;
#[cfg(feature = "html")]
mod html;
mod json;
#[cfg(feature = "full")]
mod limits;
#[cfg(feature = "mail")]
mod mail;
#[cfg(feature = "markdown")]
mod markdown;
#[cfg(feature = "nist")]
mod nist;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "full")]
mod structure;
mod text;

use std::{fs, io::Write, path::Path};

use tidings_formats::{Document, Input, Options};

fn read_with(name: &str, bytes: impl AsRef<[u8]>, options: &Options) -> Vec<Document> {
    Input::new(name).read(bytes.as_ref(), options).unwrap().documents
}

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Vec<Document> {
    read_with(name, bytes, &Options::default())
}

fn one(name: &str, bytes: impl AsRef<[u8]>) -> Document {
    let [document] = read(name, bytes).try_into().unwrap();
    document
}

fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> String {
    Input::new(name).read(bytes.as_ref(), &Options::default()).unwrap_err().to_string()
}

fn options(set: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    set(&mut options);
    options
}

fn texts(documents: &[Document]) -> Vec<&str> {
    documents.iter().map(|document| &*document.text).collect()
}

fn date(document: &Document) -> String {
    document.date.map(|date| date.to_string()).unwrap_or_default()
}

fn sample(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/samples");
    fs::read_to_string(folder.join(name)).unwrap()
}

fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// Checks that a sample reads alike however it was saved, and with no name to tell its format.
fn assert_reads_alike_however_saved(name: &str) {
    let text = sample(name);
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let labels = ["UTF-8\"", "utf-8\"", "utf-8\n"];
    let relabelled =
        labels.iter().fold(text.clone(), |t, l| t.replace(l, &format!("cp1252{}", &l[5..])));
    let saved: [(&str, Vec<u8>); 6] = [
        ("BOM", format!("\u{feff}{text}").into()),
        ("UTF-16", utf16),
        ("Windows-1252", encoding_rs::WINDOWS_1252.encode(&relabelled).0.into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("decomposed", text.replace('é', "e\u{301}").into()),
        ("gzip", gzip(&text)),
    ];
    let expected = read(name, &text);
    assert!(!expected.is_empty());
    for (how, bytes) in saved {
        assert_eq!(read(name, &bytes), expected, "{how}");
        assert_eq!(texts(&read("-", &bytes)), texts(&expected), "{how}, unnamed");
    }
}
