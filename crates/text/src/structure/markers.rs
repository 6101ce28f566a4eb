//! The lines of plain text, and the bullets and numbers that open some of them.

use std::ops::Range;

use foldhash::HashMap;

/// A line that is not blank.
pub(super) struct Line<'a> {
    /// Without the white space around it.
    pub(super) text: &'a str,
    pub(super) start: usize,
    pub(super) indent: usize,
    pub(super) opens_paragraph: bool,
    /// The bytes of its bullet or number, with the space after it; zero if it has none.
    pub(super) marker: usize,
}

impl Line<'_> {
    pub(super) fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

pub(super) fn lines(text: &str, span: Range<usize>) -> impl Iterator<Item = Line<'_>> {
    let (mut at, mut after_blank) = (span.start, true);
    text[span].split_inclusive('\n').filter_map(move |whole| {
        let rest = whole.trim_start();
        let (margin, start) = (&whole[..whole.len() - rest.len()], at + whole.len() - rest.len());
        at += whole.len();
        let opens_paragraph = std::mem::replace(&mut after_blank, rest.is_empty());
        let indent = margin.chars().map(|c| if c == '\t' { 8 } else { 1 }).sum();
        let text = rest.trim_end();
        (!text.is_empty()).then_some(Line { text, start, indent, opens_paragraph, marker: 0 })
    })
}

/// Sets each line's marker. A number counts only in a series, since "3. November" is a date.
pub(super) fn find(lines: &mut [Line<'_>]) {
    // For each way of numbering, the lines that have it so far.
    let mut series: HashMap<Style, Vec<(usize, u32, usize)>> = HashMap::default();
    /// How many numbered lines back the one before may be, with a list nested between them.
    const REACH: usize = 30;
    for index in 0..lines.len() {
        let text = lines[index].text;
        let length = |rest: &str| {
            let after = rest.trim_start();
            (after.len() < rest.len()).then(|| text.len() - after.len())
        };
        if let Some(rest) = text.strip_prefix("*)").or(text.strip_prefix(BULLETS)) {
            let has_words = rest.contains(char::is_alphanumeric);
            lines[index].marker = length(rest).filter(|_| has_words).unwrap_or(0);
        } else if let Some((style, value, rest)) = number(text)
            && let Some(length) = length(rest)
        {
            let earlier = series.entry(style).or_default();
            let leads = |&&(_, before, _): &&(usize, u32, usize)| {
                before + 1 == value || before == 1 && value == 1
            };
            if let Some(&(line, _, its_length)) = earlier.iter().rev().take(REACH).find(leads) {
                (lines[line].marker, lines[index].marker) = (its_length, length);
            }
            earlier.push((index, value, length));
        }
    }
}

const BULLETS: [char; 13] = ['-', '*', '+', '–', '•', '‣', '▪', '◦', '·', '●', '○', '■', '・'];

/// Whether it has an opening bracket, whether it is a letter, and the mark after it.
type Style = (bool, bool, u8);

/// `2.`, `2)`, `(2)`, `b)` or `(b)`: its style, its value, and the rest of the line.
fn number(line: &str) -> Option<(Style, u32, &str)> {
    let inner = line.strip_prefix('(').unwrap_or(line);
    let digits = inner.bytes().take(4).take_while(u8::is_ascii_digit).count();
    let (value, length) = match *inner.as_bytes().first()? {
        letter @ b'a'..=b'z' => (u32::from(letter - b'a') + 1, 1),
        _ if (1..=3).contains(&digits) => (inner[..digits].parse().ok()?, digits),
        _ => return None,
    };
    let mark = *inner.as_bytes().get(length).filter(|mark| matches!(mark, b'.' | b')'))?;
    Some(((inner.len() < line.len(), digits == 0, mark), value, &inner[length + 1..]))
}
