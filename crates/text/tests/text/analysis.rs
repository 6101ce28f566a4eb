use proptest::{prelude::*, test_runner::RngSeed};
use tidings_text::{Corpus, Document, Language, count_words};

use crate::corpus;

fn fingerprints(text: &str) -> Vec<u64> {
    corpus(text).sentences().map(|s| s.fingerprint()).collect()
}

fn values(text: &str) -> Vec<f64> {
    corpus(text).sentences().flat_map(|s| s.quantities()).map(|q| q.value).collect()
}

#[test]
fn reformatting_keeps_the_fingerprint() {
    let plain = fingerprints("The café's e-mail reached 9,000 people.");
    assert_eq!(fingerprints("THE CAFE\u{301}’S EMAIL  REACHED 9000 PEOPLE!"), plain);
    assert_ne!(fingerprints("The café's e-mail reached 9.5 people."), plain);
    assert_ne!(fingerprints("It fell to -5 overnight."), fingerprints("It fell to 5 overnight."));
}

#[test]
fn a_number_has_one_value_however_it_is_written() {
    assert_eq!(values("It cost 4.1 billion, or 4.1bn, or 4,100,000,000."), [4.1e9; 3]);
    assert_eq!(values("Twenty-five of the two hundred and six came."), [25.0, 206.0]);
    assert_eq!(
        values("Selon la préfecture, 4 700 foyers et 1,5 million de gens."),
        [4700.0, 1.5e6]
    );
}

#[test]
fn each_document_has_its_own_language() {
    let texts = [
        "The river burst its banks after a week of heavy rain.",
        "Les écoles du canton restent fermées et la route est coupée par des arbres.",
        "По данным спасателей, после сильных дождей затоплено сорок домов, и это ещё не всё.",
        "Strike ends.",
        "Die Strecke bleibt bis Montag gesperrt.",
    ];
    let found = texts.map(|text| Language::detect(text).code());
    assert_eq!(found, ["en", "fr", "ru", "en", "de"]);
}

#[test]
fn inflections_share_a_term() {
    let corpus = corpus("They closed the bridges. Closing a bridge is slow.");
    let terms: Vec<Vec<_>> =
        corpus.sentences().map(|s| s.content_terms().take(2).collect()).collect();
    assert_eq!(terms[0], terms[1]);
    assert_eq!(corpus.spelling(terms[1][0]), "closed");
}

#[test]
fn short_words_of_different_kinds_have_different_keys() {
    let letters = || 'a'..='z';
    let words: Vec<String> = letters()
        .flat_map(|a| letters().flat_map(move |b| letters().map(move |c| format!("{a}{b}{c}"))))
        .collect();
    let mut stems = std::collections::HashMap::new();
    for (word, term) in words.iter().zip(Language::ENGLISH.terms(&words.join(" "))) {
        let stem = Language::ENGLISH.stem(word);
        assert_eq!(*stems.entry(term.key).or_insert(stem.clone()), stem);
    }
}

#[test]
fn given_sentences_are_kept_as_given() {
    let document = Document::from_sentences("test", ["One. Two", "three"]);
    let corpus = Corpus::new(vec![document], None).unwrap();
    assert_eq!(corpus.sentences().map(|s| s.text()).collect::<Vec<_>>(), ["One. Two", "three"]);
}

#[test]
fn threads_do_not_change_the_analysis() {
    let article = |n| format!("Report {n} names w{n}. ").repeat(600);
    let documents: Vec<_> = (0..40).map(|n| Document::new(format!("{n:02}"), article(n))).collect();
    let analyse = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let corpus = pool.install(|| Corpus::new(documents.clone(), Language::ENGLISH)).unwrap();
        let last = corpus.sentences().next_back().unwrap();
        let spelled = corpus.spelling(last.tokens()[3].term()).to_owned();
        (corpus.terms().to_vec(), last.tokens().to_vec(), last.document_index(), spelled)
    };
    assert_eq!(analyse(1), analyse(3));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(500) })]

    #[test]
    fn sentences_are_ordered_spans_of_any_text(text in "[aAeé1 .,!?\"'`()«»“”\n\r…。「」の字ก%:—-]{0,80}") {
        let mut end = 0;
        for sentence in corpus(&text).sentences() {
            prop_assert!(sentence.span().start >= end);
            prop_assert_eq!(sentence.text(), sentence.text().trim());
            prop_assert_eq!(sentence.word_count(), count_words(sentence.text()));
            prop_assert_eq!(sentence.fingerprint(), tidings_text::fingerprint(sentence.text()));
            prop_assert!(sentence.quantities().len() <= sentence.tokens().len());
            end = sentence.span().end;
        }
    }
}

#[test]
fn words_match_as_they_are_really_spelled() {
    let terms = |code: &str, text: &str| {
        code.parse::<tidings_text::Language>().unwrap().terms(text).collect::<Vec<_>>()
    };
    assert_eq!(terms("tr", "İstanbul Istanbul Irmak"), terms("tr", "istanbul istanbul ırmak"));
    assert_eq!(terms("ro", "și aceștia"), terms("ro", "şi aceştia"));
    for (code, text) in
        [("el", "Είναι αυτός της από όμως χωρίς"), ("ro", "și înainte către același")]
    {
        assert!(!terms(code, text).iter().any(|term| term.is_content()), "{text}");
    }
}

#[test]
fn cardinals_have_their_value_and_articles_have_none() {
    for (code, word, value) in [
        ("de", "einundzwanzig", Some(21.0)),
        ("de", "eine", None),
        ("de", "achten", None),
        ("nl", "drieëntwintig", Some(23.0)),
        ("es", "doscientos", Some(200.0)),
        ("it", "duemila", Some(2000.0)),
        ("fr", "milliards", Some(1e9)),
    ] {
        let term = code.parse::<tidings_text::Language>().unwrap().terms(word).next().unwrap();
        let kind = value.map(tidings_text::TermKind::Number);
        assert_eq!(
            matches!(term.kind, tidings_text::TermKind::Number(_)).then_some(term.kind),
            kind
        );
    }
}
