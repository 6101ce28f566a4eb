//! Lines one claim up against another.

use tidings_text::Language;

use crate::{
    claim::{Claim, Figure, Word},
    senses::{Relation, senses},
};

/// Two claims are about one thing when this share of the later one's other facts is in the earlier.
const SAME_SUBJECT: f32 = 0.6;
/// Words that start with this many of the same letters may be forms of one word.
const SHARED_PREFIX: usize = 6;

/// How a claim contradicts an earlier one about the same thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Figure,
    /// A denial or an opposite word.
    Reversal,
    /// Another name, day or single word, or the same names in each other's roles.
    Particular,
    /// What was to come has happened.
    Fulfilment,
}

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

    /// Whether each has a name that the other lacks.
    pub(crate) fn swaps_name(&self) -> bool {
        let (mut new, mut old) = (self.left_over(), self.unused());
        new.clone().any(|word| word.name)
            && old.clone().any(|word| {
                word.name || word.capitalised && word.place == 0 && !word.text.ends_with('s')
            })
            || old.any(|word| word.name)
                && new.any(|word| word.capitalised && word.place == 0 && !word.text.ends_with('s'))
    }

    /// A bare figure, as in "the number of passengers rose to 38", counts what its sentence names.
    pub(crate) fn counts_same(&self, new: &Figure, old: &Figure) -> bool {
        let named = || self.new.words.iter().any(|word| Some(word.key) == old.unit);
        old.measures_same(new)
            || new.unit.is_none() && new.casualties == old.casualties && !new.is_year() && named()
    }

    /// Whether a figure of `new` measures what another figure measured in `old`.
    pub(crate) fn recounts(&self, mut accept: impl FnMut(&Figure) -> bool) -> bool {
        self.new.figures.iter().any(|figure| {
            let mut rivals = self.old.figures.iter().filter(|old| self.counts_same(figure, old));
            rivals.clone().next().is_some()
                && rivals.all(|old| old.value != figure.value)
                && accept(figure)
        })
    }

    /// How `new` contradicts `old`, if they are about one thing. `is_new` tells whether a figure
    /// is not explained by some other known sentence.
    pub(crate) fn change(&self, is_new: impl Fn(&Figure) -> bool) -> Option<Change> {
        let others = self.left_over().filter(|word| !word.name).count();
        let same_subject = self.shared() > 0
            && self.shared() as f32 >= SAME_SUBJECT * (self.shared() + others) as f32;
        let moved = |figure: &Figure| {
            figure.unit.is_some() && self.new.figures.len() > 1 && self.old.figures.len() > 1
        };
        let rivals = |new: &Figure| self.old_figures().any(|old| self.may_measure_same(new, old));
        let refigured = self.new_figures().any(|new| is_new(new) && rivals(new));
        if self.recounts(|figure| {
            is_new(figure)
                && (figure.casualties != 0 && !self.swaps_name() || same_subject && moved(figure))
        }) || same_subject && refigured
        {
            Some(Change::Figure)
        } else if !same_subject {
            None
        } else if self.opposed != (self.denied[0] != self.denied[1]) {
            Some(Change::Reversal)
        } else if self.shared() > 1 && self.swaps_name()
            || others == 0 && self.swaps_day()
            || self.swaps_roles()
            || self.swaps_one_word()
        {
            Some(Change::Particular)
        } else {
            let whole = self.unused().count() * 2 <= self.shared();
            (self.old.prospective && !self.new.prospective && whole && self.is_past())
                .then_some(Change::Fulfilment)
        }
    }

    /// Years and casualties are only like their own kind, and passengers are not miles.
    fn may_measure_same(&self, new: &Figure, old: &Figure) -> bool {
        let strange = self.left_over().any(|word| Some(word.key) == new.unit)
            && self.unused().any(|word| Some(word.key) == old.unit);
        new.is_year() == old.is_year()
            && new.casualties == old.casualties
            && (new.is_year() || !strange)
    }

    fn is_past(&self) -> bool {
        let mut words =
            self.new.sentence.tokens().iter().map(|token| self.new.sentence.word(token));
        words.any(|word| matches!(word, "has" | "have" | "was" | "were") || word.ends_with("ed"))
    }

    /// The day of an event to come; that of a past one is mostly the day of the report.
    fn swaps_day(&self) -> bool {
        let day = |word: &Word<'_>| word.sense.day;
        unpaired(self.new, &self.matched).any(day)
            && unpaired(self.old, &self.used).any(day)
            && (self.new.prospective
                || self.differing_places().count() == 1
                    && !self.new.sentence.text().contains("said"))
    }

    /// The token indices at which two sentences of one length differ; all of them otherwise.
    fn differing_places(&self) -> impl Iterator<Item = usize> {
        let (new, old) = (self.new.sentence, self.old.sentence);
        let aligned = new.tokens().len() == old.tokens().len();
        let key = |sentence: tidings_text::Sentence<'_>, at: usize| {
            sentence.corpus().term(sentence.tokens()[at].term()).key
        };
        (0..new.tokens().len()).filter(move |&at| !aligned || key(new, at) != key(old, at))
    }

    /// Whoever changes one word of a sentence for an unrelated one means something else.
    fn swaps_one_word(&self) -> bool {
        let mut places = self.differing_places();
        let Some(only) = places.next().filter(|_| places.next().is_none()) else { return false };
        let (new, old) = (self.new.sentence, self.old.sentence);
        let versions = || {
            let named = only > 0
                && (new.tokens()[only - 1].is_capitalised()
                    || new.word(&new.tokens()[only - 1]) == "version");
            named
                && [new, old].iter().all(|sentence| {
                    sentence
                        .tokens()
                        .get(only)
                        .is_some_and(|token| sentence.word(token).contains('.'))
                })
        };
        // With no lists for the language, even a function word may be a numeral or a denial.
        self.left_over().any(|word| word.place == only)
            && self.unused().any(|word| word.place == only)
            || senses(new.language()).is_none()
            || versions()
    }

    /// `A sued B` against `B sued A`.
    fn swaps_roles(&self) -> bool {
        let roles = |claim: &'c Claim<'a>| {
            let runs: Vec<&[Word<'a>]> = claim
                .words
                .chunk_by(|a, b| {
                    a.capitalised == b.capitalised && (!a.capitalised || a.place + 1 == b.place)
                })
                .collect();
            let between = |run: &[&[Word<'a>]]| {
                run[0][0].capitalised
                    && !run[1][0].capitalised
                    && run[2][0].name
                    && run[1].len() <= 2
            };
            runs.windows(3)
                .filter(|run| between(run))
                .map(|run| [run[0], run[1], run[2]])
                .collect::<Vec<_>>()
        };
        let passive = |claim: &Claim<'_>| {
            let mut words = claim.sentence.tokens().iter().map(|token| claim.sentence.word(token));
            words.any(|word| {
                matches!(word, "by" | "par" | "por" | "von" | "vom" | "pelo" | "pela" | "da")
            })
        };
        let share =
            |a: &[Word<'_>], b: &[Word<'_>]| a.iter().any(|x| b.iter().any(|y| x.key == y.key));
        let width = |role: &[&[Word<'_>]; 3]| role[2][0].place - role[0][role[0].len() - 1].place;
        let old_roles = roles(self.old);
        roles(self.new).iter().any(|new| {
            old_roles.iter().any(|old| {
                let swapped =
                    share(new[0], old[2]) && share(new[2], old[0]) && !share(new[0], old[0]);
                let same_voice =
                    passive(self.new) == passive(self.old) && width(new).abs_diff(width(old)) <= 1;
                swapped
                    && same_voice
                    && share(new[1], old[1])
                    && !matches!(new[1][0].text, "met" | "meets" | "married" | "played" | "plays")
            })
        })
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
