//! Lists the words whose lemma the regular endings do not give.

use std::collections::BTreeMap;

use tidings_text::tagger::{
    Tag,
    training::{Lexicon, Model, exception_key},
};

use super::corpora::{Tree, normal};

/// Irregular verbs, each with its forms: GUM is too small to show them all.
const VERBS: &str = "arise arose arisen, awake awoke awoken, bear bore borne, beat beaten, \
    become became, begin began begun, bend bent, bind bound, bite bit bitten, bleed bled, \
    blow blew blown, break broke broken, breed bred, bring brought, build built, burn burnt, \
    buy bought, catch caught, choose chose chosen, cling clung, come came, creep crept, deal dealt, \
    die dying, dig dug, draw drew drawn, drink drank drunk, drive drove driven, eat ate eaten, \
    fall fell fallen, feed fed, feel felt, fight fought, find found, flee fled, fling flung, \
    fly flew flown, forbid forbade forbidden, foresee foresaw foreseen, forget forgot forgotten, \
    forgive forgave forgiven, freeze froze frozen, get got gotten, give gave given, go went gone, \
    grow grew grown, hang hung, hear heard, hide hid hidden, hold held, keep kept, kneel knelt, \
    know knew known, lay laid, lead led, leap leapt, learn learnt, leave left, lend lent, \
    lie lain lying, light lit, lose lost, make made, mean meant, meet met, mislead misled, \
    mistake mistook mistaken, overcome overcame, oversee oversaw overseen, \
    overtake overtook overtaken, overthrow overthrew overthrown, pay paid, prove proven, \
    rebuild rebuilt, repay repaid, rewrite rewrote rewritten, ride rode ridden, ring rang rung, \
    rise rose risen, run ran, say said, see saw seen, seek sought, sell sold, send sent, \
    shake shook shaken, shine shone, shoot shot, show shown, shrink shrank shrunk, \
    sing sang sung singing, sink sank sunk, sit sat, slay slew slain, sleep slept, slide slid, \
    speak spoke spoken, speed sped, spend spent, spin spun, spring sprang sprung, stand stood, \
    steal stole stolen, stick stuck, sting stung, strike struck stricken, swear swore sworn, \
    sweep swept, swim swam swum, swing swung, take took taken, teach taught, tear tore torn, \
    tell told, think thought, throw threw thrown, tie tying, undergo underwent undergone, \
    understand understood, undertake undertook undertaken, uphold upheld, wake woke woken, \
    wear wore worn, weave wove woven, weep wept, win won, withdraw withdrew withdrawn, \
    withhold withheld, withstand withstood, write wrote written";

const NOUNS: &str = "analysis analyses, bacterium bacteria, child children, crisis crises, \
    criterion criteria, foot feet, goose geese, hypothesis hypotheses, index indices, leaf leaves, \
    life lives, man men, mouse mice, phenomenon phenomena, tooth teeth, woman women";

/// The table of exceptions and the lemmas that it points into, given a model that has neither.
pub(super) fn exceptions(regular: &Model, gum: &[Tree]) -> [Vec<u8>; 2] {
    let mut votes = BTreeMap::<(String, Tag), BTreeMap<String, u32>>::new();
    let mut vote = |word: &str, tag, lemma: &str, weight| {
        *votes.entry((normal(word), tag)).or_default().entry(normal(lemma)).or_default() += weight;
    };
    for word in gum.iter().flat_map(|tree| &tree.words).filter(|word| word.lemma != "_") {
        if let Some(tag) = word.tag.filter(|&tag| tag != Tag::ProperNoun) {
            vote(&word.text, tag, &word.lemma, 1);
        }
    }
    for (list, tag) in [(VERBS, Tag::Verb), (NOUNS, Tag::Noun)] {
        for (lemma, forms) in list.split(", ").filter_map(|forms| forms.split_once(' ')) {
            forms.split(' ').for_each(|form| vote(form, tag, lemma, 1000));
        }
    }
    let (mut entries, mut lemmas) = (BTreeMap::new(), Vec::new());
    for ((word, tag), votes) in votes {
        let Some((lemma, _)) = votes.into_iter().max_by_key(|(_, count)| *count) else { continue };
        if lemma != regular.lemma(&word, tag) {
            entries.insert(exception_key(&word, tag), lemmas.len() as u64);
            lemmas.extend(lemma.bytes().chain(*b"\n"));
        }
    }
    [Lexicon::build(&entries), lemmas]
}
