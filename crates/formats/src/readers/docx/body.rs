//! The paragraphs of a Word document, from the elements of ECMA-376 part 1.

use std::collections::HashMap;

use quick_xml::events::BytesStart;
use tidings_text::BlockKind;

use crate::{
    paragraph::{self, Paragraph},
    readers::xml::{self, Node},
    table::{Cell, Tables},
    typography::Look,
};

/// What a style or direct formatting says of a paragraph or a run.
#[derive(Clone, Copy, Default)]
struct Properties {
    kind: Option<BlockKind>,
    is_contents_entry: bool,
    is_hidden: bool,
    is_struck: bool,
    is_bold: bool,
    script: Option<Look>,
    font: Option<Look>,
}

impl Properties {
    /// By the names of the built-in styles, which are English whatever the language of their ids.
    fn name(&mut self, style: &str) {
        let name = style.to_lowercase().replace(' ', "");
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let number = name[stem.len()..].parse().unwrap_or(1);
        self.is_contents_entry = name.starts_with("toc");
        self.kind = match stem {
            "title" | "titel" | "titre" | "heading" => {
                Some(BlockKind::Heading { level: number.clamp(1, 6) })
            }
            "listbullet" | "listnumber" => Some(BlockKind::Item { depth: number.max(1) }),
            "code" | "sourcecode" | "htmlpreformatted" => Some(BlockKind::Code),
            _ => self.kind,
        };
    }

    fn set(&mut self, element: &str, tag: &BytesStart<'_>) {
        let value = || xml::attribute(tag, "val").unwrap_or_default();
        let is_on = || !matches!(&*value(), "0" | "false" | "off");
        let level = || value().parse::<u8>().unwrap_or(0).saturating_add(1);
        let is_heading = matches!(self.kind, Some(BlockKind::Heading { .. }));
        match element {
            "vanish" => self.is_hidden = is_on(),
            "strike" | "dstrike" => self.is_struck = is_on(),
            "b" => self.is_bold = is_on(),
            "vertAlign" => {
                self.script = match &*value() {
                    "superscript" => Some(Look::Raised),
                    "subscript" => Some(Look::Lowered),
                    _ => None,
                };
            }
            "rFonts" => self.font = xml::attribute(tag, "ascii").and_then(|f| Look::of_font(&f)),
            "outlineLvl" if level() <= 6 => self.kind = Some(BlockKind::Heading { level: level() }),
            "ilvl" if !is_heading => self.kind = Some(BlockKind::Item { depth: level() }),
            "numId" if !is_heading => {
                self.kind = self.kind.or(Some(BlockKind::Item { depth: 1 })).filter(|_| is_on());
            }
            _ => {}
        }
    }
}

/// A paragraph that is open. A text box puts paragraphs inside a paragraph.
#[derive(Default)]
struct Open {
    text: String,
    properties: Properties,
    /// A raised or lowered stretch that may go on in the next run, and where it starts.
    script: Option<(Look, usize)>,
}

impl Open {
    fn add(&mut self, text: &str, run: Properties) {
        if run.is_hidden || run.is_struck {
            return;
        }
        if self.script.map(|script| script.0) != run.script {
            self.end_script();
            self.script = run.script.map(|look| (look, self.text.len()));
        }
        let start = self.text.len();
        self.text += text;
        run.font.inspect(|font| font.apply(&mut self.text, start));
    }

    fn end_script(&mut self) {
        self.script.take().inspect(|&(look, start)| look.apply(&mut self.text, start));
    }
}

/// Takes the nodes of the styles, and then those of the body.
pub(super) struct Body {
    styles: HashMap<String, Properties>,
    /// The id of the style being defined.
    style: Option<String>,
    pub(super) paragraphs: Vec<Paragraph>,
    open: Vec<Open>,
    run: Option<Properties>,
    tables: Tables,
    /// The rows of the innermost table so far, and whether the last is marked as its header.
    rows: usize,
    in_header: bool,
}

impl Body {
    pub(super) fn new(size: usize) -> Self {
        Self {
            styles: HashMap::new(),
            style: None,
            paragraphs: Vec::new(),
            open: Vec::new(),
            run: None,
            tables: Tables::new(size),
            rows: 0,
            in_header: false,
        }
    }

    pub(super) fn style_node(&mut self, name: &str, node: Node<'_>) {
        match (name, node, &self.style) {
            ("style", Node::Open(tag), _) => self.style = xml::attribute(tag, "styleId"),
            ("style", Node::Close, _) => self.style = None,
            (_, Node::Open(tag), Some(id)) => {
                let style = self.styles.entry(id.clone()).or_default();
                match name {
                    "name" => style.name(&xml::attribute(tag, "val").unwrap_or_default()),
                    _ => style.set(name, tag),
                }
            }
            _ => {}
        }
    }

    pub(super) fn node(&mut self, name: &str, node: Node<'_>) {
        match (name, node) {
            (_, Node::Open(tag)) => self.open(name, tag),
            ("t", Node::Text(text)) => self.add(text, None),
            ("r", Node::Close) => self.run = None,
            ("p", Node::Close) => self.end_paragraph(),
            ("tr", Node::Close) => self.tables.end_row(&mut self.paragraphs),
            ("tbl", Node::Close) => self.tables.close(&mut self.paragraphs),
            _ => {}
        }
    }

    fn open(&mut self, name: &str, tag: &BytesStart<'_>) {
        let value = || xml::attribute(tag, "val").unwrap_or_default();
        match (name, self.tables.cell()) {
            ("p", _) => {
                self.open.push(Open::default());
                self.run = None;
            }
            ("r", _) => {
                let paragraph = self.open.last().map(|open| open.properties);
                self.run = Some(paragraph.unwrap_or_default());
            }
            // Outside a run, a tab is a tab stop.
            ("tab" | "ptab", _) if self.run.is_some() => self.add(" ", None),
            ("br" | "cr", _) => self.add("\n", None),
            ("noBreakHyphen", _) => self.add("-", None),
            ("sym", _) => {
                let code =
                    xml::attribute(tag, "char").and_then(|c| u32::from_str_radix(&c, 16).ok());
                let font = xml::attribute(tag, "font").and_then(|font| Look::of_font(&font));
                self.add(&String::from_iter(code.and_then(char::from_u32)), font);
            }
            ("tbl", _) => {
                self.tables.open(false);
                self.rows = 0;
            }
            ("tr", _) => (self.rows, self.in_header) = (self.rows + 1, false),
            ("tblHeader", _) => self.in_header = !matches!(&*value(), "0" | "false" | "off"),
            ("tc", _) => {
                // A first row is a header until some of its text proves not to be bold.
                let cell = Cell { is_header: self.in_header || self.rows == 1, ..Cell::default() };
                self.tables.start_cell(cell, &self.paragraphs);
            }
            ("gridSpan", Some(cell)) => cell.columns = value().parse().unwrap_or(1),
            ("vMerge", Some(cell)) if value() != "restart" => cell.rows = 0,
            ("pStyle" | "rStyle", _) => {
                let style = self.styles.get(&value()).copied().unwrap_or_else(|| {
                    let mut undefined = Properties::default();
                    undefined.name(&value());
                    undefined
                });
                let paragraph = self.open.last_mut().map(|open| &mut open.properties);
                self.run.as_mut().or(paragraph).into_iter().for_each(|own| *own = style);
            }
            _ => match (&mut self.run, self.open.last_mut()) {
                (Some(run), _) => run.set(name, tag),
                // A paragraph's other properties of runs are those of its end mark alone.
                (None, Some(open)) if matches!(name, "outlineLvl" | "ilvl" | "numId") => {
                    open.properties.set(name, tag);
                }
                _ => {}
            },
        }
    }

    fn add(&mut self, text: &str, font: Option<Look>) {
        let run = self.run.unwrap_or_default();
        if let Some(cell) = self.tables.cell() {
            cell.is_header &= self.in_header || run.is_bold || text.trim().is_empty();
        }
        if let Some(open) = self.open.last_mut() {
            open.add(text, Properties { font: font.or(run.font), ..run });
        }
    }

    fn end_paragraph(&mut self) {
        let Some(mut open) = self.open.pop() else { return };
        open.end_script();
        let Properties { kind, is_contents_entry, .. } = open.properties;
        if !open.text.trim().is_empty() && !is_contents_entry {
            paragraph::push(
                &mut self.paragraphs,
                Paragraph::new(open.text.trim().to_owned(), kind),
            );
        }
    }
}
