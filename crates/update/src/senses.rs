//! What particular words mean for the comparison of two claims.

use std::sync::OnceLock;

use foldhash::HashMap;
use tidings_text::{Key, Language};

use crate::sense_lists::{LANGUAGES, Lists};

/// The listed properties of a word.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sense {
    /// It adds no fact by itself: a word of saying, a light verb, a rounding.
    pub(crate) light: bool,
    /// It denies what follows, as `fail` and `refuse` do.
    pub(crate) denies: bool,
    /// It puts the event in the future or in doubt.
    pub(crate) prospective: bool,
    /// It names a day of the week.
    pub(crate) day: bool,
    /// It marks a figure as the newer one.
    pub(crate) corrects: bool,
    /// One bit for each scale of opposites on whose first side it stands.
    pub(crate) first_sides: u32,
    /// The same for second sides.
    pub(crate) second_sides: u32,
    /// One bit for each group of words that reports use for each other.
    pub(crate) groups: u64,
}

/// The first groups of every language are the counts that reports keep revising: the dead, the
/// injured and the missing.
pub(crate) const CASUALTIES: u64 = 0b111;

/// How two different words relate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Alike,
    Opposite,
    Unrelated,
}

impl Sense {
    pub(crate) fn relation(self, other: Self) -> Relation {
        if self.first_sides & other.second_sides | self.second_sides & other.first_sides != 0 {
            Relation::Opposite
        } else if self.groups & other.groups != 0
            || self.first_sides & other.first_sides | self.second_sides & other.second_sides != 0
        {
            Relation::Alike
        } else {
            Relation::Unrelated
        }
    }

    /// Whether it stands on a scale of opposites, and so states an outcome.
    pub(crate) fn is_polar(self) -> bool {
        self.first_sides | self.second_sides != 0
    }
}

pub(crate) struct Senses {
    pub(crate) words: HashMap<Key, Sense>,
    /// The words of the casualty groups, each with its groups, in order.
    pub(crate) casualty_words: Vec<(Key, u64)>,
}

/// The listed words of a language, if it has lists.
pub(crate) fn senses(language: Language) -> Option<&'static Senses> {
    static COMPILED: [OnceLock<Senses>; LANGUAGES.len()] =
        [const { OnceLock::new() }; LANGUAGES.len()];
    let index = LANGUAGES.iter().position(|lists| lists.code == language.code())?;
    Some(COMPILED[index].get_or_init(|| compile(&LANGUAGES[index], language)))
}

/// The keys of the words that news reports use for the word with this key, as `kill` and `toll`
/// for `die`, in order.
pub fn words_for(key: Key, language: Language) -> Vec<Key> {
    let Some((words, sense)) = senses(language).and_then(|s| Some((&s.words, *s.words.get(&key)?)))
    else {
        return Vec::new();
    };
    let alike = words.iter().filter(|(_, other)| other.relation(sense) == Relation::Alike);
    let mut keys: Vec<Key> = alike.map(|(key, _)| *key).collect();
    keys.sort_unstable();
    keys
}

fn compile(lists: &Lists, language: Language) -> Senses {
    let mut senses: HashMap<Key, Sense> = HashMap::default();
    let mut mark = |words: &str, set: &dyn Fn(&mut Sense)| {
        for word in words.split(' ') {
            // A segmenter may split a listed word, whose first part then carries the meaning.
            language.terms(word).take(1).for_each(|term| set(senses.entry(term.key).or_default()));
        }
    };
    mark(lists.light, &|sense| sense.light = true);
    mark(lists.denials, &|sense| sense.denies = true);
    mark(lists.prospective, &|sense| sense.prospective = true);
    mark(lists.days, &|sense| sense.day = true);
    mark(lists.corrections, &|sense| sense.corrects = true);
    for (bit, [first, second]) in lists.opposites.iter().enumerate() {
        mark(first, &|sense| sense.first_sides |= 1 << bit);
        mark(second, &|sense| sense.second_sides |= 1 << bit);
    }
    for (bit, group) in lists.groups.iter().enumerate() {
        mark(group, &|sense| sense.groups |= 1 << bit);
    }
    let groups = senses.iter().map(|(key, sense)| (*key, sense.groups & CASUALTIES));
    let mut casualty_words: Vec<(Key, u64)> = groups.filter(|word| word.1 != 0).collect();
    casualty_words.sort_unstable();
    Senses { words: senses, casualty_words }
}
