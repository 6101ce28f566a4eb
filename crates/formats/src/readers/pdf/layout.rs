//! Lines on pages to paragraphs, without running headers, page numbers and line-end hyphens.
//!
//! The thresholds are typesetting conventions, not fitted values.

use std::collections::{HashMap, HashSet};

use tidings_text::{BlockKind, has_price};

use super::glyphs::Line;
use crate::paragraph::Paragraph;

/// The top level of headings is the largest type among so many first lines.
const TITLE_LINES: usize = 3;

pub(super) fn paragraphs(mut pages: Vec<Vec<Line>>) -> Vec<Paragraph> {
    drop_running_lines(&mut pages);
    let is_contents_entry = |line: &Line| line.text.replace(' ', "").contains("........");
    let lines: Vec<Line> = pages.into_iter().flatten().filter(|l| !is_contents_entry(l)).collect();
    let drops = lines.windows(2).map(|pair| (pair[0].y - pair[1].y) / pair[1].size);
    let usual = Usual {
        size: quantile(lines.iter().map(|line| line.size), 0.4),
        width: quantile(lines.iter().map(|line| line.right - line.left), 0.7),
        leading: quantile(drops.filter(|&drop| drop > 0.0), 0.3),
    };
    let words =
        lines.iter().flat_map(|line| whole_words(&line.text)).map(str::to_lowercase).collect();
    let largest = lines.iter().take(TITLE_LINES).map(|line| line.size).fold(0.0, f64::max);
    let mut cells_above = 0;
    let paragraph = |lines: &[Line]| {
        let mut text = String::new();
        lines.iter().for_each(|line| append(&mut text, &line.text, &words));
        let (size, cells) = (lines[0].size, text.matches('\t').count());
        let level = if size > 0.95 * largest {
            1
        } else if size > 1.4 * usual.size {
            2
        } else {
            3
        };
        let heading = (size > 1.2 * usual.size).then_some(BlockKind::Heading { level });
        let kind = if cells > 0 { Some(BlockKind::Row) } else { heading };
        let continues_table = std::mem::replace(&mut cells_above, cells) == cells;
        Paragraph { continues_table, ..Paragraph::new(text, kind) }
    };
    lines.chunk_by(|above, below| usual.continues(above, below)).map(paragraph).collect()
}

fn quantile(values: impl Iterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_unstable_by(f64::total_cmp);
    values.get((values.len() as f64 * share) as usize).copied().unwrap_or_default()
}

/// The measures of the body text.
struct Usual {
    size: f64,
    width: f64,
    /// From one baseline to the next, in ems.
    leading: f64,
}

impl Usual {
    fn continues(&self, above: &Line, below: &Line) -> bool {
        let resized = (above.size - below.size).abs() / below.size;
        // A line of code is set a little smaller than its paragraph; a footnote, much smaller.
        let is_row = above.text.contains('\t') || below.text.contains('\t');
        if resized > 0.15 || is_row || below.text.starts_with(['•', '▪', '◦', '●']) {
            return false;
        }
        let closed = above.text.trim_end_matches(['"', '”', '’', '»', ')']);
        let ends_sentence = closed.ends_with(['.', '!', '?', ':', '。', '！', '？']);
        if !ends_sentence && below.text.starts_with(char::is_lowercase) {
            return true;
        }
        // It is negative at the top of a new column or page.
        let drop = (above.y - below.y) / below.size;
        let is_heading = above.size > 1.2 * self.size;
        let width = (above.right - above.left) / self.width;
        let is_indented =
            drop > 0.0 && (0.8..5.0).contains(&((below.left - above.left) / below.size));
        resized < 0.05
            && drop <= 1.25 * self.leading.max(1.2)
            && (is_heading || width > 0.6)
            && !(ends_sentence && (is_indented || width < 0.8))
    }
}

/// Drops page numbers, and lines at the top or bottom of a page that recur at the same height.
fn drop_running_lines(pages: &mut [Vec<Line>]) {
    // A short line may differ by its page number; in a long one or a sum, other numbers are other facts.
    let key = |line: &Line| {
        let is_short =
            line.text.len() < 100 && !line.text.ends_with(['.', '-']) && !has_price(&line.text);
        let is_kept = |c: &char| !(c.is_whitespace() || is_short && c.is_ascii_digit());
        (line.text.chars().filter(is_kept).collect::<String>(), (line.y / 4.0).round() as i64)
    };
    let mut counts: HashMap<_, usize> = HashMap::new();
    for page in pages.iter() {
        let is_outer = in_margin(page);
        let keys: HashSet<_> = page.iter().filter(|line| is_outer(line)).map(key).collect();
        keys.into_iter().for_each(|key| *counts.entry(key).or_default() += 1);
    }
    // Left and right pages may differ, and the first may have none.
    let often = if pages.len() <= 6 { 2 } else { 3 };
    for page in pages {
        let is_outer = in_margin(page);
        let is_running = |line: &Line| is_outer(line) && counts.get(&key(line)) >= Some(&often);
        // A page of nothing else is a repeated page, not a header.
        if !page.iter().all(is_running) {
            page.retain(|line| !(is_running(line) || is_outer(line) && is_page_number(&line.text)));
        }
    }
}

/// A test for being in the top or bottom rows of this page that a gap sets apart from the rest.
fn in_margin(page: &[Line]) -> impl Fn(&Line) -> bool + use<> {
    const MOST_ROWS: usize = 3;
    let mut rows: Vec<&Line> = page.iter().collect();
    rows.sort_by(|a, b| a.y.total_cmp(&b.y));
    rows.dedup_by(|a, b| b.y + 1.0 > a.y);
    let gaps = rows.windows(2).map(|pair| {
        let is_wide = pair[1].y - pair[0].y > 1.6 * pair[0].size.min(pair[1].size);
        is_wide.then(|| pair[0].y.midpoint(pair[1].y))
    });
    let low = gaps.clone().take(MOST_ROWS).flatten().next().unwrap_or(f64::NEG_INFINITY);
    let high = gaps.rev().take(MOST_ROWS).flatten().next().unwrap_or(f64::INFINITY);
    move |line| line.y < low || line.y > high
}

fn is_page_number(text: &str) -> bool {
    let mut words = text.split([' ', '\t', '-', '–', '/', '|']).filter(|word| !word.is_empty());
    words.all(|word| word.parse::<u16>().is_ok() || ["page", "of"].contains(&&*word.to_lowercase()))
}

/// The words of a line, but for a fragment before a hyphen at its end.
fn whole_words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphabetic() && c != '-').filter(|word| !word.ends_with('-'))
}

/// Adds a line to a paragraph. The document's own `words` tell a compound from a broken word.
fn append(text: &mut String, line: &str, words: &HashSet<String>) {
    let is_unspaced = |c| matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}');
    let stem = text
        .strip_suffix(['-', '\u{2010}', '\u{ad}'])
        .filter(|s| s.ends_with(char::is_alphanumeric));
    if let Some(stem) = stem {
        let head = stem.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let tail = line.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        if tail.starts_with(char::is_lowercase) && is_one_word(&head.to_lowercase(), tail, words) {
            text.pop();
        }
    } else if !(text.is_empty() || text.ends_with(is_unspaced) && line.starts_with(is_unspaced)) {
        text.push(' ');
    }
    text.push_str(line);
}

fn is_one_word(head: &str, tail: &str, words: &HashSet<String>) -> bool {
    const COMPOUND_HEADS: [&str; 7] = ["self", "well", "non", "half", "long", "high", "low"];
    let is_compound = head.len() < 2
        || words.contains(&format!("{head}-{tail}"))
        || (COMPOUND_HEADS.contains(&head) && tail.len() > 3);
    words.contains(&format!("{head}{tail}")) || !is_compound
}
