//! Text as it is compared: without what reflow and typography change, and a word at a time.

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};
use tidings_text::is_unspaced;

/// Stands for every quotation mark and apostrophe.
const QUOTE: char = '\'';

fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '‘'..='‟' | '«' | '»' | '‹' | '›' | '「'..='』')
}

/// Whether a line may break, or typography put a space, beside it without parting two words.
fn absorbs_space(c: char) -> bool {
    matches!(c, QUOTE | '‐'..='—' | '\u{3000}'..='\u{303f}' | '\u{ff00}'..='\u{ff60}')
        || is_unspaced(c)
}

/// Appends the form in which two texts that say the same are equal.
pub(super) fn normalise(text: &str, out: &mut String) {
    let (mut last, mut spaced, mut is_quoted) = (QUOTE, false, false);
    // A line may break in "well-known" and "and/or", but "-- force" and "/ tmp" are other things.
    let (start, mut may_break) = (out.len(), false);
    for (at, mut c) in text.char_indices() {
        if c.is_whitespace() {
            spaced = true;
            continue;
        }
        if !c.is_ascii_alphanumeric() && is_quote(c) {
            // After a figure, where no quotation is open, it tells inches from feet.
            let is_measure =
                last.is_ascii_digit() && !spaced && !is_quoted && matches!(c, '"' | '”');
            is_quoted |= spaced || !last.is_alphanumeric();
            c = if is_measure { '″' } else { QUOTE };
            if last == QUOTE && c == QUOTE && out.len() > start {
                continue;
            }
        }
        if spaced
            && !may_break
            && !text[at..].starts_with("--")
            && !absorbs_space(last)
            && !absorbs_space(c)
        {
            out.push(' ');
        }
        let joins = |c| matches!(c, '-' | '/');
        may_break = joins(c) && if joins(last) { may_break } else { !spaced };
        spaced = false;
        out.push(c);
        last = c;
    }
}

/// Words, with a figure's signs and separators, and each other character by itself.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = Range<usize>> {
    let in_word = |c: char| {
        c.is_alphanumeric() && !is_unspaced(c) || matches!(c, '$' | '€' | '£' | '¥' | '%' | '_')
    };
    let mut chars = text.char_indices().peekable();
    std::iter::from_fn(move || {
        let (start, mut last) = chars.find(|(_, c)| !c.is_whitespace())?;
        let mut end = start + last.len_utf8();
        let joins = |before: char, at: usize, c: char| match c {
            '.' | ',' | ':' => {
                before.is_ascii_digit() && text[at + 1..].starts_with(|c: char| c.is_ascii_digit())
            }
            '\'' | '’' => {
                before.is_alphabetic() && text[at + c.len_utf8()..].starts_with(char::is_alphabetic)
            }
            _ => false,
        };
        if in_word(last) {
            while let Some((at, c)) = chars.next_if(|&(at, c)| in_word(c) || joins(last, at, c)) {
                (last, end) = (c, at + c.len_utf8());
            }
        }
        Some(start..end)
    })
}

/// A hash of a token that ignores the style of quotation marks (FNV-1a).
pub(super) fn hash(token: impl Iterator<Item = char>) -> u64 {
    token.fold(0xcbf2_9ce4_8422_2325, |hash, c| {
        (hash ^ u64::from(if is_quote(c) { QUOTE } else { c })).wrapping_mul(0x100_0000_01b3)
    })
}

type Marks = Vec<[usize; 2]>;

/// The stretches in which two texts differ, as many in one as in the other.
pub(super) fn differences(old: &str, new: &str) -> (Marks, Marks) {
    /// Beyond this many tokens between the first and the last difference, all of them are marked.
    const LONGEST: usize = 4000;
    let texts = [old, new];
    let spans = texts.map(|text| tokens(text).collect::<Vec<_>>());
    let [a, b] = [0, 1].map(|side| -> Vec<u64> {
        spans[side].iter().map(|span| hash(texts[side][span.clone()].chars())).collect()
    });
    let head = a.iter().zip(&b).take_while(|(a, b)| a == b).count();
    let tail =
        a[head..].iter().rev().zip(b[head..].iter().rev()).take_while(|(a, b)| a == b).count();
    let (a, b) = (&a[head..a.len() - tail], &b[head..b.len() - tail]);
    let mut runs: Vec<[Range<usize>; 2]> = Vec::new();
    if a.len().max(b.len()) > LONGEST
        || a.len().min(b.len()) <= 1 && !a.iter().any(|t| b.contains(t))
    {
        runs.push([0..a.len(), 0..b.len()]);
    } else {
        let operations = capture_diff_slices(Algorithm::Myers, a, b);
        for (_, was, is) in
            operations.iter().map(|o| o.as_tag_tuple()).filter(|o| o.0 != DiffTag::Equal)
        {
            // One short word between two replacements is easier to read as part of one.
            let is_near = |last: &&mut [Range<usize>; 2]| {
                let between = &spans[0][head + last[0].end..head + was.start];
                between.len() <= 1
                    && between.iter().all(|span| span.len() <= 3 && &old[span.clone()] != "|")
            };
            match runs.last_mut().filter(is_near) {
                Some(last) => (last[0].end, last[1].end) = (was.end, is.end),
                None => runs.push([was, is]),
            }
        }
    }
    if a.is_empty() && b.is_empty() {
        // Only the spacing differs, as in the indent of code.
        return (vec![[0, old.len()]], vec![[0, new.len()]]);
    }
    let bytes = |side: usize, run: &Range<usize>| {
        let run = &spans[side][head + run.start..head + run.end];
        Some([run.first()?.start, run.last()?.end])
    };
    // An empty mark stands where the other's words would: against the word before, or the next.
    let place = |side: usize, run: &Range<usize>, other: Option<[usize; 2]>| {
        let is_attached = other.is_some_and(|[start, _]| !texts[1 - side][..start].ends_with(' '));
        let before =
            spans[side][..head + run.start].last().filter(|_| is_attached).map(|span| span.end);
        [before
            .or(spans[side].get(head + run.start).map(|next| next.start))
            .unwrap_or(texts[side].len()); 2]
    };
    let marks = runs.iter().map(|[was, is]| {
        let (removed, added) = (bytes(0, was), bytes(1, is));
        (
            removed.unwrap_or_else(|| place(0, was, added)),
            added.unwrap_or_else(|| place(1, is, removed)),
        )
    });
    // With no room to spare, since a diff may hold a million of them.
    let mut both = (Marks::with_capacity(runs.len()), Marks::with_capacity(runs.len()));
    both.extend(marks);
    both
}
