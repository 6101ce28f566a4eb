//! A stretch of pairs in rising order, as bytes.
//!
//! Each pair is written as its step from the one before, seven bits to a byte. The step's lowest
//! bit tells one to another key, which is followed by the id, from one to another id.

/// A key, of less than 63 bits, and an id.
pub(super) type Pair = (u64, u32);

/// The bytes of all the pairs after the first.
pub(super) fn encode(pairs: &[Pair]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut put = |mut number: u64| {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    };
    for &[(last_key, last_id), (key, id)] in pairs.array_windows() {
        if key == last_key {
            put(u64::from(id - last_id) << 1);
        } else {
            put((key - last_key) << 1 | 1);
            put(id.into());
        }
    }
    bytes
}

/// Damaged bytes give wrong pairs, and no panic.
pub(super) fn decode(first: Pair, bytes: &[u8]) -> impl Iterator<Item = Pair> {
    let mut bytes = bytes.iter();
    let mut take = move || {
        let (mut number, mut shift) = (0_u64, 0);
        loop {
            let byte = bytes.next()?;
            number |= u64::from(byte & 0x7f).wrapping_shl(shift);
            if byte & 0x80 == 0 {
                return Some(number);
            }
            shift += 7;
        }
    };
    std::iter::successors(Some(first), move |&(key, id)| match take()? {
        step if step & 1 == 0 => Some((key, id.wrapping_add((step >> 1) as u32))),
        step => Some((key.wrapping_add(step >> 1), take()? as u32)),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_come_back_as_they_were() {
        let pairs = [(0, 5), (0, 6), (0, u32::MAX), (1, 0), (1 << 61, 300), (1 << 61, 70_000)];
        assert_eq!(decode(pairs[0], &encode(&pairs)).collect::<Vec<_>>(), pairs);
    }
}
