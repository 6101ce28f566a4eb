//! Measures how much of a claim the known ones hold: each alone, together, and in all history.

use tidings_text::{Language, WordClass, is_unspaced};

use super::{
    alignment::{Alignment, Link, credit},
    claim::{Claim, Kind, Word, classes_of},
    features::{Feature::*, Features, MODIFIERS, MOOD},
    relation::Relation,
};
use crate::History;

/// A word this many places into a sentence weighs half as much as the first.
const HALF_LIFE: f32 = 10.0;

/// Stating words at most this far apart are close.
const CLOSE: usize = 3;

/// A known sentence helps if it holds this share of the new one's weight.
pub(super) const HELPFUL: f32 = 0.2;

fn early(at: usize) -> f32 {
    HALF_LIFE / (HALF_LIFE + at as f32)
}

/// The share of a claim's pairs of neighbours, by the first one's index, that `holds` accepts.
fn pair_share(claim: &Claim<'_>, holds: impl Fn(usize) -> bool) -> f32 {
    let pairs = claim.words.windows(2).enumerate();
    let telling = pairs.filter(|(_, pair)| pair.iter().any(Word::states)).map(|(at, _)| at);
    telling.clone().filter(|&at| holds(at)).count() as f32 / telling.count().max(1) as f32
}

/// How many words of each stating kind there are: common words, names and figures.
fn by_kind<'w>(words: impl Iterator<Item = &'w Word<'w>>) -> [f32; 3] {
    let mut counts = [0.0; 4];
    words.for_each(|word| counts[word.kind as usize] += 1.0);
    [Kind::Content, Kind::Name, Kind::Figure].map(|kind| counts[kind as usize])
}

impl Alignment<'_, '_> {
    fn shares_several(&self) -> bool {
        self.words().filter(|(word, link)| word.states() && link.is_some()).count() > 1
    }

    fn has_own_event(&self) -> bool {
        let shared = self
            .words()
            .filter(|(word, link)| word.states() && !word.attribution && link.is_some());
        let is_introduced =
            |((article, _), (noun, link)): ((&Word<'_>, _), (&Word<'_>, Option<Link>))| {
                matches!(article.text, "a" | "an" | "A" | "An")
                    && noun.kind == Kind::Content
                    && link.is_none()
                    && !noun.attribution
            };
        self.new.language() == Language::ENGLISH
            && shared.count() <= 2
            && self.words().zip(self.words().skip(1)).any(is_introduced)
    }

    fn keeps_pair(&self, at: usize) -> bool {
        self.forward[at].zip(self.forward[at + 1]).is_some_and(|(a, b)| a.to + 1 == b.to)
    }
}

fn cooccurrence(near: &[Alignment<'_, '_>]) -> f32 {
    let stating = near[0].new.words.iter().enumerate().filter(|(_, word)| word.states());
    let holders = |at: usize| {
        near.iter().fold(0_u64, |all, one| all << 1 | u64::from(credit(one.forward[at]) > 0.5))
    };
    let holders: Vec<u64> = stating.map(|(at, _)| holders(at)).collect();
    let pairs = (1..=CLOSE).flat_map(|distance| holders.iter().zip(holders.iter().skip(distance)));
    pairs.clone().filter(|(a, b)| *a & *b != 0).count() as f32 / pairs.count().max(1) as f32
}

/// What is the same for a sentence beside each of its near ones.
pub(super) struct Setting {
    /// The features that all share.
    features: Features,
    /// For each word, how few known sentences hold it.
    specificity: Vec<f32>,
    /// For each word, how far any helpful sentence holds it.
    held: Vec<f32>,
    best_coverage: f32,
}

impl Setting {
    /// The alignments are of one claim, the best first, and there is at least one.
    pub(super) fn new(near: &[Alignment<'_, '_>], history: Option<&History>) -> Self {
        let (claim, mut features) = (near[0].new, Features::ZERO);
        let words = &claim.words;
        // A word or two in a sentence from elsewhere is chance.
        let is_beside = |one: &Alignment<'_, '_>| {
            std::ptr::eq(one.old.sentence.document(), near[0].old.sentence.document())
        };
        let helpful = near
            .iter()
            .filter(|one| one.coverage >= HELPFUL && one.shares_several() || is_beside(one));
        let held: Vec<f32> = (0..words.len())
            .map(|at| helpful.clone().map(|one| credit(one.forward[at])).fold(0.0, f32::max))
            .collect();
        features[JointCoverage] = claim.mean(|_| 1.0, |at| held[at]);
        features[JointEarlyCoverage] = claim.mean(early, |at| held[at]);
        let is_common = |at: usize| words[at].kind == Kind::Content && !words[at].attribution;
        features[UnheldCommonShare] = claim.mean(|at| is_common(at).into(), |at| 1.0 - held[at]);
        let keeps_pair = |at: usize| near.iter().any(|one| one.keeps_pair(at));
        features[JointPairCoverage] = pair_share(claim, keeps_pair);
        features[SecondCoverage] = near.get(1).map_or(0.0, |second| second.coverage);
        let unheld =
            words.iter().zip(&held).filter(|(word, held)| **held < 0.5 && !word.attribution);
        let unheld = unheld.map(|(word, _)| word);
        [features[UnheldWords], features[UnheldNames], features[UnheldFigures]] =
            by_kind(unheld.clone());
        features[UnheldWeight] = unheld.map(|word| word.weight).sum();
        let unheld = classes_of(words).without(classes_of(helpful.flat_map(|one| &one.old.words)));
        features[UnheldGrammar] =
            MODIFIERS.iter().filter(|&&class| unheld.has(class)).count() as f32;
        features[UnheldMood] = unheld.meets(MOOD).into();

        let sentences = history.map_or(near.len(), History::sentence_count) as f32;
        let holders = |at: usize| match history {
            Some(history) if words[at].states() => history.sentence_frequency(words[at].term),
            _ => near.iter().filter(|one| credit(one.forward[at]) == 1.0).count(),
        };
        let holders: Vec<usize> = (0..words.len()).map(holders).collect();
        let is_unseen = |at: usize| holders[at] == 0 && held[at] < 0.5;
        features[UnseenShare] = claim.mean(|_| 1.0, |at| is_unseen(at).into());
        let unseen = (0..words.len()).filter(|&at| is_unseen(at) && !words[at].attribution);
        [features[UnseenWords], features[UnseenNames], features[UnseenFigures]] =
            by_kind(unseen.map(|at| &words[at]));
        features[KnownSentences] = sentences;
        features[NewLength] = words.iter().filter(|word| word.states()).count() as f32;
        features[Position] = claim.sentence.position() as f32;
        features[Lead] = (claim.sentence.position() == 0).into();
        features[HasGrammar] = claim.language().listed_classes().has(WordClass::Contrast).into();
        features[Quotation] =
            (claim.sentence.has_quotation() || claim.sentence.is_inside_quotation()).into();
        features[Attribution] = words.iter().filter(|word| word.attribution).count() as f32;
        features[HasThesaurus] =
            (cfg!(feature = "wordnet") && claim.language() == Language::ENGLISH).into();
        features[Spaced] = (!words.iter().any(|word| word.text.starts_with(is_unspaced))).into();
        let specificity: Vec<f32> =
            holders.iter().map(|&n| 1.0 / (2.0 + n as f32).sqrt()).collect();
        features[JointSpecificCoverage] = claim.mean(|at| specificity[at], |at| held[at]);
        features[Cooccurrence] = cooccurrence(near);
        Self { features, specificity, held, best_coverage: near[0].coverage }
    }

    /// The shared features, and those of the overlap with one of the near sentences.
    pub(super) fn overlap(&self, near: &[Alignment<'_, '_>], index: usize) -> Features {
        let (mut features, this) = (self.features.clone(), &near[index]);
        let (new, old) = (this.new, this.old);
        let held = |at: usize| credit(this.forward[at]);
        let is = |link: Option<Link>, relation| link.is_some_and(|link| link.relation == relation);
        features[Coverage] = this.coverage;
        features[Shortfall] = self.best_coverage - features[Coverage];
        features[ExactCoverage] =
            new.mean(|_| 1.0, |at| is(this.forward[at], Relation::Same).into());
        features[EarlyCoverage] = new.mean(early, held);
        features[CommonWordCoverage] =
            new.mean(|at| (new.words[at].kind == Kind::Content).into(), held);
        features[StatedCoverage] = new.mean(|at| (!new.words[at].attribution).into(), held);
        features[SpecificCoverage] = new.mean(|at| self.specificity[at], held);
        features[PairCoverage] = pair_share(new, |at| this.keeps_pair(at));
        let with = |other: &Alignment<'_, '_>| {
            new.mean(|_| 1.0, |at| held(at).max(credit(other.forward[at])))
        };
        features[TwofoldCoverage] = near.iter().map(with).fold(0.0, f32::max);
        let (kept, drawn_on) = (|at: usize| credit(this.backward[at]), this.drawn_on());
        features[ReverseCoverage] = old.mean(|_| 1.0, kept);
        features[ClauseCoverage] = old.mean(|at| drawn_on(at).into(), kept);
        features[SharedWeight] = this.words().map(|(word, link)| word.weight * credit(link)).sum();

        let words = |accepts: &dyn Fn(&Word<'_>, Option<Link>) -> bool| {
            by_kind(this.words().filter(|&(word, link)| accepts(word, link)).map(|found| found.0))
        };
        [_, features[SharedNames], features[SharedFigures]] = words(&|_, link| credit(link) == 1.0);
        [features[AddedWords], features[AddedNames], features[AddedFigures]] =
            words(&|word, link| credit(link) < 0.5 && !word.attribution);
        features[AddedSpeakerWords] =
            words(&|word, link| credit(link) < 0.5 && word.attribution).iter().sum();
        for (feature, relation) in [
            (Synonyms, Relation::Synonym),
            (RelatedWords, Relation::Related),
            (Opposites, Relation::Opposite),
        ] {
            features[feature] = words(&|_, link| is(link, relation)).iter().sum();
        }
        features[RoundedFigures] = words(&|_, link| is(link, Relation::Variant))[2];
        let dropped = (0..old.words.len()).filter(|&at| kept(at) < 0.5 && drawn_on(at));
        [features[DroppedWords], features[DroppedNames], features[DroppedFigures]] =
            by_kind(dropped.map(|at| &old.words[at]).filter(|word| !word.attribution));
        let subject = |claim: &Claim<'_>| {
            claim.words.iter().position(|w| w.states() && !w.attribution && w.kind != Kind::Figure)
        };
        features[AddedSubject] = subject(new).is_some_and(|at| held(at) == 0.0).into();
        features[DroppedSubject] = subject(old).is_some_and(|at| kept(at) == 0.0).into();

        features.has_own_event = features[SharedNames] == 0.0 && this.has_own_event();
        (features.is_governed, features.spot) =
            (this.is_governed(), this.spot(|at| self.held[at] >= 0.5));
        features[OldLength] = old.words.iter().filter(|word| word.states()).count() as f32;
        features[OldPosition] = old.sentence.position() as f32;
        let dates = new.sentence.document().date.zip(old.sentence.document().date);
        features[DaysLater] =
            dates.map_or(0.0, |(new, old)| (new.day() - old.day()).get_days().max(0) as f32);
        features[Undated] = dates.is_none().into();
        features[SameDay] = (dates.is_some() && features[DaysLater] == 0.0).into();
        let has_own_speaker = |claim: &Claim<'_>, links: &[Option<Link>]| {
            let mut speakers =
                claim.words.iter().zip(links).filter(|(word, _)| word.attribution && word.states());
            speakers.any(|(word, link)| link.is_none() && !word.is(WordClass::Speech))
        };
        features[OtherSpeaker] =
            (has_own_speaker(new, &this.forward) && has_own_speaker(old, &this.backward)).into();
        features
    }
}
