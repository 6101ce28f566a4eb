//! The regular inflections of English, undone.

/// An ending, and what the base form has in its place.
pub type Ending = (&'static str, &'static str);

/// Plurals of nouns.
pub const NOUN_ENDINGS: &[Ending] =
    &[("s", ""), ("ies", "y"), ("es", ""), ("ves", "f"), ("ves", "fe"), ("men", "man")];

/// Third persons, past forms and participles of verbs.
pub const VERB_ENDINGS: &[Ending] = &[
    ("s", ""),
    ("ies", "y"),
    ("es", ""),
    ("ied", "y"),
    ("ed", "e"),
    ("ed", ""),
    ("ing", "e"),
    ("ing", ""),
];

/// Comparatives and superlatives.
pub const ADJECTIVE_ENDINGS: &[Ending] =
    &[("ier", "y"), ("iest", "y"), ("er", "e"), ("er", ""), ("est", "e"), ("est", "")];

/// The base forms that a lower-case word could have, for a dictionary to choose from in order.
pub fn base_forms(word: &str, endings: &'static [Ending]) -> impl Iterator<Item = String> {
    endings.iter().flat_map(move |&(ending, replacement)| {
        let stem = word.strip_suffix(ending).filter(|stem| stem.len() + replacement.len() > 1);
        let stem = stem.filter(|stem| ending != "s" || !stem.ends_with('s'));
        let single = stem.filter(|_| replacement.is_empty() && ending != "s").and_then(undoubled);
        stem.into_iter().chain(single).map(move |stem| [stem, replacement].concat())
    })
}

/// "stop" for the "stopp" of "stopped".
pub(crate) fn undoubled(stem: &str) -> Option<&str> {
    match stem.as_bytes() {
        [_, .., a, b] if a == b && a.is_ascii_alphabetic() => Some(&stem[..stem.len() - 1]),
        _ => None,
    }
}
