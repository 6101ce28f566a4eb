//! Makes a PDF's streams safe for pdf-extract, which reads images as if they were
//! text, panics on some colour spaces, and skips two of the operators that show text.

use std::collections::HashMap;

use pdf_extract::{
    Dictionary, Document as Pdf, Object, ObjectId, Stream,
    content::{Content, Operation},
};

use crate::{
    Error, ErrorKind,
    bytes::check_size,
    limits::{MAX_BYTES, MAX_FORM_DEPTH, MAX_PAGE_BYTES, MAX_PAGE_TOKENS},
};

/// Rewrites each page, and each form that it draws, to the operators that place text.
pub(super) fn keep_only_text(pdf: &mut Pdf) -> Result<(), Error> {
    let mut forms = Forms::default();
    let (mut pages, mut total) = (Vec::new(), 0);
    for page in pdf.page_iter() {
        let content = pdf.get_page_content(page).map_err(malformed)?;
        let (content, drawn) = forms.rewrite(pdf, &content, page_resources(pdf, page)?, 0)?;
        total += drawn;
        check_size(total, MAX_BYTES)?;
        pages.push((page, content));
    }
    for (form, (content, _)) in forms.0 {
        pdf.get_object_mut(form)
            .and_then(Object::as_stream_mut)
            .map_err(malformed)?
            .set_plain_content(content);
    }
    for (page, content) in pages {
        let content = pdf.add_object(Stream::new(Dictionary::new(), content));
        pdf.get_dictionary_mut(page).map_err(malformed)?.set("Contents", content);
    }
    Ok(())
}

fn inner<'a>(pdf: &'a Pdf, outer: &'a Dictionary, key: &[u8]) -> Option<&'a Dictionary> {
    outer.get_deref(key, pdf).and_then(Object::as_dict).ok()
}

/// A page's own resources, or those that it inherits.
fn page_resources(pdf: &Pdf, page: ObjectId) -> Result<Option<&Dictionary>, Error> {
    let mut line =
        std::iter::successors(pdf.get_dictionary(page).ok(), |d| inner(pdf, d, b"Parent"));
    if line.clone().nth(MAX_FORM_DEPTH).is_some() {
        return Err(ErrorKind::TooDeep { limit: MAX_FORM_DEPTH }.into());
    }
    Ok(line.find_map(|node| inner(pdf, node, b"Resources")))
}

/// Each form's new content, and the bytes that drawing it takes, with the forms inside it.
#[derive(Default)]
struct Forms(HashMap<ObjectId, (Vec<u8>, u64)>);

impl Forms {
    fn rewrite(
        &mut self,
        pdf: &Pdf,
        content: &[u8],
        resources: Option<&Dictionary>,
        depth: usize,
    ) -> Result<(Vec<u8>, u64), Error> {
        if depth > MAX_FORM_DEPTH {
            return Err(ErrorKind::TooDeep { limit: MAX_FORM_DEPTH }.into());
        }
        let mut tokens = content.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty());
        if tokens.nth(MAX_PAGE_TOKENS).is_some() {
            let what = "operators and operands on one page";
            return Err(ErrorKind::TooMany { what, limit: MAX_PAGE_TOKENS }.into());
        }
        let (mut operations, mut drawn) = (Vec::new(), 0);
        for mut operation in Content::decode(content).map_err(malformed)?.operations {
            match &*operation.operator {
                "q" | "Q" | "cm" | "BT" | "ET" | "Tc" | "Tw" | "Tz" | "TL" | "Tf" | "Ts" | "Td"
                | "TD" | "Tm" | "T*" | "Tj" | "TJ" => operations.push(operation),
                "'" | "\"" => {
                    operations.push(Operation::new("T*", vec![]));
                    operations
                        .extend(operation.operands.pop().map(|t| Operation::new("Tj", vec![t])));
                }
                "Do" => {
                    let Some((id, form)) = form(pdf, resources, &operation) else { continue };
                    if !self.0.contains_key(&id) {
                        let content = form.get_plain_content().map_err(malformed)?;
                        let resources = inner(pdf, &form.dict, b"Resources").or(resources);
                        let rewritten = self.rewrite(pdf, &content, resources, depth + 1)?;
                        self.0.insert(id, rewritten);
                    }
                    drawn += self.0[&id].1;
                    check_size(drawn, MAX_PAGE_BYTES)?;
                    operations.push(operation);
                }
                _ => {}
            }
        }
        let content = Content { operations }.encode().map_err(malformed)?;
        drawn += content.len() as u64;
        Ok((content, drawn))
    }
}

/// The form that a `Do` draws, if it is not an image.
fn form<'a>(
    pdf: &'a Pdf,
    resources: Option<&'a Dictionary>,
    draw: &Operation,
) -> Option<(ObjectId, &'a Stream)> {
    let name = draw.operands.first()?.as_name().ok()?;
    let id = inner(pdf, resources?, b"XObject")?.get(name).ok()?.as_reference().ok()?;
    let stream = pdf.get_object(id).ok()?.as_stream().ok()?;
    (stream.dict.get(b"Subtype").ok()?.as_name().ok()? == b"Form").then_some((id, stream))
}

pub(super) fn malformed(cause: impl std::fmt::Display) -> Error {
    Error::malformed("PDF", cause)
}
