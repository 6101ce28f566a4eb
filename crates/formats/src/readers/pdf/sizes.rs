//! Measures what reading a PDF's pages would take, since the library has no limits.

use std::{
    collections::{HashMap, HashSet},
    io::{self, Read},
    rc::Rc,
};

use flate2::bufread::DeflateDecoder;
use hayro_interpret::hayro_syntax::{
    Filter, Pdf,
    content::{TypedIter, ops::TypedInstruction},
    object::{Array, Dict, MaybeRef, Name, Object, ObjectIdentifier, Stream},
    page::Resources,
};

use crate::{
    Error, ErrorKind,
    bytes::{check_count, check_size},
    limits::{MAX_BYTES, MAX_FORM_DEPTH, MAX_PAGE_BYTES, MAX_PAGE_TOKENS},
};

/// What it costs to start drawing a form, counted in bytes of content.
const FORM_COST: u64 = 500;
/// The most characters that one operator shows, each of which takes up to a kilobyte. The
/// standard allows a third as many.
const LONGEST_STRING: usize = 100_000;

/// Refuses a file whose pages, with their fonts and forms, would inflate or draw too much.
pub(super) fn check(pdf: &Pdf) -> Result<(), Error> {
    let mut sizes = Sizes::default();
    for page in pdf.pages().iter() {
        let one = page.raw().get::<Stream<'_>>(b"Contents");
        let several = page.raw().get::<Array<'_>>(b"Contents");
        let mut streams = one.into_iter().chain(several.iter().flat_map(Array::filter_iter));
        streams.try_fold(0, |sum, stream| {
            let sum = sum + decoded_size(&stream)?;
            check_size(sum, MAX_PAGE_BYTES).map(|()| sum)
        })?;
        sizes.resources(pdf, page.resources())?;
        let content = Content::new(page.page_stream().unwrap_or_default())?;
        sizes.draw(&content, page.resources(), 0)?;
    }
    Ok(())
}

/// A page's or a form's size, and the names of the forms and images that it draws.
struct Content {
    size: u64,
    drawn: Vec<Vec<u8>>,
}

impl Content {
    fn new(bytes: &[u8]) -> Result<Self, Error> {
        let mut content = Self { size: bytes.len() as u64, drawn: Vec::new() };
        if bytes.len() <= LONGEST_STRING && memchr::memmem::find(bytes, b"Do").is_none() {
            return Ok(content);
        }
        let (mut operators, mut count, mut saved) = (TypedIter::new(bytes), 0, 0_usize);
        while let Some(operator) = operators.next() {
            let mut shown = 0;
            match operator {
                TypedInstruction::XObject(draw) => content.drawn.push(draw.0.to_vec()),
                TypedInstruction::SaveState(_) => saved += 1,
                TypedInstruction::RestoreState(_) => saved = saved.saturating_sub(1),
                TypedInstruction::ShowText(show) => shown = show.0.as_bytes().len(),
                TypedInstruction::NextLineAndShowText(show) => shown = show.0.as_bytes().len(),
                TypedInstruction::ShowTextWithParameters(show) => shown = show.2.as_bytes().len(),
                TypedInstruction::ShowTexts(show) => shown = show.0.data().len(),
                _ => {}
            }
            count += 1 + shown;
            check_count(shown, "characters in one string", LONGEST_STRING)?;
            check_count(saved, "saved states", LONGEST_STRING / 10)?;
            check_count(count, "operators and characters on one page", MAX_PAGE_TOKENS)?;
        }
        Ok(content)
    }
}

#[derive(Default)]
struct Sizes {
    total: u64,
    /// The objects that are measured, and whether only as images, which are never inflated.
    seen: HashSet<(ObjectIdentifier, bool)>,
    forms: HashMap<ObjectIdentifier, Rc<Content>>,
}

impl Sizes {
    fn add(&mut self, bytes: u64) -> Result<(), Error> {
        self.total += bytes;
        check_size(self.total, MAX_BYTES)
    }

    /// Measures every stream that a page's fonts, colours and forms lead to.
    fn resources<'a>(&mut self, pdf: &'a Pdf, resources: &Resources<'a>) -> Result<(), Error> {
        let Resources { ext_g_states, fonts, color_spaces, x_objects, patterns, shadings, .. } =
            resources;
        let own = [ext_g_states, fonts, color_spaces, patterns, shadings].map(|dict| (dict, false));
        // Each with whether it is an image or a list of them, if it says so.
        let mut pending: Vec<(MaybeRef<Object<'a>>, bool)> = Vec::new();
        for (dict, are_drawn) in own.into_iter().chain([(x_objects, true)]) {
            pending.extend(dict.entries().map(|(_, value)| (value, are_drawn)));
        }
        while let Some((value, is_drawn)) = pending.pop() {
            let object = match value {
                MaybeRef::NotRef(object) => Some(object),
                MaybeRef::Ref(id) if self.seen.insert((id.into(), is_drawn)) => {
                    pdf.xref().get(id.into())
                }
                MaybeRef::Ref(_) => None,
            };
            let (dict, lists_drawn) = match object {
                Some(Object::Array(items)) => {
                    pending.extend(items.raw_iter().map(|item| (item, false)));
                    continue;
                }
                Some(Object::Stream(stream)) => {
                    if !(is_drawn && has_subtype(stream.dict(), "Image")) {
                        self.add(decoded_size(&stream)?)?;
                    }
                    (stream.dict().clone(), false)
                }
                Some(Object::Dict(dict)) => (dict, is_drawn),
                _ => continue,
            };
            for (key, value) in dict.entries() {
                let is_mask =
                    matches!(key.as_str(), "SMask" | "Mask") && has_subtype(&dict, "Image");
                // These lead to what programs keep for themselves, or back up to the whole file.
                if lists_drawn
                    || !matches!(key.as_str(), "PieceInfo" | "Metadata" | "Parent" | "Properties")
                {
                    pending.push((value, lists_drawn || is_mask || key.as_str() == "XObject"));
                }
            }
        }
        Ok(())
    }

    /// Counts each form as often as it is drawn.
    fn draw(
        &mut self,
        content: &Content,
        resources: &Resources<'_>,
        depth: usize,
    ) -> Result<(), Error> {
        if depth > MAX_FORM_DEPTH {
            return Err(ErrorKind::TooDeep { limit: MAX_FORM_DEPTH }.into());
        }
        self.add(content.size + FORM_COST)?;
        for name in &content.drawn {
            let form = resources.get_x_object(&Name::new_unescaped(name));
            let Some(form) = form.filter(|form| has_subtype(form.dict(), "Form")) else { continue };
            let inner = match self.forms.get(&form.obj_id()) {
                Some(known) => known.clone(),
                None => Rc::new(Content::new(&form.decoded_data().unwrap_or_default())?),
            };
            self.forms.insert(form.obj_id(), inner.clone());
            let own = form.dict().get::<Dict<'_>>(b"Resources").map(Resources::new);
            self.draw(&inner, own.as_ref().unwrap_or(resources), depth + 1)?;
        }
        Ok(())
    }
}

fn has_subtype(dict: &Dict<'_>, subtype: &str) -> bool {
    dict.get::<Name<'_>>(b"Subtype").is_some_and(|name| name.as_str() == subtype)
}

/// The size after all filters, or a refusal past the limit.
fn decoded_size(stream: &Stream<'_>) -> Result<u64, Error> {
    let (filters, data) = (stream.filters(), stream.raw_data());
    if filters[..] == [Filter::FlateDecode] {
        return inflated_size(&data);
    }
    check_size(worst_size(&filters, &data), MAX_BYTES)?;
    let size = stream.decoded_data().map_or(0, |decoded| decoded.len() as u64);
    check_size(size, MAX_PAGE_BYTES).map(|()| size)
}

/// The most bytes that these filters can make of the data.
pub(super) fn worst_size(filters: &[Filter], data: &[u8]) -> u64 {
    let mut sizes = filters.iter().enumerate().map(|(index, filter)| match filter {
        Filter::FlateDecode => 1032,
        Filter::LzwDecode => 2731,
        Filter::RunLengthDecode => 64,
        // One "z" stands for four zeros.
        Filter::Ascii85Decode
            if index > 0 || memchr::memchr_iter(b'z', data).count() * 15 > data.len() =>
        {
            4
        }
        _ => 1,
    });
    sizes.try_fold(data.len() as u64, u64::checked_mul).unwrap_or(u64::MAX / 2)
}

/// The bytes that come out before the end or a fault, or a refusal past the limit.
pub(super) fn inflated_size(data: &[u8]) -> Result<u64, Error> {
    /// A stored block of 32 KiB of zeros. The library reads a reference to before the start so.
    const ZEROS: [u8; 5] = [0, 0, 0x80, 0xff, 0x7f];
    let has_header = matches!(data, &[a, b, ..] if a & 0x0f == 8 && u16::from_be_bytes([a, b]) % 31 == 0 && b & 0x20 == 0);
    let window = io::BufReader::new(ZEROS.chain(io::repeat(0).take(1 << 15)));
    let body = window.chain(&data[if has_header { 2 } else { 0 }..]);
    let mut inflated = DeflateDecoder::new(body).take((MAX_PAGE_BYTES + (1 << 16)) as u64);
    // The library keeps what precedes a fault, so that counts too.
    let _ = io::copy(&mut inflated, &mut io::sink());
    let size = inflated.get_ref().total_out().saturating_sub(1 << 15);
    check_size(size, MAX_PAGE_BYTES).map(|()| size)
}
