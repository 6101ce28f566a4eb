//! Tag soup, and the HTML inside other formats, as paragraphs of text.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

/// A piece of markup. Names are in lower case, and character references are resolved.
pub(crate) enum Piece {
    Open(Tag),
    Close(String),
    Text(String),
}

pub(crate) struct Tag {
    pub(crate) name: String,
    start: StartTag<()>,
}

impl Tag {
    pub(crate) fn attribute(&self, name: &str) -> Option<&str> {
        str::from_utf8(self.start.attributes.get(name.as_bytes())?).ok()
    }

    pub(crate) fn has_content(&self) -> bool {
        !self.start.self_closing
            && !matches!(&*self.name, "br" | "hr" | "img" | "input" | "meta" | "link")
    }
}

/// The pieces of HTML or SGML, however broken. It keeps no tree, so depth costs nothing.
pub(crate) fn pieces(markup: &str) -> impl Iterator<Item = Piece> {
    let string = |bytes: html5gum::HtmlString| String::from_utf8(bytes.0).unwrap_or_default();
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(markup, emitter).flatten().filter_map(move |token| match token {
        Token::StartTag(mut start) => {
            Some(Piece::Open(Tag { name: string(std::mem::take(&mut start.name)), start }))
        }
        Token::EndTag(end) => Some(Piece::Close(string(end.name))),
        Token::String(text) => Some(Piece::Text(string(text.value))),
        _ => None,
    })
}

/// A paragraph, heading, list item or table cell.
#[derive(Default)]
pub(crate) struct Block {
    pub(crate) text: String,
    /// 1 to 6 for a heading.
    pub(crate) heading: Option<u8>,
    /// Bytes of `text` that are inside links.
    pub(crate) linked: usize,
}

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

/// Whether a field that should hold text is clearly laid out in HTML.
pub(crate) fn has_block_tags(text: &str) -> bool {
    let tags = ["</p>", "</P>", "</div>", "</li>", "<br>", "<BR>", "<br/>", "<br />"];
    text.contains('<') && tags.iter().any(|tag| text.contains(tag))
}

/// Whether a title or a feed's description has HTML in it, not just a word in angle brackets.
pub(crate) fn has_tags(text: &str) -> bool {
    has_block_tags(text) || ["</", "/>", "<p>", "<img "].iter().any(|tag| text.contains(tag))
}

/// Text that may hold some tags or character references as HTML, with its paragraphs kept.
pub(crate) fn to_html(text: &str, has_tags: bool) -> String {
    if has_tags && has_block_tags(text) {
        return text.to_owned();
    }
    let text = if has_tags { text } else { &text.replace('<', "&lt;") };
    text.replace("\r\n", "\n").replace("\n\n", "<p>")
}

/// HTML as paragraphs parted by blank lines.
pub(crate) fn text(html: &str) -> String {
    join(&blocks(html, |_| false))
}

pub(crate) fn join(blocks: &[Block]) -> String {
    blocks.iter().map(|block| &*block.text).collect::<Vec<_>>().join("\n\n")
}

/// The blocks of some HTML, without code listings and the elements that are `unwanted`.
pub(crate) fn blocks(html: &str, unwanted: impl Fn(&Tag) -> bool) -> Vec<Block> {
    let mut page = Page::default();
    let mut pieces = pieces(html);
    while let Some(piece) = pieces.next() {
        match piece {
            Piece::Open(tag) => {
                let is_listing = page.preformatted && tag.name == "code";
                if is_listing || UNREAD.contains(&&*tag.name) || unwanted(&tag) {
                    if let Some(block) = skip(&tag, &mut pieces) {
                        page.tag(&block, false);
                    }
                } else {
                    page.tag(&tag.name, true);
                    page.in_link |= tag.name == "a" && tag.attribute("href").is_some();
                }
            }
            Piece::Close(name) => page.tag(&name, false),
            Piece::Text(text) => page.text(&text),
        }
    }
    page.end_block();
    page.blocks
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

#[derive(Default)]
struct Page {
    blocks: Vec<Block>,
    open: Block,
    /// The space or line break that is due before the next word.
    gap: Option<char>,
    in_link: bool,
    preformatted: bool,
}

impl Page {
    fn tag(&mut self, name: &str, opens: bool) {
        match name.as_bytes() {
            b"br" => self.line_break(),
            b"a" => self.in_link = false,
            [b'h', level @ b'1'..=b'6'] => {
                self.end_block();
                self.open.heading = opens.then_some(level - b'0');
            }
            _ if BLOCKS.contains(&name) => {
                self.end_block();
                if name == "pre" {
                    self.preformatted = opens;
                }
            }
            _ => {}
        }
    }

    fn text(&mut self, text: &str) {
        let before = self.open.text.len();
        for c in text.chars() {
            if c == '\n' && self.preformatted {
                self.line_break();
            } else if c.is_whitespace() {
                self.gap.get_or_insert(' ');
            } else {
                let gap = self.gap.take().filter(|_| !self.open.text.is_empty());
                self.open.text.extend(gap.into_iter().chain([c]));
            }
        }
        if self.in_link {
            self.open.linked += self.open.text.len().saturating_sub(before);
        }
    }

    /// Two in a row end a paragraph.
    fn line_break(&mut self) {
        if self.gap.replace('\n') == Some('\n') {
            self.end_block();
        }
    }

    fn end_block(&mut self) {
        if !self.open.text.is_empty() {
            self.blocks.push(std::mem::take(&mut self.open));
        }
    }
}

/// Takes the title out of the blocks: a top heading that comes first, or a repeat of the `known` one.
pub(crate) fn take_title(blocks: &mut Vec<Block>, known: Option<String>) -> Option<String> {
    let is_title = |block: &Block| match &known {
        Some(title) => same_words(&block.text, title),
        None => block.heading == Some(1),
    };
    if blocks.len() > 1 && is_title(&blocks[0]) { Some(blocks.remove(0).text) } else { known }
}

/// Whether two texts differ only in case, spacing and punctuation.
pub(crate) fn same_words(a: &str, b: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
    }
    letters(a).eq(letters(b))
}
