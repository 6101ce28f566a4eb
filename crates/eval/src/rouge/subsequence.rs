//! Summary-level ROUGE-L (Lin, 2004): the union of longest common subsequences.

use super::Tokens;
use super::grams::Token;
use super::score::Overlap;

/// A word of the reference is a hit if it lies on the longest subsequence that its line shares
/// with some line of the summary, and the summary has a copy of it left to spend.
pub(super) fn overlap(reference: &Tokens, summary: &Tokens) -> Overlap {
    let mut unspent = foldhash::HashMap::<Token, usize>::default();
    summary.all.iter().for_each(|&token| *unspent.entry(token).or_default() += 1);
    let mut hits = 0;
    for line in reference.lines() {
        let mut marks = vec![false; line.len()];
        summary.lines().for_each(|other| mark_common(line, other, &mut marks));
        for (token, _) in line.iter().zip(marks).filter(|&(_, is_marked)| is_marked) {
            if let Some(copies @ 1..) = unspent.get_mut(token) {
                *copies -= 1;
                hits += 1;
            }
        }
    }
    Overlap { hits, reference: reference.all.len(), summary: summary.all.len() }
}

/// Marks in `line` one longest subsequence shared with `other`. Which one matters to the union:
/// like ROUGE-1.5.5 it walks back from the ends, and on a tie passes over the word of `line`.
fn mark_common(line: &[Token], other: &[Token], marks: &mut [bool]) {
    let width = other.len().div_ceil(64);
    // Bit (i, j): the best subsequence of line[..=i] and other[..=j] needs line[i].
    let mut needed = vec![0_u64; line.len() * width];
    let mut lengths = vec![0_u32; other.len()];
    for (i, token) in line.iter().enumerate() {
        let (mut diagonal, mut left) = (0, 0);
        for (j, (length, other)) in lengths.iter_mut().zip(other).enumerate() {
            let above = *length;
            *length = if token == other { diagonal + 1 } else { above.max(left) };
            needed[i * width + j / 64] |= u64::from(*length > above) << (j % 64);
            (diagonal, left) = (above, *length);
        }
    }
    let (mut rows, mut columns) = (line.len(), other.len());
    while let (Some(i), Some(j)) = (rows.checked_sub(1), columns.checked_sub(1)) {
        if line[i] == other[j] {
            marks[i] = true;
            (rows, columns) = (i, j);
        } else if needed[i * width + j / 64] >> (j % 64) & 1 == 1 {
            columns = j;
        } else {
            rows = i;
        }
    }
}
