//! How one claim contradicts another that it is lined up with.

use super::{Comparison, unpaired};
use crate::{
    claim::{Claim, Figure, Word},
    senses::senses,
};

/// Two claims are about one thing when this share of the later one's other facts is in the earlier.
const SAME_SUBJECT: f32 = 0.6;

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

impl<'c, 'a> Comparison<'c, 'a> {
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
