//! Which of the new sentences say the same.

use std::sync::{Mutex, PoisonError};

use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use tidings_text::{Key, TermKind, WordClass};

use crate::{
    Case, Difference, Judge, Judgement, Statement,
    judge::Identity,
    lexical::YEARS,
    postings::{Postings, content_keys},
};

/// How many earlier statements are compared with each one.
const COMPARED: usize = 3;

/// Below this share of its terms in the others, a statement is hardly ever judged to repeat them.
const LEAST_HELD: f32 = 0.25;

/// From this chance of being old, a statement is better left for one that is surely news.
const LIKELY: f32 = 0.4;

/// From this chance, one that has no marked difference only rewords the other.
const REWORDING: f32 = 0.5;

/// A figure is told by this many content words on each side of it.
const CONTEXT: usize = 2;

/// Smaller numbers meet by chance.
const LEAST_FIGURE: f64 = 3.0;

/// A statement's figures are sought in this many of the latest others, whatever words they share.
const LATEST: usize = 8;

/// How a statement bears on one that was added before it, which is given by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Overlap {
    /// It tells nothing that the other does not.
    Repeats(usize),
    /// It tells all that the other does, and more.
    Contains(usize),
    /// One of the two probably repeats the other, or both give one figure. It may still add news.
    Echoes(usize),
}

impl Overlap {
    /// The index of the other statement.
    pub fn index(self) -> usize {
        let (Self::Repeats(index) | Self::Contains(index) | Self::Echoes(index)) = self;
        index
    }
}

/// A growing set of statements, which tells how a further one bears on them.
#[derive(Debug)]
pub struct Redundancy<'a> {
    judge: &'a dyn Judge,
    told: Vec<Statement<'a>>,
    postings: Postings,
    /// The judge's answers, by the [identities](Statement::identity) of a statement and its near ones.
    answers: Mutex<HashMap<Vec<Identity>, Judgement<usize>>>,
}

impl<'a> Redundancy<'a> {
    /// An empty set.
    pub fn new(judge: &'a dyn Judge) -> Self {
        Self { judge, told: Vec::new(), postings: Postings::default(), answers: Mutex::default() }
    }

    /// Empties the set. What the judge has answered is not asked again.
    pub fn clear(&mut self) {
        (self.told, self.postings) = Default::default();
    }

    /// Adds a statement to the set.
    pub fn add(&mut self, statement: Statement<'a>) {
        self.postings.add(statement.sentence);
        self.told.push(statement);
    }

    /// How a statement bears on those in the set, if it does.
    pub fn overlap(&self, statement: Statement<'a>) -> Option<Overlap> {
        let keys = content_keys(statement.sentence);
        let near = self.postings.sharing(&keys, keys.len().div_ceil(4).min(2), COMPARED);
        let bears =
            |&index: &usize| !statement.sentence.is_listed_apart_from(self.told[index].sentence);
        let near: Vec<usize> = near.into_iter().map(|index| index as usize).filter(bears).collect();
        let own = figures(statement);
        let shares = |index: &usize| figures(self.told[*index]).iter().any(|f| own.contains(f));
        let latest = (0..self.told.len()).rev().take(LATEST).filter(bears);
        let same_figure =
            near.iter().copied().chain(latest).filter(|_| !own.is_empty()).find(shares);
        let Some(&nearest) = near.first() else { return same_figure.map(Overlap::Echoes) };
        let judgements = [
            self.ask(statement, near.iter().map(|&index| self.told[index]).collect()),
            self.ask(self.told[nearest], vec![statement]),
        ];
        let original = judgements[0].evidence.first().map_or(nearest, |&at| near[at]);
        // Of two wordings that arrive together the reader gets one, so less certainty will do.
        let bar = if same_figure == Some(original) { LIKELY } else { REWORDING };
        let rewords = |judgement: &Judgement<usize>| {
            !judgement.is_tellable()
                || judgement.difference != Difference::Marked && judgement.known_chance >= bar
        };
        if rewords(&judgements[0]) {
            Some(Overlap::Repeats(original))
        } else if rewords(&judgements[1]) {
            Some(Overlap::Contains(nearest))
        } else if judgements[0].known_chance >= LIKELY {
            Some(Overlap::Echoes(original))
        } else if judgements[1].known_chance >= LIKELY {
            Some(Overlap::Echoes(nearest))
        } else {
            same_figure.map(Overlap::Echoes)
        }
    }

    /// The judge is spared a statement of whose terms the others hold few.
    fn ask(&self, statement: Statement<'a>, near: Vec<Statement<'a>>) -> Judgement<usize> {
        let others: Vec<Key> = near.iter().flat_map(|other| content_keys(other.sentence)).collect();
        let keys = content_keys(statement.sentence);
        let held = keys.iter().filter(|key| others.contains(key)).count();
        let is_alike = held as f32 >= LEAST_HELD * keys.len() as f32;
        if !is_alike {
            return Judgement::unlike();
        }
        let question: Vec<Identity> =
            [statement].iter().chain(&near).map(Statement::identity).collect();
        let answers = || self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        let known = answers().get(&question).cloned();
        known.unwrap_or_else(|| {
            let answer = self.judge.judge(&[Case::new(statement, near)]).swap_remove(0);
            answers().insert(question, answer.clone());
            answer
        })
    }
}

/// Each figure of a statement, paired with each word around it. One above ten that is not round stands
/// alone too, since it seldom comes twice by chance.
fn figures(statement: Statement<'_>) -> Vec<(f64, Option<Key>)> {
    let (sentence, mut pairs) = (statement.sentence, Vec::new());
    let kept = sentence.tokens().iter().enumerate().filter(|&(at, _)| statement.keeps(at));
    let terms = kept.map(|(_, token)| sentence.corpus().term(token.term()));
    let terms: Vec<_> = terms.filter(|term| term.is_content()).collect();
    for (at, term) in terms.iter().enumerate() {
        let around = &terms[at.saturating_sub(CONTEXT)..terms.len().min(at + CONTEXT + 1)];
        if let TermKind::Number(value) = term.kind
            && value >= LEAST_FIGURE
            && !YEARS.contains(&value)
            && !around.iter().any(|other| other.classes.has(WordClass::Month))
        {
            let words = around.iter().filter(|other| other.kind == TermKind::Content);
            pairs.extend(words.map(|word| (value, Some(word.key))));
            pairs.extend((value > 10.0 && value % 5.0 != 0.0).then_some((value, None)));
        }
    }
    pairs
}
