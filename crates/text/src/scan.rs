//! Finds bytes quickly.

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

/// The characters of a text that are not ASCII.
pub(crate) fn beyond_ascii(mut text: &str) -> impl Iterator<Item = char> {
    std::iter::from_fn(move || {
        let mut rest = text[find_byte(text.as_bytes(), |byte| !byte.is_ascii())?..].chars();
        let found = rest.next();
        text = rest.as_str();
        found
    })
}

/// How many ASCII letters and digits some bytes start with. Sixteen are tested in one number,
/// since a loop would guess wrongly where nearly every word ends.
#[inline]
pub(crate) fn alphanumeric_run(bytes: &[u8]) -> usize {
    const EACH: u128 = u128::MAX / 255;
    let head = bytes.first_chunk::<LANES>().map(|&chunk| {
        let (all, high) = (u128::from_le_bytes(chunk), EACH * 0x80);
        let within = |low: u128, first: u8, last: u8| {
            (low + EACH * u128::from(0x80 - first)) & !(low + EACH * u128::from(0x7F - last))
        };
        let found =
            within(all & !high | (EACH * 0x20), b'a', b'z') | within(all & !high, b'0', b'9');
        ((!found | all) & high).trailing_zeros() as usize / 8
    });
    let slowly = || bytes.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    head.filter(|&length| length < LANES).unwrap_or_else(slowly)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_run_ends_at_every_byte_that_is_no_letter_or_digit() {
        for (byte, place) in (0..=u8::MAX).flat_map(|byte| (0..20).map(move |place| (byte, place)))
        {
            let mut bytes = *b"aZ09zAbcdefghijklmnop";
            bytes[place] = byte;
            let expected = if byte.is_ascii_alphanumeric() { bytes.len() } else { place };
            assert_eq!(super::alphanumeric_run(&bytes), expected);
        }
    }
}
