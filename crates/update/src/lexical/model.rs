//! The fitted networks, and the verdicts that follow from them.

use std::sync::LazyLock;

use super::{evidence::Evidence, features::Features};
use crate::{Difference, Judgement, Network, Verdict};

// Each bar is for reports and then for edits, and was set by cross-validation on the training
// labels: `cargo xtask judge` prints what they give.

/// The chance from which a sentence is known: that at which 1.5 in 100 that are news reach it.
const SURE: [f32; 2] = [0.675, 0.73];

/// The chance that outweighs a word with no known tie to the one it replaces, or in a freely
/// reworded edit further words or a marked difference, such as a change of unit.
const BEYOND_DOUBT: f32 = 0.94;

/// The chance from which a sentence revises another: that at which seven in ten reports do.
const REVISION: [f32; 2] = [0.58, 0.6];

/// The same with no marked difference, where the change may be a mere rewording.
const UNMARKED_REVISION: f32 = 0.68;

/// The same for a running count, which is seldom anything else.
const COUNT_REVISION: f32 = 0.35;

/// A copy with one spot changed has at most this chance, so that no method takes it for an echo.
const SPOT: f32 = 0.3;

static SHIPPED: LazyLock<LexicalModel> = LazyLock::new(|| {
    LexicalModel::from_bytes(include_bytes!("../../data/judge.bin")).expect("a test reads it")
});

/// What the [`LexicalJudge`](crate::LexicalJudge) has learned.
///
/// Two reports of one fact differ in many words, and none of them matters. A writer who edits a
/// sentence changes few, and each does. One model cannot serve both, so there is an expert for
/// each, and a gate that tells how far a case is of the first kind.
#[derive(Clone, Debug, PartialEq)]
pub struct LexicalModel {
    gate: Network,
    /// For reports and for edits: the chance that a sentence is old, and that it changes another.
    old: [Network; 2],
    changed: [Network; 2],
}

/// What a model makes of a sentence, before any verdict.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chances {
    /// That the case is of two reports and not of an edit.
    pub report: f32,
    /// That its main statement is known.
    pub old: f32,
    /// Whether that is enough to silence it, if it has no marked difference.
    pub is_sure: bool,
}

impl LexicalModel {
    /// The model that the crate embeds.
    pub fn shipped() -> &'static Self {
        &SHIPPED
    }

    /// From five [`Network`]s: the gate, the two experts on what is old, and the two on changes.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let networks: Vec<Network> = Network::read(bytes, Features::COUNT).collect();
        let [gate, a, b, c, d] = networks.try_into().ok()?;
        Some(Self { gate, old: [a, b], changed: [c, d] })
    }

    /// The chances of a sentence beside the known one that holds most of it.
    pub fn chances(&self, features: &Features) -> Chances {
        let numbers = features.numbers();
        let report = self.gate.chance(&numbers);
        let old = blend(report, self.old.each_ref().map(|expert| expert.chance(&numbers)));
        Chances { report, old, is_sure: old >= blend(report, SURE) && features.is_supported() }
    }

    /// The judgement that the words support.
    pub fn judge(&self, evidence: &Evidence) -> Judgement<usize> {
        match evidence.described.first() {
            Some((_, features)) => self.conclude(evidence, self.chances(features)),
            None => Judgement::unlike(),
        }
    }

    /// The judgement, given the chances from this model or a better one. A marked difference
    /// overrules them in a near copy, and nearly always in an edit. Between loose retellings it is one sign of many.
    pub fn conclude(&self, evidence: &Evidence, chances: Chances) -> Judgement<usize> {
        let Some((best, features)) = evidence.described.first() else { return Judgement::unlike() };
        let is_edit = chances.report < 0.5;
        let difference = match evidence.truncated || is_edit && features.adds_words() {
            true => Difference::Marked,
            false => features.difference(),
        };
        let is_news = match difference {
            Difference::Marked if evidence.truncated || features.is_near_copy() => true,
            Difference::Marked => is_edit && chances.old < BEYOND_DOUBT,
            _ => features.swaps_word() && chances.old < BEYOND_DOUBT,
        };
        let mut judgement = Judgement {
            verdict: Verdict::New,
            known_chance: chances.old,
            difference,
            evidence: evidence.helpful.clone(),
        };
        let named = if chances.is_sure && !is_news && !features.differs_in_spot() {
            judgement.verdict = Verdict::Known(*best);
            *best
        } else if let Some((revised, chance)) = self.revised(evidence, chances) {
            judgement.verdict = Verdict::Revises(revised);
            (judgement.known_chance, judgement.difference) =
                (chances.old.min(1.0 - chance), Difference::Marked);
            revised
        } else {
            if features.differs_in_spot() {
                (judgement.known_chance, judgement.difference) =
                    (chances.old.min(SPOT), Difference::Marked);
            }
            return judgement;
        };
        judgement.evidence.retain(|&other| other != named);
        judgement.evidence.insert(0, named);
        judgement
    }

    /// The near sentence that is likeliest to be revised, and that chance, if it is high enough.
    fn revised(
        &self,
        evidence: &Evidence,
        Chances { report, old, .. }: Chances,
    ) -> Option<(usize, f32)> {
        let candidates = evidence.described.iter();
        let candidates =
            candidates.filter(|(_, f)| f.has_same_subject(report < 0.5) && !f.swaps_name());
        let chance = |(index, features): &(usize, Features)| {
            let numbers = features.numbers();
            let chance =
                blend(report, self.changed.each_ref().map(|expert| expert.chance(&numbers)));
            let bar = match features.difference() {
                _ if features.updates_count() => COUNT_REVISION,
                Difference::Marked => blend(report, REVISION),
                _ => UNMARKED_REVISION,
            };
            (chance >= bar.max(old)).then_some((*index, chance))
        };
        candidates.filter_map(chance).reduce(|a, b| if b.1 > a.1 { b } else { a })
    }
}

fn blend(report: f32, [for_reports, for_edits]: [f32; 2]) -> f32 {
    report * for_reports + (1.0 - report) * for_edits
}
