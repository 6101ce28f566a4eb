//! The structure that plain text shows by its layout.

use std::ops::Range;

use super::{
    lone::with_lone_sentences,
    markers::{self, Line},
    tables::{is_rule, name_columns, table},
};
use crate::{Block, BlockKind, Document, punctuation::is_terminal, words::is_within};

/// Lines that are held at once. They end with a paragraph, if one ends within twice as many.
const WINDOW: usize = 1 << 15;
/// After this many blocks the rest of a document is prose, which bounds their memory.
const MOST_BLOCKS: usize = 2_000_000;
/// A line of this many bytes may have ended for want of room.
const FULL_LINE: usize = 45;
/// The most words in a heading, and in a label that ends with a colon.
const HEADING_WORDS: usize = 12;
/// The most words in a label that nothing marks but the list under it.
const LABEL_WORDS: usize = 5;

impl Document {
    /// Adds the blocks that the layout of its prose shows: bullets and numbered items, wrapped or
    /// not; underlined and `#` headings; the versions and labels above a list; tables; code.
    ///
    /// Blocks that it has are kept, if they fit the text. Split sentences are left as they are.
    ///
    /// ```
    /// use tidings_text::{BlockKind, Document};
    ///
    /// let notes = Document::new("a", "Removed:\n- the legacy\n  XML export").with_layout();
    /// let kinds: Vec<_> = notes.structure.iter().map(|block| block.kind).collect();
    /// assert_eq!(kinds, [BlockKind::Label, BlockKind::Item { depth: 1 }]);
    /// assert_eq!(&notes.text[notes.structure[1].range()], "the legacy\n  XML export");
    /// ```
    #[must_use]
    pub fn with_layout(mut self) -> Self {
        if self.presplit {
            return self;
        }
        let mut layout = Layout { text: &self.text, blocks: Vec::new(), indents: Vec::new() };
        let mut at = 0;
        for block in std::mem::take(&mut self.structure) {
            if block.fits(&self.text, at) {
                layout.prose(at..block.span[0]);
                at = block.span[1];
                layout.blocks.push(block);
            }
        }
        layout.prose(at..self.text.len());
        name_sections(&self.text, &mut layout.blocks);
        name_columns(&self.text, &mut layout.blocks);
        self.structure = with_lone_sentences(&self.text, with_labels(&self.text, layout.blocks));
        self
    }
}

struct Layout<'a> {
    text: &'a str,
    blocks: Vec<Block>,
    /// The indent of each list that is open.
    indents: Vec<usize>,
}

impl Layout<'_> {
    fn prose(&mut self, span: Range<usize>) {
        let mut lines = markers::lines(self.text, span).peekable();
        while lines.peek().is_some() && self.blocks.len() < MOST_BLOCKS {
            let mut window: Vec<Line<'_>> = lines.by_ref().take(WINDOW).collect();
            window
                .extend(std::iter::from_fn(|| lines.next_if(|l| !l.opens_paragraph)).take(WINDOW));
            markers::find(&mut window);
            let is_fence = |line: &Line<'_>| {
                line.text.strip_prefix("```").is_some_and(|r| !r.trim_matches('`').contains('`'))
            };
            let fences: Vec<usize> =
                (0..window.len()).filter(|&at| is_fence(&window[at])).collect();
            let mut at = 0;
            for &[open, close] in fences.as_chunks().0 {
                self.paragraphs(&window[at..open]);
                self.add(BlockKind::Code, &window[open..=close], 0);
                at = close + 1;
            }
            self.paragraphs(&window[at..]);
        }
    }

    fn paragraphs(&mut self, lines: &[Line<'_>]) {
        lines.chunk_by(|_, line| !line.opens_paragraph).for_each(|lines| self.paragraph(lines));
    }

    /// Adds a block of whole lines, less the first `marker` bytes.
    fn add(&mut self, kind: BlockKind, lines: &[Line<'_>], marker: usize) {
        if let (Some(first), Some(last)) = (lines.first(), lines.last()) {
            self.blocks.push(Block::new(kind, first.start + marker..last.span().end));
        }
    }

    fn paragraph(&mut self, lines: &[Line<'_>]) {
        if is_code(lines) || self.is_literal(&lines[0]) {
            return self.add(BlockKind::Code, lines, 0);
        }
        let is_headed = self.blocks.last().is_some_and(Block::opens_section);
        if is_headed && matches!(lines, [only] if only.marker == 0 && is_price(only.text)) {
            return self.add(BlockKind::Item { depth: 1 }, lines, 0);
        }
        let last_marked = lines.iter().rposition(|line| line.marker > 0).unwrap_or(0);
        // Whether the line before is prose that may run on into this one.
        let (mut at, mut runs_on) = (0, false);
        while let Some(line) = lines.get(at) {
            let rest = &lines[at..];
            // A dash or a number may come to open a line of wrapped prose.
            let taken = if line.marker > 0 && (!runs_on || at < last_marked) {
                Some(self.item(rest))
            } else {
                let heading = if runs_on { None } else { self.heading(rest) };
                heading.or_else(|| table(rest, &mut self.blocks))
            };
            if line.marker == 0 && self.indents.first().is_some_and(|&first| line.indent <= first) {
                self.indents.clear();
            }
            runs_on = taken.is_none() && is_unfinished(line.text);
            at += taken.unwrap_or(1);
        }
    }

    /// Whether reStructuredText sets the paragraph that opens with `line` as code.
    fn is_literal(&self, line: &Line<'_>) -> bool {
        let is_directive =
            |text: &str| text.starts_with(".. code") || text.starts_with(".. sourcecode");
        let announces = || {
            let above = self.text[..line.start].trim_end();
            let last = above.rsplit('\n').next().unwrap_or_default().trim_start();
            is_directive(last) || last.ends_with("::") && !last.starts_with("..")
        };
        is_directive(line.text) || line.indent > 1 && line.marker == 0 && announces()
    }

    fn item(&mut self, lines: &[Line<'_>]) -> usize {
        let first = &lines[0];
        let continues = |pair: &&[Line<'_>]| {
            let (above, line) = (&pair[0], &pair[1]);
            line.marker == 0
                && !is_rule(line.text)
                && (line.indent > first.indent
                    || line.text.starts_with(char::is_lowercase) && !line.text.ends_with(':')
                    || is_unfinished(above.text) && !is_label(line.text))
        };
        let length = 1 + lines.windows(2).take_while(continues).count();
        // Numbers are often set flush right, so one column is no level.
        while self.indents.pop_if(|indent| *indent + 1 >= first.indent).is_some() {}
        self.indents.push(first.indent);
        let depth = u8::try_from(self.indents.len()).unwrap_or(u8::MAX);
        self.add(BlockKind::Item { depth }, &lines[..length], first.marker);
        length
    }

    fn heading(&mut self, lines: &[Line<'_>]) -> Option<usize> {
        let text = lines[0].text;
        let hashes = text.len() - text.trim_start_matches('#').len();
        let underline = lines.get(1).map(|line| line.text).filter(|line| line.len() >= 3);
        let is_made_of = |mark| underline.is_some_and(|line| line.chars().all(|c| c == mark));
        let underlined = ['=', '-', '~', '^'].into_iter().position(is_made_of);
        let is_short = || is_within(text, HEADING_WORDS);
        let heading = |level: usize| BlockKind::Heading { level: level as u8 };
        // The first and last lines of an entry, by section 4.4 of Debian's policy.
        let (kind, marker, length) = if text.starts_with("-- ") && text.contains(">  ") {
            (BlockKind::Signature, 0, 1)
        } else if text.len() < 200 && text.contains("; urgency=") {
            (heading(2), 0, 1)
        } else if (1..=6).contains(&hashes) && text[hashes..].starts_with(' ') {
            (heading(hashes), text.len() - text[hashes..].trim_start().len(), 1)
        } else if let Some((level, name)) = between_equals(text).filter(|_| is_short()) {
            let start = lines[0].start;
            self.blocks.push(Block::new(heading(level), start + name.start..start + name.end));
            return Some(1);
        } else if let Some(level) = underlined
            && is_short()
            && !text.ends_with(is_terminal)
            && !text.contains("  ")
            && text.contains(char::is_alphanumeric)
        {
            (heading(level + 1), 0, 2)
        } else {
            return None;
        };
        self.add(kind, &lines[..1], marker);
        Some(length)
    }
}

/// The level and the name of `== Changelog ==`, as wikis and WordPress write a heading.
fn between_equals(line: &str) -> Option<(usize, Range<usize>)> {
    let level = line.len() - line.trim_start_matches('=').len();
    let name = line[level..].strip_suffix(&line[..level])?.strip_prefix(' ')?.strip_suffix(' ')?;
    ((1..=6).contains(&level) && name.contains(char::is_alphanumeric) && !name.contains('='))
        .then(|| (level, level + 1..level + 1 + name.len()))
}

fn is_unfinished(line: &str) -> bool {
    line.len() >= FULL_LINE && !line.ends_with(|c| is_terminal(c) || c == ':' || c == ';')
}

/// Whether most lines end or start as no sentence does. A lone line must be indented too.
fn is_code(lines: &[Line<'_>]) -> bool {
    let is_statement = |line: &&Line<'_>| {
        let prompted = line.text.strip_prefix("$ ").or_else(|| line.text.strip_prefix(">>> "));
        let bracketed = |call: &str| call.ends_with(')') && !call.contains(" (");
        line.marker == 0
            && (line.text.ends_with(" {")
                || line.text.trim_end_matches([';', ',', ')']) == "}"
                || line.text.strip_suffix(';').is_some_and(|s| bracketed(s) || s.contains(" = "))
                || prompted.is_some_and(|command| command.starts_with(char::is_lowercase)))
    };
    let statements = lines.iter().filter(is_statement).count();
    statements * 2 >= lines.len() && (statements > 1 || lines[0].indent >= 4)
}

/// A line such as `$55 a month`, which under a plan's name is a fact and no scrap.
fn is_price(line: &str) -> bool {
    is_label(line) && !line.ends_with(':') && !line.starts_with('#') && has_price(line)
}

/// Whether a line has a figure and the sign of a currency.
pub fn has_price(line: &str) -> bool {
    line.contains(['$', '€', '£', '¥', '₹']) && line.contains(|c: char| c.is_ascii_digit())
}

fn is_label(line: &str) -> bool {
    let most = if line.ends_with([':', '：']) { HEADING_WORDS } else { LABEL_WORDS };
    line.len() < 100
        && is_within(line, most)
        && line.contains(char::is_alphanumeric)
        && !line.ends_with(|c| is_terminal(c) || matches!(c, ',' | ';' | '"' | '”'))
}

/// Whether it has a number such as `1.4` or `2026-03-01`, and little else.
pub(super) fn names_version(line: &str) -> bool {
    let joins = |w: &[u8]| w[0].is_ascii_digit() && b".-".contains(&w[1]) && w[2].is_ascii_digit();
    let is_plain = |word: &&str| word.starts_with(char::is_lowercase) && word.len() > 2;
    line.len() < 100
        && line.as_bytes().windows(3).any(joins)
        && line.split_whitespace().filter(is_plain).count() <= 2
        && !line.ends_with(is_terminal)
}

/// Takes a numbered line in title case for a heading if prose follows it, as in a licence.
fn name_sections(text: &str, blocks: &mut [Block]) {
    for index in 0..blocks.len() {
        let [start, end] = blocks[index].span;
        let (line, below) = (
            &text[start..end],
            &text[end..blocks.get(index + 1).map_or(text.len(), |b| b.span[0])],
        );
        let is_numbered =
            || text[..start].trim_end_matches([' ', '.']).ends_with(|c: char| c.is_ascii_digit());
        let follows_item = |index: usize| {
            let above = blocks[..index].last().filter(|above| above.kind.is_entry());
            above.is_some_and(|above| !text[above.span[1]..start].contains(char::is_alphabetic))
        };
        let is_title_word = |word: &str| word.len() <= 4 || !word.starts_with(char::is_lowercase);
        if blocks[index].kind == (BlockKind::Item { depth: 1 })
            && below.len() > 2 * FULL_LINE
            && line.len() < 2 * FULL_LINE
            && line.starts_with(char::is_uppercase)
            && is_numbered()
            && line.split_whitespace().all(is_title_word)
            && line.rsplit(' ').next().is_some_and(|last| last.starts_with(char::is_uppercase))
            && !follows_item(index)
        {
            blocks[index].kind = BlockKind::Heading { level: 3 };
        }
    }
}

/// Adds the label right above each list or table, and the version above either.
fn with_labels(text: &str, blocks: Vec<Block>) -> Vec<Block> {
    let mut all: Vec<Block> = Vec::with_capacity(blocks.len());
    for block in blocks {
        let (from, place) = (all.last().map_or(0, |last| last.span[1]), all.len());
        let is_listed = block.kind.is_entry() || block.kind.is_tabular();
        // Right under a subheading, a line with a figure in it starts no new version.
        let in_section =
            all.last().is_some_and(|b| matches!(b.kind, BlockKind::Heading { level: 2.. }));
        // The block's own line has its bullet.
        let mut above = text[from..block.span[0]].rsplit_once('\n').map_or("", |(above, _)| above);
        while is_listed && all.len() < place + 2 {
            above = above.trim_end();
            let (before, line) = above.rsplit_once('\n').unwrap_or(("", above));
            let line = line.trim_start();
            let previous = before.rsplit('\n').next().unwrap_or_default().trim();
            let kind = match (names_version(line), all.len() == place && is_label(line)) {
                _ if is_unfinished(previous) && !names_version(previous) => break,
                (true, _) if !in_section => BlockKind::Heading { level: 2 },
                (_, true) => BlockKind::Label,
                _ => break,
            };
            let end = from + above.len();
            all.insert(place, Block::new(kind, end - line.len()..end));
            if kind != BlockKind::Label {
                break;
            }
            above = before;
        }
        all.push(block);
    }
    all
}
