//! Finds rare bytes quickly.

const LANES: usize = 16;

/// The index of the first byte that `wanted` accepts. Testing sixteen at a time with no branch
/// lets the compiler use vector instructions.
#[inline]
pub(crate) fn find_byte(bytes: &[u8], wanted: impl Fn(u8) -> bool) -> Option<usize> {
    let (chunks, _) = bytes.as_chunks::<LANES>();
    let clear =
        chunks.iter().take_while(|chunk| !chunk.iter().fold(false, |any, &b| any | wanted(b)));
    let skipped = clear.count() * LANES;
    bytes[skipped..].iter().position(|&byte| wanted(byte)).map(|at| skipped + at)
}
