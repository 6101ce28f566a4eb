//! A linear classifier over hashed features, with one byte a weight.

/// Rows of weights in a classifier.
pub const ROWS: usize = 1 << 16;

/// The row for the value that the feature at `position` takes.
#[inline]
pub fn row(position: usize, value: u64) -> usize {
    // Fibonacci hashing: the top bits of the product depend on all the bits of the value.
    let salted = value ^ (position as u64 + 1).wrapping_mul(0xd6e8_feb8_6659_fd93);
    (salted.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - ROWS.ilog2())) as usize
}

/// The first of the highest-scoring classes whose bits are set in `allowed`.
#[inline]
pub fn best_class<T: PartialOrd>(scores: &[T], allowed: u16) -> usize {
    (0..scores.len())
        .filter(|class| allowed >> class & 1 == 1)
        .reduce(|best, class| if scores[class] > scores[best] { class } else { best })
        .unwrap_or(0)
}

#[derive(Clone, Copy)]
pub(super) struct Perceptron<'a, const CLASSES: usize> {
    rows: &'a [[u8; CLASSES]],
}

impl<'a, const CLASSES: usize> Perceptron<'a, CLASSES> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { rows: bytes.as_chunks().0 }
    }

    #[inline]
    pub(super) fn classify(&self, features: &[u64], allowed: u16) -> usize {
        let mut scores = [0_i16; CLASSES];
        for (position, &value) in features.iter().enumerate() {
            let Some(weights) = self.rows.get(row(position, value)) else { continue };
            for (score, &weight) in scores.iter_mut().zip(weights) {
                *score += i16::from(weight.cast_signed());
            }
        }
        best_class(&scores, allowed)
    }
}
