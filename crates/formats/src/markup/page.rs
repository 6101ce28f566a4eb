//! HTML as paragraphs, headings, items, rows and listings.

use tidings_text::BlockKind;

use super::{
    soup::{Piece, Tag, pieces},
    styles::Styles,
};
use crate::{
    paragraph::{self, Paragraph},
    table::{Cell, Tables},
    typography::Look,
};

#[rustfmt::skip]
const BLOCKS: &[&str] = &[
    "address", "article", "aside", "blockquote", "caption", "center", "dd", "details", "div", "dl",
    "dt", "figure", "footer", "header", "hr", "li", "main", "nav", "ol", "p", "pre", "section",
    "summary", "table", "td", "th", "tr", "ul",
];

/// Elements whose text is not prose to be read.
#[rustfmt::skip]
const UNREAD: &[&str] = &[
    "audio", "button", "figcaption", "iframe", "noembed", "noframes", "noscript", "rp", "rt",
    "script", "select", "style", "svg", "template", "textarea", "title", "video", "xml",
];

/// Looks within looks that are followed. Each is applied to all the text inside it.
const MOST_LOOKS: usize = 4;
/// A raised link of at most this many bytes is the mark of a footnote.
const LONGEST_MARK: usize = 6;

/// The paragraphs of some HTML, without struck text and the elements that are `unwanted`.
pub(crate) fn paragraphs(html: &str, unwanted: impl Fn(&Tag) -> bool) -> Vec<Paragraph> {
    let (mut page, mut styles) = (Page::new(html.len()), Styles::default());
    let mut pieces = pieces(html).peekable();
    while let Some(piece) = pieces.next() {
        match piece {
            Piece::Open(tag) => {
                if let ("style", Some(Piece::Text(sheet))) = (&*tag.name, pieces.peek()) {
                    styles.read(sheet);
                }
                let look = styles.look(&tag.name, |name| tag.attribute(name));
                if look == Some(Look::Struck) || UNREAD.contains(&&*tag.name) || unwanted(&tag) {
                    // A cell keeps its place in the row.
                    if matches!(&*tag.name, "td" | "th") {
                        page.open(&tag, None);
                    }
                    if let Some(block) = skip(&tag, &mut pieces) {
                        page.close(&block);
                    }
                } else {
                    page.open(&tag, look);
                }
            }
            Piece::Close(name) => page.close(&name),
            Piece::Text(text) => page.text(&text),
        }
    }
    page.close("pre");
    page.close("table");
    page.paragraphs
}

/// Passes over the content of an element that has just opened. If it is never closed, the end of
/// the block around it ends it; that is returned.
fn skip(element: &Tag, pieces: &mut impl Iterator<Item = Piece>) -> Option<String> {
    let (mut depth, mut blocks) = (usize::from(element.has_content()), 0);
    while depth > 0 {
        match pieces.next()? {
            Piece::Open(tag) if tag.name == element.name && tag.has_content() => depth += 1,
            Piece::Close(name) if name == element.name => depth -= 1,
            Piece::Open(tag) if BLOCKS.contains(&&*tag.name) => blocks += 1,
            Piece::Close(name) if BLOCKS.contains(&&*name) && blocks == 0 => return Some(name),
            Piece::Close(name) if BLOCKS.contains(&&*name) => blocks -= 1,
            _ => {}
        }
    }
    None
}

/// An open element that sets its text in a special way.
struct Run {
    name: String,
    /// Open elements of the same name inside it.
    inner: usize,
    look: Look,
    start: usize,
    has_link: bool,
}

struct Page {
    paragraphs: Vec<Paragraph>,
    open: Paragraph,
    /// The space or line break that is due before the next word.
    gap: Option<char>,
    in_link: bool,
    preformatted: bool,
    lists: u8,
    tables: Tables,
    in_table_head: bool,
    runs: Vec<Run>,
    /// The words for a picture in the open cell, which stand in if it has no text.
    icon: Option<String>,
}

impl Page {
    fn new(size: usize) -> Self {
        Self {
            paragraphs: Vec::new(),
            open: Paragraph::default(),
            gap: None,
            in_link: false,
            preformatted: false,
            lists: 0,
            tables: Tables::new(size),
            in_table_head: false,
            runs: Vec::new(),
            icon: None,
        }
    }

    fn open(&mut self, tag: &Tag, look: Option<Look>) {
        let name = &*tag.name;
        self.part_at(name);
        let number =
            |name| tag.attribute(name).and_then(|n| n.trim().parse().ok()).unwrap_or(1).max(1);
        match name {
            "br" => self.line_break(),
            "a" => {
                // A heading often links to itself.
                let is_anchor = |target: &str| target.starts_with('#') && self.open.is_heading();
                self.in_link = tag.attribute("href").is_some_and(|target| !is_anchor(target));
            }
            // Without such signs of code, it is as likely to be a mail or a poem.
            "code" | "span" if self.preformatted => self.open.kind = Some(BlockKind::Code),
            _ if self.preformatted => {}
            "pre" => {
                let class = tag.attribute("class").unwrap_or_default();
                let is_code =
                    ["code", "lang", "highlight", "brush"].iter().any(|c| class.contains(c));
                (self.preformatted, self.open.kind) = (true, is_code.then_some(BlockKind::Code));
            }
            "input" if tag.attribute("type") == Some("checkbox") && self.is_item() => {
                self.text(if tag.attribute("checked").is_some() { "[x] " } else { "[ ] " });
            }
            // A tick or a cross may be all that a cell has.
            "img" | "i" | "span" if self.tables.is_in_data() && self.open.text.is_empty() => {
                let label = tag.attribute("alt").or(tag.attribute("aria-label"));
                self.icon = label.map(String::from).or(self.icon.take());
            }
            "ul" | "ol" | "dl" => self.lists = self.lists.saturating_add(1),
            "li" | "dd" => self.open.kind = Some(BlockKind::Item { depth: self.lists.max(1) }),
            "dt" | "caption" => self.open.kind = Some(BlockKind::Label),
            "table" => self.tables.open(tag.attribute("role") == Some("presentation")),
            "thead" => self.in_table_head = true,
            "tbody" => self.in_table_head = false,
            "tr" => self.tables.end_row(&mut self.paragraphs),
            "td" | "th" => {
                let is_header = name == "th" || self.in_table_head;
                let cell = Cell { is_header, columns: number("colspan"), rows: number("rowspan") };
                self.tables.start_cell(cell, &self.paragraphs);
                self.open.kind = None;
            }
            _ => self.open.kind = heading(name).or(self.open.kind),
        }
        for run in &mut self.runs {
            run.has_link |= self.in_link;
            run.inner += usize::from(run.name == name && tag.has_content());
        }
        if let Some(look) = look.filter(|_| tag.has_content() && self.runs.len() < MOST_LOOKS) {
            let (start, has_link) = (self.open.text.len(), self.in_link);
            self.runs.push(Run { name: name.to_owned(), inner: 0, look, start, has_link });
        }
    }

    fn close(&mut self, name: &str) {
        if let Some(at) = self.runs.iter().position(|run| run.name == name && run.inner == 0) {
            self.end_runs(at);
        }
        self.runs.iter_mut().filter(|run| run.name == name).for_each(|run| run.inner -= 1);
        self.preformatted &= name != "pre";
        self.part_at(name);
        match name {
            "br" => self.line_break(),
            "a" => self.in_link = false,
            _ if self.preformatted => {}
            "ul" | "ol" | "dl" => {
                (self.lists, self.open.kind) = (self.lists.saturating_sub(1), None)
            }
            "li" | "dd" | "dt" | "caption" | "pre" => self.open.kind = None,
            "thead" => self.in_table_head = false,
            "tr" => self.tables.end_row(&mut self.paragraphs),
            "table" => self.tables.close(&mut self.paragraphs),
            _ if heading(name).is_some() => self.open.kind = None,
            _ => {}
        }
    }

    fn is_item(&self) -> bool {
        matches!(self.open.kind, Some(BlockKind::Item { .. }))
    }

    /// Ends the paragraph, or the line of a listing, if the element is a block.
    fn part_at(&mut self, name: &str) {
        if heading(name).is_none() && !BLOCKS.contains(&name) {
        } else if !self.preformatted {
            self.end_paragraph();
        } else if !self.open.text.ends_with('\n') {
            self.line_break();
        }
    }

    fn text(&mut self, text: &str) {
        let before = self.open.text.len();
        if self.preformatted {
            self.open.text += text;
        } else {
            for c in text.chars() {
                if c.is_whitespace() {
                    self.gap.get_or_insert(' ');
                } else {
                    let gap = self.gap.take().filter(|_| !self.open.text.is_empty());
                    self.open.text.extend(gap.into_iter().chain([c]));
                }
            }
        }
        if self.in_link {
            self.open.linked += self.open.text.len() - before;
        }
    }

    /// Two in a row end a paragraph.
    fn line_break(&mut self) {
        if self.preformatted {
            self.open.text.push('\n');
        } else if self.gap.replace('\n') == Some('\n') {
            self.end_paragraph();
        }
    }

    fn end_runs(&mut self, from: usize) {
        let text = &mut self.open.text;
        for run in self.runs.drain(from..).rev() {
            let start = text.floor_char_boundary(run.start);
            if run.look == Look::Raised && run.has_link && text.len() - start <= LONGEST_MARK {
                text.truncate(start);
            } else {
                run.look.apply(text, start);
            }
        }
    }

    /// An empty one keeps its kind, as when an item opens with a paragraph.
    fn end_paragraph(&mut self) {
        self.end_runs(0);
        if let Some(icon) = self.icon.take().filter(|_| self.open.text.is_empty()) {
            self.text(&icon);
        }
        let text = &mut self.open.text;
        text.truncate(text.trim_end().len());
        let margin = text.len() - text.trim_start().len();
        text.drain(..text[..margin].rfind('\n').map_or(0, |at| at + 1));
        if !text.is_empty() {
            paragraph::push(&mut self.paragraphs, std::mem::take(&mut self.open));
        }
    }
}

fn heading(name: &str) -> Option<BlockKind> {
    match name.as_bytes() {
        [b'h', level @ b'1'..=b'6'] => Some(BlockKind::Heading { level: level - b'0' }),
        _ => None,
    }
}
