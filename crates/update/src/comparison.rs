//! Lines one claim up against another.

mod change;

use tidings_text::Language;

pub(crate) use self::change::Change;
use crate::{
    claim::{Claim, Figure, Word},
    senses::Relation,
};

/// Words that start with this many of the same letters may be forms of one word.
const SHARED_PREFIX: usize = 6;

pub(crate) struct Comparison<'c, 'a> {
    pub(crate) new: &'c Claim<'a>,
    pub(crate) old: &'c Claim<'a>,
    /// For each word of `new`, whether `old` has it or a word like it.
    pub(crate) matched: Vec<bool>,
    /// The same for `old`.
    used: Vec<bool>,
    shared: usize,
    opposed: bool,
    denied: [bool; 2],
}

impl<'c, 'a> Comparison<'c, 'a> {
    pub(crate) fn new(new: &'c Claim<'a>, old: &'c Claim<'a>) -> Self {
        let (matched, used) = (vec![false; new.words.len()], vec![false; old.words.len()]);
        let mut this =
            Self { new, old, matched, used, shared: 0, opposed: false, denied: [false; 2] };
        for (index, word) in new.words.iter().enumerate() {
            if let Some(other) = old.words.iter().position(|other| other.key == word.key) {
                this.pair(index, other);
            }
        }
        let listed = |word: &Word<'_>| word.sense.is_polar() || word.sense.groups != 0;
        this.pair_by(listed, |a, b| {
            let two_names = a.name && b.name && !a.sense.is_polar();
            if two_names { Relation::Unrelated } else { a.sense.relation(b.sense) }
        });
        this.pair_acronyms();
        if new.sentence.language() != Language::ENGLISH {
            this.pair_by(|word| !word.name && word.text.len() >= SHARED_PREFIX, by_prefix);
        }
        #[cfg(feature = "wordnet")]
        this.pair_by_thesaurus();
        this.shared = new.size() - this.left_over().count() - this.new_figures().count();
        this
    }

    /// Lookups cost more than all the rest, so they wait until half of the claim is matched.
    #[cfg(feature = "wordnet")]
    fn pair_by_thesaurus(&mut self) {
        use crate::thesaurus::Entry;

        let left = self.left_over().count();
        let english = self.new.sentence.language() == Language::ENGLISH;
        if !english || left == 0 || left > self.new.size().div_ceil(2).min(6) {
            return;
        }
        let entries = |words: &mut dyn Iterator<Item = &Word<'_>>| -> Vec<_> {
            words.filter(|word| !word.name).map(|word| (word.key, Entry::of(word.text))).collect()
        };
        let (new, old) = (entries(&mut self.left_over()), entries(&mut self.unused()));
        self.pair_by(
            |word| word.counts() && !word.name,
            |a, b| {
                let (a, b) = (new.iter().find(|e| e.0 == a.key), old.iter().find(|e| e.0 == b.key));
                a.zip(b).map_or(Relation::Unrelated, |(a, b)| a.1.relation(&b.1))
            },
        );
    }

    fn pair(&mut self, new: usize, old: usize) {
        (self.matched[new], self.used[old]) = (true, true);
        self.denied[0] |= self.new.words[new].denied;
        self.denied[1] |= self.old.words[old].denied;
    }

    /// Pairs left-over words that are alike, and then those that are opposites.
    fn pair_by(
        &mut self,
        may_pair: impl Fn(&Word<'_>) -> bool,
        relation: impl Fn(&Word<'_>, &Word<'_>) -> Relation,
    ) {
        let mut opposites = Vec::new();
        for index in 0..self.matched.len() {
            if self.matched[index] || !may_pair(&self.new.words[index]) {
                continue;
            }
            for other in 0..self.used.len() {
                if self.matched[index] || self.used[other] {
                    continue;
                }
                match relation(&self.new.words[index], &self.old.words[other]) {
                    Relation::Alike => self.pair(index, other),
                    Relation::Opposite => opposites.push((index, other)),
                    Relation::Unrelated => {}
                }
            }
        }
        for (index, other) in opposites {
            let functional = self.new.words[index].sense.light || self.old.words[other].sense.light;
            if !self.matched[index]
                && !self.used[other]
                && (!functional || self.same_neighbours(index, other))
            {
                self.pair(index, other);
                self.opposed = true;
            }
        }
    }

    /// `before` opposes `after` only in the same place: "A before B" is "B after A".
    fn same_neighbours(&self, new: usize, old: usize) -> bool {
        let key = |claim: &Claim<'_>, index: usize| claim.words.get(index).map(|word| word.key);
        key(self.new, new + 1) == key(self.old, old + 1)
    }

    fn pair_acronyms(&mut self) {
        let initials = |claim: &Claim<'_>, acronym: &str| -> Option<std::ops::Range<usize>> {
            let letters = acronym.as_bytes().iter().filter(|letter| **letter != b'.');
            let length = letters.clone().count();
            let spells = |run: &[Word<'_>]| {
                run.iter()
                    .zip(letters.clone())
                    .all(|(w, l)| w.capitalised && w.text.as_bytes()[0] == *l)
            };
            let shouted = length > 1 && letters.clone().all(u8::is_ascii_uppercase);
            shouted
                .then(|| claim.words.windows(length).position(spells))?
                .map(|start| start..start + length)
        };
        for index in 0..self.matched.len() {
            if !self.matched[index] && may_be_acronym(&self.new.words[index]) {
                initials(self.old, self.new.words[index].text)
                    .into_iter()
                    .flatten()
                    .for_each(|old| self.pair(index, old));
            }
        }
        for other in 0..self.used.len() {
            if !self.used[other] && may_be_acronym(&self.old.words[other]) {
                initials(self.new, self.old.words[other].text)
                    .into_iter()
                    .flatten()
                    .for_each(|new| self.pair(new, other));
            }
        }
    }

    /// The words of `new` that count and have no match.
    pub(crate) fn left_over(&self) -> impl Iterator<Item = &'c Word<'a>> + Clone {
        unpaired(self.new, &self.matched).filter(|word| word.counts())
    }

    /// The same for `old`.
    pub(crate) fn unused(&self) -> impl Iterator<Item = &'c Word<'a>> + Clone {
        unpaired(self.old, &self.used).filter(|word| word.counts())
    }

    /// The figures of `new` that `old` lacks.
    pub(crate) fn new_figures(&self) -> impl Iterator<Item = &'c Figure> + Clone {
        self.new.figures.iter().filter(|figure| !self.old.has_figure(figure.value))
    }

    /// The figures of `old` that `new` lacks.
    pub(crate) fn old_figures(&self) -> impl Iterator<Item = &'c Figure> + Clone {
        self.old.figures.iter().filter(|figure| !self.new.has_figure(figure.value))
    }

    /// How many facts of `new` are in `old`.
    pub(crate) fn shared(&self) -> usize {
        self.shared
    }

    /// That as a share of `new`.
    pub(crate) fn coverage(&self) -> f32 {
        self.shared() as f32 / self.new.size().max(1) as f32
    }
}

fn unpaired<'c, 'a>(
    claim: &'c Claim<'a>,
    paired: &[bool],
) -> impl Iterator<Item = &'c Word<'a>> + Clone {
    claim.words.iter().zip(paired).filter(|(_, paired)| !**paired).map(|(word, _)| word)
}

fn may_be_acronym(word: &Word<'_>) -> bool {
    word.capitalised && word.text.ends_with(|c: char| c.is_ascii_uppercase())
}

/// Stemmers miss irregular forms, such as "suspensas" and "suspendeu".
fn by_prefix(a: &Word<'_>, b: &Word<'_>) -> Relation {
    let shared = a.text.chars().zip(b.text.chars()).take_while(|(a, b)| a == b).count();
    let longer = a.text.chars().count().max(b.text.chars().count());
    if shared >= SHARED_PREFIX && shared * 3 >= longer * 2 {
        Relation::Alike
    } else {
        Relation::Unrelated
    }
}
