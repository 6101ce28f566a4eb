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
    // The table of lengths is filled 64 cells at a time: in column j,
    // bit i is set if line[i] adds nothing to the subsequence shared with other[..j].
    let height = line.len().div_ceil(64);
    let mut idle = vec![u64::MAX; height * (other.len() + 1)];
    for (j, token) in other.iter().enumerate() {
        let mut carry = false;
        for (at, block) in (j * height..).zip(line.chunks(64)) {
            let equal = block.iter().rfold(0, |bits, word| bits << 1 | u64::from(word == token));
            let sum;
            (sum, carry) = idle[at].carrying_add(idle[at] & equal, carry);
            idle[at + height] = sum | idle[at] & !equal;
        }
    }
    let (mut rows, mut columns) = (line.len(), other.len());
    while let (Some(i), Some(j)) = (rows.checked_sub(1), columns.checked_sub(1)) {
        if line[i] == other[j] {
            marks[i] = true;
            (rows, columns) = (i, j);
        } else if idle[columns * height + i / 64] >> (i % 64) & 1 == 1 {
            rows = i;
        } else {
            columns = j;
        }
    }
}
