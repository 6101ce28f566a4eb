//! A version as the sentences, items, rows and lines that are compared.

use std::{borrow::Cow, hash::BuildHasher, ops::Range, sync::Arc};

use foldhash::quality::FixedState;
use tidings_text::{BlockKind, Document, Language, has_content, one_line, sentences};

use super::{
    change::{Side, UnitKind},
    words::normalise,
};

/// Parts the cells of a row in its key.
pub(super) const CELL: char = '\u{1f}';
/// Without its lines to go by, a "sentence" of more bytes than this is mostly a list or a log.
const LONGEST_SENTENCE: usize = 600;

/// It is small, since a version may have millions.
#[derive(Clone, Copy)]
pub(super) struct Unit {
    /// Of its key.
    pub(super) hash: u64,
    /// Where its key ends in [`Version::keys`].
    key_end: u32,
    span: [u32; 2],
    pub(super) paragraph: u32,
    pub(super) section: u32,
    pub(super) kind: UnitKind,
}

/// All that some units stand under.
pub(super) struct Section {
    document: usize,
    heading: Option<Arc<str>>,
    /// Hashes of the keys of its whole path, and of the last step.
    pub(super) path: u64,
    pub(super) nearest: u64,
}

pub(super) struct Version<'a> {
    documents: Vec<(&'a Document, Arc<str>)>,
    pub(super) units: Vec<Unit>,
    pub(super) sections: Vec<Section>,
    /// For each paragraph, a hash of all its units.
    pub(super) paragraphs: Vec<u64>,
    pub(super) has_title: bool,
    /// The normal forms of the units, one after another.
    keys: String,
    language: Language,
}

pub(super) fn hash(value: impl std::hash::Hash) -> u64 {
    FixedState::default().hash_one(value)
}

impl<'a> Version<'a> {
    pub(super) fn new(documents: &[&'a Document], language: Language) -> Self {
        let mut version = Self {
            documents: documents.iter().map(|&d| (d, d.id.as_str().into())).collect(),
            units: Vec::new(),
            sections: Vec::new(),
            paragraphs: Vec::new(),
            has_title: documents.iter().any(|document| document.title.is_some()),
            keys: String::with_capacity(documents.iter().map(|d| d.text.len()).sum()),
            language,
        };
        for (index, &document) in documents.iter().enumerate() {
            match document.structure.is_empty() {
                true => version.read(index, &document.clone().with_layout()),
                false => version.read(index, document),
            }
        }
        version
    }

    pub(super) fn key(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.units[before].key_end);
        &self.keys[start as usize..self.units[index].key_end as usize]
    }

    pub(super) fn section(&self, index: usize) -> &Section {
        &self.sections[self.units[index].section as usize]
    }

    /// The bullet or number before it on its line, if it has one.
    pub(super) fn marker(&self, index: usize) -> &'a str {
        let (unit, document) = (self.units[index], self.documents[self.section(index).document].0);
        let before = document.text[..unit.span[0] as usize].trim_end_matches(' ');
        let near = &before[before.floor_char_boundary(before.len().saturating_sub(16))..];
        let is_marked = matches!(unit.kind, UnitKind::Item | UnitKind::Heading);
        let line = near.rsplit('\n').next().unwrap_or_default().trim_start();
        if is_marked && line.len() <= 5 && (near.contains('\n') || near.len() == before.len()) {
            line
        } else {
            ""
        }
    }

    pub(super) fn side(&self, index: usize) -> Side {
        let (Unit { span, kind, .. }, section) = (self.units[index], self.section(index));
        let ((document, id), span) =
            (&self.documents[section.document], span.map(|at| at as usize));
        let text = match kind {
            UnitKind::Title => one_line(document.title.as_deref().unwrap_or_default()),
            UnitKind::Code => document.text[span[0]..span[1]].to_owned(),
            _ => one_line(&document.text[span[0]..span[1]]),
        };
        let heading = section.heading.clone();
        Side { text, document: id.clone(), span, unit: kind, heading, marks: Vec::new() }
    }

    fn read(&mut self, index: usize, document: &Document) {
        let (text, top) = (document.text.as_str(), self.sections.len() as u32);
        self.sections.push(Section { document: index, heading: None, path: 0, nearest: 0 });
        if let Some(title) = document.title.as_deref().filter(|title| *title != text) {
            self.paragraphs.push(0);
            normalise(title, &mut self.keys);
            self.push(UnitKind::Title, 0..0, top);
        }
        // For each block, the section that it is in and the one that it opens.
        let mut sections = vec![(top, None); document.structure.len()];
        for part in document.outline() {
            let section = part.parent.map_or(top, |parent| {
                let (outer, opened) = &mut sections[parent];
                *opened.get_or_insert_with(|| {
                    self.open(*outer, &text[document.structure[parent].range()])
                })
            });
            let Some(at) = part.block else {
                match document.presplit {
                    true => lines(text, part.span)
                        .for_each(|line| self.whole(UnitKind::Sentence, text, line, section)),
                    false => self.prose(text, part.span, section),
                }
                continue;
            };
            sections[at].0 = section;
            let block = &document.structure[at];
            match block.kind {
                BlockKind::Item { .. } => self.paragraph(UnitKind::Item, text, part.span, section),
                BlockKind::Code => self.code(text, part.span, section),
                kind if kind.is_tabular() && !block.cells.is_empty() => {
                    self.paragraphs.push(0);
                    for cell in block.cell_ranges() {
                        normalise(&text[cell], &mut self.keys);
                        self.keys.push(CELL);
                    }
                    self.push(UnitKind::Row, part.span, section);
                }
                kind if kind.is_heading() => {
                    self.whole(UnitKind::Heading, text, part.span, section)
                }
                _ => self.whole(UnitKind::Sentence, text, part.span, section),
            }
        }
    }

    fn open(&mut self, outer: u32, heading: &str) -> u32 {
        /// The bytes that are shown of one heading, and of all above it.
        const LONGEST: [usize; 2] = [90, 200];
        let mut key = String::new();
        normalise(heading, &mut key);
        let (outer, own) = (&self.sections[outer as usize], one_line(heading));
        let own = own.split("; urgency=").next().unwrap_or_default().trim_end_matches(':');
        let (own, cut) = own.split_at(own.floor_char_boundary(LONGEST[0]));
        let cut = if cut.is_empty() { "" } else { "…" };
        let heading = match outer.heading.as_deref() {
            Some(above) => {
                format!("{} › {own}{cut}", &above[..above.floor_char_boundary(LONGEST[1])])
            }
            None => format!("{own}{cut}"),
        };
        let (path, nearest) = (hash((outer.path, &key)), hash(&key));
        self.sections.push(Section {
            document: outer.document,
            heading: Some(heading.into()),
            path,
            nearest,
        });
        self.sections.len() as u32 - 1
    }

    /// Adds the unit whose key was just written, to the last paragraph.
    fn push(&mut self, kind: UnitKind, span: Range<usize>, section: u32) {
        let key = &self.keys[self.units.last().map_or(0, |last| last.key_end as usize)..];
        let (own, paragraph) = (hash(key), self.paragraphs.len() - 1);
        self.paragraphs[paragraph] = hash((self.paragraphs[paragraph], own));
        let (key_end, span) = (self.keys.len() as u32, [span.start as u32, span.end as u32]);
        self.units.push(Unit {
            hash: own,
            key_end,
            span,
            paragraph: paragraph as u32,
            section,
            kind,
        });
    }

    fn add(&mut self, kind: UnitKind, text: &str, span: Range<usize>, section: u32) {
        normalise(&text[span.clone()], &mut self.keys);
        self.push(kind, span, section);
    }

    fn whole(&mut self, kind: UnitKind, text: &str, span: Range<usize>, section: u32) {
        self.paragraphs.push(0);
        self.add(kind, text, trimmed(text, span), section);
    }

    /// A blank line or a rule ends a paragraph.
    fn prose(&mut self, text: &str, span: Range<usize>, section: u32) {
        let (mut start, mut at) = (span.start, span.start);
        for line in text[span.clone()].split_inclusive('\n') {
            // A lone mark may be the end of a wrapped sentence.
            if !has_content(line) && (start == at || !(1..3).contains(&line.trim().len())) {
                self.paragraph(UnitKind::Sentence, text, start..at, section);
                start = at + line.len();
            }
            at += line.len();
        }
        self.paragraph(UnitKind::Sentence, text, start..span.end, section);
    }

    /// Splits as if there were no line ends, so that reflow moves no boundary.
    fn paragraph(&mut self, kind: UnitKind, text: &str, span: Range<usize>, section: u32) {
        let span = trimmed(text, span);
        if span.is_empty() {
            return;
        }
        self.paragraphs.push(0);
        let whole = &text[span.clone()];
        let flat: Cow<'_, str> =
            if whole.contains('\n') { whole.replace('\n', " ").into() } else { whole.into() };
        let mut ends = Vec::new();
        for found in sentences(&flat, self.language) {
            let sentence = &whole[found.clone()];
            let is_list = kind == UnitKind::Sentence
                && (sentence.len() > LONGEST_SENTENCE || sentence.ends_with(char::is_alphanumeric))
                && sentence.contains('\n');
            match is_list {
                true => ends
                    .extend(sentences(sentence, self.language).iter().map(|s| found.start + s.end)),
                false => ends.push(found.end),
            }
        }
        // From end to end, so that nothing is left out that the splitter takes for a bullet.
        ends.pop();
        let mut start = span.start;
        for end in ends.into_iter().map(|end| span.start + end).chain([span.end]) {
            self.add(kind, text, trimmed(text, start..end), section);
            start = end;
        }
    }

    /// In code every character counts, but for the margin that all its lines share.
    fn code(&mut self, text: &str, span: Range<usize>, section: u32) {
        let before = text[..span.start].trim_end_matches([' ', '\t']);
        let start =
            if before.ends_with('\n') || before.is_empty() { before.len() } else { span.start };
        let lines = lines(text, start..span.end)
            .filter(|line| !text[line.clone()].trim_start().starts_with("```"));
        let indent = |line: &Range<usize>| {
            line.len() - text[line.clone()].trim_start_matches([' ', '\t']).len()
        };
        let margin = lines.clone().map(|line| indent(&line)).min().unwrap_or(0);
        self.paragraphs.push(0);
        for line in lines {
            let line = line.start + margin..line.end;
            self.keys += &text[line.clone()];
            self.push(UnitKind::Code, line, section);
        }
    }
}

/// The lines that are not blank, without the white space at their ends.
fn lines(text: &str, span: Range<usize>) -> impl Iterator<Item = Range<usize>> + Clone {
    let lines = text[span.clone()].split_inclusive('\n').scan(span.start, |at, line| {
        let start = std::mem::replace(at, *at + line.len());
        Some(start..start + line.trim_end().len())
    });
    lines.filter(|line| !line.is_empty())
}

fn trimmed(text: &str, span: Range<usize>) -> Range<usize> {
    let start = span.end - text[span.clone()].trim_start().len();
    start..start + text[span].trim().len()
}
