//! Summary-level ROUGE-L (Lin, 2004): the union of longest common subsequences.

use super::grams::Token;
use super::reader::Tokens;
use super::score::Overlap;

/// A word of a reference is a hit if it lies on the longest subsequence that its line shares
/// with some line of the summary, and the summary has a copy of it left to spend.
pub(super) fn overlaps(references: &[Tokens], summary: &Tokens) -> Vec<Overlap> {
    // The summary's words are numbered afresh from 1, so that no table is larger than it needs.
    let mut numbers = foldhash::HashMap::<Token, usize>::default();
    let number = |&token: &Token| {
        let next = numbers.len() + 1;
        *numbers.entry(token).or_insert(next)
    };
    let told: Vec<usize> = summary.all.iter().map(number).collect();
    let mut copies = vec![0_usize; numbers.len() + 1];
    told.iter().for_each(|&word| copies[word] += 1);
    let (mut places, mut idle) = (Vec::new(), Vec::new());
    let overlap = |reference: &Tokens| {
        let words: Vec<usize> =
            reference.all.iter().map(|token| numbers.get(token).copied().unwrap_or(0)).collect();
        let (mut unspent, mut hits) = (copies.clone(), 0);
        for line in reference.lines.iter().map(|line| &words[line.clone()]) {
            let height = line.len().div_ceil(64);
            places.clear();
            places.resize(height * copies.len(), 0);
            for (at, word) in line.iter().enumerate() {
                places[word * height + at / 64] |= 1 << (at % 64);
            }
            let mut marks = vec![false; line.len()];
            for other in &summary.lines {
                mark_common(line, &places, &told[other.clone()], &mut idle, &mut marks);
            }
            for (&word, _) in line.iter().zip(marks).filter(|&(_, is_marked)| is_marked) {
                hits += usize::from(unspent[word] > 0);
                unspent[word] = unspent[word].saturating_sub(1);
            }
        }
        Overlap { hits, reference: words.len(), summary: told.len() }
    };
    references.iter().map(overlap).collect()
}

/// Marks in `line` one longest subsequence shared with `other`. Which one matters to the union:
/// like ROUGE-1.5.5 it walks back from the ends, and on a tie passes over the word of `line`.
/// For each word, `places` has a bit set wherever `line` holds it.
fn mark_common(
    line: &[usize],
    places: &[u64],
    other: &[usize],
    idle: &mut Vec<u64>,
    marks: &mut [bool],
) {
    // The table of lengths is filled 64 cells at a time: in column j,
    // bit i is set if line[i] adds nothing to the subsequence shared with other[..j].
    let height = line.len().div_ceil(64);
    idle.clear();
    idle.resize(height * (other.len() + 1), u64::MAX);
    for (j, word) in other.iter().enumerate() {
        let mut carry = false;
        for (at, &equal) in (j * height..).zip(&places[word * height..][..height]) {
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
