//! A known deed that has become the object of a new one: "withdrew its offer" after "offered".
//!
//! Nearly every word is shared, so the overlap says "known". No list could hold the verbs that undo,
//! put off or block a deed, but those that add nothing to it are few.

use tidings_text::WordClass;

use super::{alignment::Alignment, claim::Kind};

/// At most this many function words stand between a verb and its object.
const REACH: usize = 3;

impl Alignment<'_, '_> {
    /// Whether a word that only the new claim has governs what the old one states.
    pub(super) fn is_governed(&self) -> bool {
        self.words().enumerate().any(|(at, (word, link))| {
            word.kind == Kind::Content
                && link.is_none()
                && !word.attribution
                && !word.classes.has_any(&[WordClass::LightVerb, WordClass::Speech])
                && !word.text.ends_with("ly")
                && self.has_known_object(at)
        })
    }

    fn has_known_object(&self, verb: usize) -> bool {
        let (new, old) = (&self.new.words, &self.old.words);
        let object = (verb + 1..new.len()).take(REACH + 1).find(|&at| new[at].states());
        let Some((at, link)) = object.and_then(|at| Some((at, self.forward[at]?))) else {
            return false;
        };
        // "Reversed its cut" after "cut 300 jobs" shows only by the possessive.
        let is_recast = !new[at].text.eq_ignore_ascii_case(old[link.to].text)
            || self.forward[at - 1].is_none() && new[at - 1].is(WordClass::BackReference);
        // A word that takes the place of another is a rewording.
        let before = (0..link.to).rev().find(|&at| old[at].states());
        is_recast
            && new[at].kind == Kind::Content
            && new[at].clause == new[verb].clause
            && !new[verb..at].iter().any(|word| word.is(WordClass::Coordination))
            && before.is_none_or(|at| self.backward[at].is_some())
    }
}
