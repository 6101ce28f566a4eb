//! The question "is this sentence news beside those?", and the form of its answer.

use std::fmt::Debug;

use serde::{Deserialize, Serialize};
use tidings_text::{Sentence, SentenceId, Token};

use crate::{History, KnownId};

/// Decides what sentences add to others that the reader has had.
///
/// An answer depends on its own case alone, so it is the same in any batch and on any thread.
pub trait Judge: Debug + Send + Sync {
    /// One judgement for each case, in which a sentence is named by its index in [`Case::near`].
    fn judge(&self, cases: &[Case<'_>]) -> Vec<Judgement<usize>>;
}

/// A sentence, or what a cut leaves of it.
#[derive(Clone, Copy, Debug)]
pub struct Statement<'a> {
    /// The sentence.
    pub sentence: Sentence<'a>,
    /// One bit for each of its first tokens that is cut.
    cut: u128,
}

/// Equal only for the same part of the same sentence of one corpus.
pub(crate) type Identity = (usize, SentenceId, u128);

impl<'a> Statement<'a> {
    /// Those of a sentence's tokens that `keeps` accepts, and all after the 128th.
    pub fn part(sentence: Sentence<'a>, keeps: impl Fn(&Token) -> bool) -> Self {
        let tokens = (0..u128::BITS).zip(sentence.tokens());
        let cut = tokens.fold(0, |cut, (at, token)| cut | u128::from(!keeps(token)) << at);
        Self { sentence, cut }
    }

    /// Whether it has its sentence's token with this index.
    pub fn keeps(&self, index: usize) -> bool {
        index >= u128::BITS as usize || self.cut >> index & 1 == 0
    }

    pub(crate) fn identity(&self) -> Identity {
        (std::ptr::from_ref(self.sentence.corpus()).addr(), self.sentence.id(), self.cut)
    }

    /// Whether nothing is cut.
    pub fn is_whole(&self) -> bool {
        self.cut == 0
    }
}

impl<'a> From<Sentence<'a>> for Statement<'a> {
    fn from(sentence: Sentence<'a>) -> Self {
        Self { sentence, cut: 0 }
    }
}

/// A statement, and what it is to be judged against.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case<'a> {
    /// What is to be judged.
    pub statement: Statement<'a>,
    /// The few statements that are most like it, of those that the reader has had.
    pub near: Vec<Statement<'a>>,
    /// All that the reader has had, if that is more than `near`.
    pub history: Option<&'a History>,
}

impl<'a> Case<'a> {
    /// A case for a reader who has had only `near`.
    pub fn new(statement: impl Into<Statement<'a>>, near: Vec<Statement<'a>>) -> Self {
        Self { statement: statement.into(), near, history: None }
    }
}

/// What a sentence is to the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict<Id = KnownId> {
    /// It surely tells only known facts, most of them those of this sentence.
    Known(Id),
    /// It gives another value or outcome for what this known sentence reports.
    Revises(Id),
    /// It may add something.
    New,
}

/// How a sentence differs from the known ones that are most like it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Difference {
    /// In nothing but synonyms, layout and what it leaves out.
    None,
    /// In words or an order that nothing explains, and that may or may not change the sense.
    Wording,
    /// In a figure, a name, a denial, a modal, a tense, a quantifier, a condition, a direction or
    /// a role, or in a further fact.
    Marked,
}

/// A verdict, how close the call was, and what it rests on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Judgement<Id = KnownId> {
    /// The verdict.
    pub verdict: Verdict<Id>,
    /// The chance, from 0 to 1, that the reader has had the sentence's main statement.
    pub known_chance: f32,
    /// How it differs from the evidence.
    pub difference: Difference,
    /// The known sentences that hold parts of it, the one that the verdict names first.
    pub evidence: Vec<Id>,
}

impl<Id> Judgement<Id> {
    /// The judgement of a sentence that is like nothing known.
    pub const fn unlike() -> Self {
        Self {
            verdict: Verdict::New,
            known_chance: 0.0,
            difference: Difference::Marked,
            evidence: Vec::new(),
        }
    }

    /// Whether the verdict is [`Verdict::Known`].
    pub fn is_known(&self) -> bool {
        matches!(self.verdict, Verdict::Known(_))
    }

    /// Whether a summary may tell the sentence: it is not known, and it either differs from the
    /// evidence or is more likely new than old.
    pub fn is_tellable(&self) -> bool {
        !self.is_known() && (self.difference != Difference::None || self.known_chance < 0.5)
    }
}

impl<Id: Copy> Judgement<Id> {
    /// The judgement of a sentence that stands, word for word, at `original`.
    pub fn copy_of(original: Id) -> Self {
        let verdict = Verdict::Known(original);
        Self { verdict, known_chance: 1.0, difference: Difference::None, evidence: vec![original] }
    }

    /// The sentence that it revises, if it does.
    pub fn revises(&self) -> Option<Id> {
        match self.verdict {
            Verdict::Revises(id) => Some(id),
            _ => None,
        }
    }

    /// The same judgement with its sentences named in another way.
    pub fn map<Other>(self, name: impl Fn(Id) -> Other) -> Judgement<Other> {
        let verdict = match self.verdict {
            Verdict::Known(id) => Verdict::Known(name(id)),
            Verdict::Revises(id) => Verdict::Revises(name(id)),
            Verdict::New => Verdict::New,
        };
        let evidence = self.evidence.into_iter().map(name).collect();
        Judgement {
            verdict,
            known_chance: self.known_chance,
            difference: self.difference,
            evidence,
        }
    }
}
