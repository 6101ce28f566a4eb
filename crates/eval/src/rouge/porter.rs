//! Porter's 1980 stemmer, in the variant that ROUGE-1.5.5 applies.

/// In each table a suffix comes before any shorter one that it ends with.
type Rules = &'static [(&'static str, &'static str)];

const PLURALS: Rules = &[("sses", "ss"), ("ies", "i"), ("ss", "ss"), ("s", "")];

#[rustfmt::skip]
const STEP_2: Rules = &[
    ("ational", "ate"), ("tional", "tion"), ("enci", "ence"), ("anci", "ance"), ("izer", "ize"),
    ("bli", "ble"), ("alli", "al"), ("entli", "ent"), ("eli", "e"), ("ousli", "ous"),
    ("ization", "ize"), ("ation", "ate"), ("ator", "ate"), ("alism", "al"), ("iveness", "ive"),
    ("fulness", "ful"), ("ousness", "ous"), ("aliti", "al"), ("iviti", "ive"), ("biliti", "ble"),
    ("logi", "log"),
];

#[rustfmt::skip]
const STEP_3: Rules = &[
    ("icate", "ic"), ("ative", ""), ("alize", "al"), ("iciti", "ic"), ("ical", "ic"), ("ful", ""),
    ("ness", ""),
];

/// Porter takes off one suffix in step 4. ROUGE takes one from each of these three tables in turn.
#[rustfmt::skip]
const STEP_4: [Rules; 3] = [
    &[
        ("al", ""), ("ance", ""), ("ence", ""), ("er", ""), ("ic", ""), ("able", ""), ("ible", ""),
        ("ant", ""), ("ement", ""), ("ou", ""), ("ism", ""), ("ate", ""), ("iti", ""), ("ous", ""),
        ("ive", ""), ("ize", ""),
    ],
    &[("ment", "")],
    &[("ent", "")],
];

/// Stems a word of lower-case ASCII letters and digits in place.
pub(super) fn stem(word: &mut String) {
    replace(word, PLURALS, 0);
    strip_participle(word);
    if word.strip_suffix('y').is_some_and(has_vowel) {
        word.pop();
        word.push('i');
    }
    replace(word, STEP_2, 1);
    replace(word, STEP_3, 1);
    let [_, _, ended_in_ent] = STEP_4.map(|rules| replace(word, rules, 2));
    if !ended_in_ent && (word.ends_with("sion") || word.ends_with("tion")) {
        replace(word, &[("ion", "")], 2);
    }
    if word.strip_suffix('e').is_some_and(|stem| measure(stem) > 0 && !is_short(stem)) {
        word.pop();
    }
    if word.ends_with("ll") && measure(word) > 1 {
        word.pop();
    }
}

/// Replaces the longest suffix in `rules` if what precedes it has at least the given measure.
/// Returns whether there was such a suffix, replaced or not.
#[inline(always)]
fn replace(word: &mut String, rules: Rules, least_measure: usize) -> bool {
    let Some((suffix, replacement)) = rules.iter().find(|rule| word.ends_with(rule.0)) else {
        return false;
    };
    let stem = word.len() - suffix.len();
    if least_measure == 0 || measure(&word[..stem]) >= least_measure {
        word.replace_range(stem.., replacement);
    }
    true
}

/// Step 1b.
fn strip_participle(word: &mut String) {
    if replace(word, &[("eed", "ee")], 1) {
        return;
    }
    let stem = word.strip_suffix("ed").or(word.strip_suffix("ing"));
    let Some(length) = stem.filter(|stem| has_vowel(stem)).map(str::len) else { return };
    word.truncate(length);
    match word.as_bytes() {
        [.., b'a', b't'] | [.., b'b', b'l'] | [.., b'i', b'z'] => word.push('e'),
        [.., a, b] if a == b && !b"aeiouylsz".contains(b) => word.truncate(length - 1),
        _ if is_short(word) => word.push('e'),
        _ => {}
    }
}

/// Whether each letter is a vowel, as "y" is after a consonant.
fn vowels(word: &str) -> impl Iterator<Item = bool> {
    word.bytes().scan(false, |after_consonant, letter| {
        let is_vowel = b"aeiou".contains(&letter) || letter == b'y' && *after_consonant;
        *after_consonant = !is_vowel;
        Some(is_vowel)
    })
}

fn has_vowel(word: &str) -> bool {
    vowels(word).any(|is_vowel| is_vowel)
}

/// Porter's m: how often a consonant follows a vowel.
fn measure(word: &str) -> usize {
    vowels(word).zip(vowels(word).skip(1)).filter(|&pair| pair == (true, false)).count()
}

/// Porter's "m = 1 and *o": consonants, one vowel, and one consonant other than w, x or y.
fn is_short(word: &str) -> bool {
    word.len() >= 3
        && !word.ends_with(['w', 'x', 'y'])
        && vowels(word).enumerate().all(|(at, is_vowel)| is_vowel == (at == word.len() - 2))
}
