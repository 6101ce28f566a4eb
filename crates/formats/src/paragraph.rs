//! What the readers of marked-up formats yield, and how it becomes a document's text.

use tidings_text::{Block, BlockKind, Document, one_line};

use crate::{
    clean::{clean, clean_line},
    limits::MAX_BLOCKS,
};

/// A paragraph, heading, list item, table row or listing.
#[derive(Clone, Default)]
pub(crate) struct Paragraph {
    /// In a row, tabs part the cells.
    pub(crate) text: String,
    /// `None` for prose.
    pub(crate) kind: Option<BlockKind>,
    /// Bytes of `text` that are inside links.
    pub(crate) linked: usize,
    /// Whether it is a row of the same table as the paragraph before.
    pub(crate) continues_table: bool,
}

impl Paragraph {
    pub(crate) fn new(text: String, kind: Option<BlockKind>) -> Self {
        Self { text, kind, ..Self::default() }
    }

    pub(crate) fn row<'a>(cells: impl IntoIterator<Item = &'a str>, kind: BlockKind) -> Self {
        let text = cells.into_iter().map(one_line).collect::<Vec<_>>().join("\t");
        Self { continues_table: true, ..Self::new(text, Some(kind)) }
    }

    pub(crate) fn is_heading(&self) -> bool {
        matches!(self.kind, Some(BlockKind::Heading { .. }))
    }
}

/// A document with this text and structure, and no id yet.
pub(crate) fn document(paragraphs: Vec<Paragraph>) -> Document {
    let mut document = Document::default();
    append(&mut document, paragraphs);
    document
}

pub(crate) fn append(document: &mut Document, paragraphs: impl IntoIterator<Item = Paragraph>) {
    let Document { text, structure, .. } = document;
    for Paragraph { text: own, kind, continues_table, .. } in paragraphs {
        // Before any span is taken, since cleaning changes lengths.
        let own = clean(own);
        if own.trim().is_empty() {
            continue;
        }
        let after_row =
            structure.last().is_some_and(|b| b.kind.is_tabular() && b.span[1] == text.len());
        if !text.is_empty() {
            *text += if continues_table && after_row { "\n" } else { "\n\n" };
        }
        let (start, mut cells) = (text.len(), Vec::new());
        if kind.is_some_and(BlockKind::is_tabular) {
            for cell in own.split('\t') {
                *text += if cells.is_empty() { "" } else { " | " };
                cells.push(text.len()..text.len() + cell.len());
                *text += cell;
            }
        } else {
            *text += &own;
        }
        structure.extend(kind.map(|kind| Block::new(kind, start..text.len()).with_cells(cells)));
    }
}

/// Takes the title out of the paragraphs: a top heading that comes first, or a repeat of the
/// `known` one.
pub(crate) fn take_title(paragraphs: &mut Vec<Paragraph>, known: Option<String>) -> Option<String> {
    let is_top = |p: &Paragraph| p.kind == Some(BlockKind::Heading { level: 1 });
    let is_title = |first: &Paragraph| match &known {
        Some(title) => same_words(&first.text, title),
        // Where each version of a changelog has a top heading, the first is no title.
        None => is_top(first) && !(has_digit(&first.text) && paragraphs[1..].iter().any(is_top)),
    };
    match paragraphs.len() > 1 && is_title(&paragraphs[0]) {
        true => Some(clean_line(&paragraphs.remove(0).text)),
        false => known,
    }
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// Whether two texts differ only in case, spacing and punctuation.
pub(crate) fn same_words(a: &str, b: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
    }
    letters(a).eq(letters(b))
}

/// Adds a paragraph. Past the limit it joins the last, since text alone takes little memory.
pub(crate) fn push(paragraphs: &mut Vec<Paragraph>, paragraph: Paragraph) {
    match paragraphs.get_mut(MAX_BLOCKS) {
        Some(last) => last.text.extend(["\n\n", &paragraph.text]),
        None => paragraphs.push(paragraph),
    }
}
