//! Cleaning that can be traced back, for a caller who keeps the text that it gave.

use std::mem;

use tidings_text::Document;

use crate::clean::{clean_document, is_clean, traced};

/// Where the parts of a cleaned text stood before.
///
/// ```
/// use tidings_formats::{Document, Origins};
///
/// let given = "\u{feff}Cafe\u{301}\r\nis o\u{ad}pen.";
/// let (document, origins) = Origins::clean(Document::new("sign", given));
/// assert_eq!(document.text, "Café\nis open.");
///
/// let [start, end] = origins.of([0, "Café".len()]);
/// assert_eq!(&given[start..end], "Cafe\u{301}");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origins {
    /// Each place where the distance between the two texts changes.
    shifts: Vec<Shift>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Shift {
    clean: usize,
    given: usize,
    /// Whether what comes before the place was changed, rather than something removed at it.
    ends: bool,
}

impl Shift {
    fn origin(self, clean: usize) -> usize {
        self.given + (clean - self.clean)
    }
}

impl Origins {
    /// Cleans a plain document and finds its layout, as reading it from a file would. Its id stays.
    pub fn clean(mut document: Document) -> (Document, Self) {
        let (id, mut text) = (mem::take(&mut document.id), mem::take(&mut document.text));
        let mut shifts: Vec<Shift> = Vec::new();
        if !is_clean(&text) {
            document.structure.clear();
            text = traced(&text, |clean, given, ends| {
                if shifts.last().copied().unwrap_or_default().origin(clean) != given {
                    shifts.push(Shift { clean, given, ends });
                }
            });
        }
        document = clean_document(document);
        (document.id, document.text) = (id, text);
        (document.with_layout(), Self { shifts })
    }

    /// The bytes of the given text that became a span of the clean one, which must start and end
    /// between words or at their edges. What was removed at either edge is outside it.
    pub fn of(&self, [start, end]: [usize; 2]) -> [usize; 2] {
        let after_removed = |at: usize| {
            let last = self.shifts.partition_point(|shift| shift.clean <= at).checked_sub(1);
            last.map_or(at, |last| self.shifts[last].origin(at))
        };
        if start >= end {
            return [after_removed(start); 2];
        }
        let last = self.shifts.partition_point(|shift| (shift.clean, !shift.ends) < (end, true));
        [
            after_removed(start),
            last.checked_sub(1).map_or(end, |last| self.shifts[last].origin(end)),
        ]
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::select, test_runner::RngSeed};
    use unicode_normalization::UnicodeNormalization;

    use super::*;
    use crate::clean::clean;

    const PIECES: [&str; 17] = [
        "a",
        "\u{301}",
        "e\u{301}",
        "o\u{301}\u{323}",
        "\u{1112}\u{1161}\u{11ab}",
        "\u{212b}",
        "\u{958}",
        "語",
        " ",
        " ",
        "\r\n",
        "\r",
        "\u{c}",
        "\u{2028}",
        "\u{ad}",
        "\u{feff}",
        "\u{1b}[1m",
    ];

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(0), ..Default::default() })]

        #[test]
        fn each_word_is_traced_to_what_it_was(pieces in prop::collection::vec(select(&PIECES[..]), 0..30)) {
            let given = pieces.concat();
            let (Document { text, .. }, origins) = Origins::clean(Document::new("", &given));
            prop_assert_eq!(&text, &text.nfc().collect::<String>());
            for word in text.split_whitespace() {
                let at = word.as_ptr() as usize - text.as_ptr() as usize;
                let [start, end] = origins.of([at, at + word.len()]);
                prop_assert_eq!(clean(given[start..end].into()), word);
                let removed = ['\u{ad}', '\u{feff}', '\u{1b}', 'm'];
                prop_assert_eq!(given[start..end].trim_matches(removed), &given[start..end]);
            }
        }
    }
}
