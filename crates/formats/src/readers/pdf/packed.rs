//! Measures the streams that hold a PDF's objects and their table, which loading inflates.

use std::collections::HashSet;

use hayro_interpret::hayro_syntax::{
    Filter, Pdf,
    object::{Array, Dict, FromBytes, Name, ObjectIdentifier, Stream},
};
use memchr::memmem;

use super::sizes::{inflated_size, worst_size};
use crate::{Error, bytes::check_size, limits::MAX_BYTES};

/// An object that starts with a dictionary.
struct Found<'a> {
    id: ObjectIdentifier,
    dictionary: Dict<'a>,
    /// The file from the end of the dictionary on.
    rest: &'a [u8],
}

pub(super) fn check(bytes: &[u8]) -> Result<(), Error> {
    let (mut total, mut packed, mut trailer) = (0, Vec::new(), None);
    let (mut ciphers, mut effort) = (Vec::new(), 0);
    for at in memmem::find_iter(bytes, b"obj") {
        let Some(object) = found(bytes, at, &mut effort)? else { continue };
        if object.dictionary.contains_key(b"U") {
            ciphers.push((object.id, object.dictionary.data()));
        }
        let Found { id, dictionary, rest } = &object;
        let is_table = dictionary.contains_key(b"W");
        if dictionary.contains_key(b"Encrypt") {
            trailer = Some(dictionary.clone());
        }
        let Some(data) = rest.strip_prefix(b"stream") else { continue };
        if !is_table && !dictionary.contains_key(b"First") {
            continue;
        }
        let data = [&b"\r\n"[..], b"\n", b"\r"]
            .iter()
            .find_map(|end| data.strip_prefix(*end))
            .unwrap_or(data);
        let stated = dictionary.get::<usize>(b"Length").unwrap_or(0).min(data.len());
        let data = &data
            [..memmem::find(&data[stated..], b"endstream").map_or(data.len(), |at| stated + at)];
        let name = dictionary.get::<Name<'_>>(b"Filter");
        let list = dictionary.get::<Array<'_>>(b"Filter");
        let names: Vec<Name<'_>> =
            name.into_iter().chain(list.iter().flat_map(Array::iter)).collect();
        total += data.len() as u64;
        total += match &names[..] {
            [] if !dictionary.contains_key(b"Filter") => 0,
            [only] if only.as_str() == "FlateDecode" => {
                packed.extend((!is_table).then_some((*id, data)));
                inflated_size(data)?
            }
            // No program packs objects in another way, so it is enough to allow for the worst.
            names => worst_size(&vec![Filter::LzwDecode; names.len().max(2)], data),
        };
        check_size(total, MAX_BYTES)?;
    }
    for at in memmem::find_iter(bytes, b"trailer") {
        let found = dictionary(&bytes[at + b"trailer".len()..], &mut effort)?;
        trailer = found.map(|found| found.0).filter(|t| t.contains_key(b"Encrypt")).or(trailer);
    }
    let Some(trailer) = trailer else { return Ok(()) };
    let wanted = trailer.get_ref(b"Encrypt").map(ObjectIdentifier::from);
    check_encrypted(&packed, &trailer, ciphers.into_iter().rfind(|cipher| Some(cipher.0) == wanted))
}

fn found<'a>(bytes: &'a [u8], at: usize, effort: &mut usize) -> Result<Option<Found<'a>>, Error> {
    let before = bytes[at.saturating_sub(40)..at].rsplit(|byte| !byte.is_ascii_digit());
    let mut numbers = before.filter_map(|digits| str::from_utf8(digits).ok()?.parse::<u32>().ok());
    let (generation, number) = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0));
    let id = ObjectIdentifier::new(number, generation as i32);
    let found = dictionary(&bytes[at + b"obj".len()..], effort)?;
    Ok(found.map(|(dictionary, rest)| Found { id, dictionary, rest }))
}

/// The dictionary that `bytes` start with, and what follows it. Since dictionaries may lie in
/// each other's strings, the bytes that are gone through count as `effort`.
fn dictionary<'a>(
    bytes: &'a [u8],
    effort: &mut usize,
) -> Result<Option<(Dict<'a>, &'a [u8])>, Error> {
    let start = after_space(bytes);
    let dictionary = start.starts_with(b"<<").then(|| Dict::from_bytes(start));
    let length =
        dictionary.as_ref().map_or(0, |d| d.as_ref().map_or(start.len(), |d| d.data().len()));
    *effort += bytes.len() - start.len() + length;
    if *effort > 2 * MAX_BYTES {
        return Err(Error::malformed("PDF", "too many of its objects are damaged"));
    }
    Ok(dictionary.flatten().map(|dictionary| (dictionary, after_space(&start[length..]))))
}

/// What follows white space and comments.
fn after_space(mut bytes: &[u8]) -> &[u8] {
    loop {
        bytes = match bytes {
            [b'%', rest @ ..] => &rest[memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())..],
            [byte, rest @ ..] if byte.is_ascii_whitespace() || *byte == 0 => rest,
            _ => return bytes,
        };
    }
}

/// Has the library decipher the streams without inflating them, by loading a file that has them
/// as plain data, the same cipher and an empty page.
fn check_encrypted(
    packed: &[(ObjectIdentifier, &[u8])],
    trailer: &Dict<'_>,
    cipher: Option<(ObjectIdentifier, &[u8])>,
) -> Result<(), Error> {
    if packed.is_empty() {
        return Ok(());
    }
    let mut file = b"%PDF-1.7\n".to_vec();
    let mut add = |id: ObjectIdentifier, body: &[&[u8]]| {
        file.extend(
            format!("{} {} obj\n", id.obj_number, id.gen_number).bytes().chain(body.concat()),
        );
        file.extend(b"\nendobj\n");
    };
    for &(id, data) in packed {
        let data =
            data.strip_suffix(b"\n").map_or(data, |data| data.strip_suffix(b"\r").unwrap_or(data));
        add(
            id,
            &[format!("<</Length {}>>\nstream\n", data.len()).as_bytes(), data, b"\nendstream"],
        );
    }
    cipher.inspect(|&(id, dictionary)| add(id, &[dictionary]));
    let id = |number| ObjectIdentifier::new(number, 0);
    let root = trailer.get_ref(b"Root").map_or(id(1), ObjectIdentifier::from);
    add(root, &[b"<</Type/Catalog/Pages 8388606 0 R>>"]);
    add(id(8_388_606), &[b"<</Type/Pages/Kids[8388607 0 R]/Count 1>>"]);
    add(id(8_388_607), &[b"<</Type/Page/Parent 8388606 0 R/MediaBox[0 0 9 9]>>"]);
    file.extend(b"trailer\n".iter().chain(trailer.data()));
    // If it needs a password, so does the real file.
    let Ok(pdf) = Pdf::new(file) else { return Ok(()) };
    let (mut total, mut seen) = (0, HashSet::new());
    for &(id, data) in packed.iter().rev() {
        let stream = pdf.xref().get::<Stream<'_>>(id);
        total += match stream.filter(|_| seen.insert(id)) {
            Some(stream) => inflated_size(&stream.raw_data())?,
            None => worst_size(&[Filter::FlateDecode], data),
        };
        check_size(total, MAX_BYTES)?;
    }
    Ok(())
}
