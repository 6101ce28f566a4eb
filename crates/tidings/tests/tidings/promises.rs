//! What every summary promises, whatever the method.

use std::collections::HashSet;

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use tidings::{Budget, Document, Method, Status, Summarizer, Summary};
use tidings_text::{Language, count_words, fingerprint, sentences, words};

/// Words that no edit may take away.
const BINDING: [&str; 12] = [
    "not",
    "no",
    "said",
    "denied",
    "allegedly",
    "may",
    "if",
    "according",
    "12",
    "31",
    "three",
    "4.5",
];

#[rustfmt::skip]
fn sentence() -> impl Strategy<Value = String> {
    let parts = [
        &["", "", "", "But ", "However, ", "On Monday, ", "After weeks of talks, ", "According to police, "][..],
        &["Mayor Edda Lorne", "Lorne", "the council", "the Harbour Safety Board (HSB)", "the HSB", "three ferries", "he", "Rolf Tennary, a local farmer,"],
        &[" closed", " did not close", " allegedly damaged", " may reopen", " inspected", " said on Tuesday that crews repaired", " denied that crews opened"],
        &[" the Orlen bridge", " 12 roads", " 31 roads", " the old harbour wall", " a 4.5 km tunnel", " the \"new\" school"],
        &["", " on Friday", " (a listed monument)", " (no longer in use)", ", which was built by the army", ", leaving the whole town cut off", ", killing 12 people", " if the river rises", "\nin the north"],
        &[".", ".", ".", ", officials said.", "?", ""],
    ];
    let phrases = parts.map(select).prop_map(|parts| parts.concat());
    let english = phrases.prop_map(|text| text[..1].to_uppercase() + &text[1..]);
    let other = select(&["Le pont est fermé depuis lundi, selon la préfecture.", "大桥周一关闭，维修需要六周。", "Subscribe to our newsletter.", "It is so."][..]);
    prop_oneof![9 => english, 1 => other.prop_map(String::from)]
}

fn budget() -> impl Strategy<Value = Budget> {
    prop_oneof![
        3 => (0..120_usize).prop_map(Budget::Words),
        1 => (0..6_usize).prop_map(Budget::Sentences),
        1 => (0..500_usize).prop_map(Budget::Chars),
        1 => (0.05..1.0).prop_map(Budget::Ratio),
    ]
}

/// Known and new documents drawn from one stock of sentences, so that they overlap.
fn story() -> impl Strategy<Value = [Vec<Document>; 2]> {
    prop::collection::vec(sentence(), 1..24).prop_flat_map(|stock| {
        let text = prop::collection::vec(select(stock), 1..7).prop_map(|lines| lines.join("\n\n"));
        let side = |prefix: &'static str, least| {
            prop::collection::vec((text.clone(), 0..4_u8), least..4).prop_map(move |texts| {
                let document = |(index, (text, day)): (usize, (String, u8))| {
                    let mut document = Document::new(format!("{prefix}{index}"), text);
                    document.date = format!("2024-03-0{day}").parse().ok();
                    document
                };
                texts.into_iter().enumerate().map(document).collect::<Vec<_>>()
            })
        };
        [side("known", 0), side("new", 1)]
    })
}

fn lower_words(text: &str) -> Vec<String> {
    words(text).map(|word| text[word].to_lowercase()).collect()
}

fn fits(summary: &Summary, budget: &Budget, new: &[Document]) -> bool {
    let text = summary.text();
    match *budget {
        Budget::Words(limit) => count_words(&text) <= limit,
        Budget::Sentences(limit) => summary.sentences().len() <= limit,
        Budget::Chars(limit) => text.chars().count() <= limit,
        Budget::Ratio(ratio) => {
            count_words(&text) as f64
                <= ratio * new.iter().map(|d| count_words(&d.text)).sum::<usize>() as f64
        }
        _ => unreachable!("no other budget is generated"),
    }
}

fn check_sources(summary: &Summary, new: &[Document], verbatim: bool) {
    let text_of = |id: &str| &new.iter().find(|document| document.id == id).unwrap().text;
    for sentence in summary.sentences() {
        let (source, spans) = (text_of(sentence.document_id()), sentence.spans());
        let mut cited: Vec<String> =
            spans.iter().flat_map(|&[start, end]| lower_words(&source[start..end])).collect();
        for edit in sentence.edits() {
            assert_eq!(
                lower_words(&text_of(&edit.document)[edit.span[0]..edit.span[1]]),
                lower_words(&edit.text)
            );
            cited.extend(lower_words(&edit.text));
        }
        let mut told = lower_words(sentence.text());
        if !sentence.edits().is_empty() {
            cited.sort();
            told.sort();
        }
        assert_eq!(told, cited);

        let whole = sentences(source, Language::ENGLISH)
            .into_iter()
            .find(|span| span.contains(&spans[0][0]))
            .unwrap();
        assert!(spans[spans.len() - 1][1] <= whole.end, "{sentence:?} runs past its sentence");
        let binding = |text: &str| {
            lower_words(text)
                .into_iter()
                .filter(|w| BINDING.contains(&w.as_str()))
                .collect::<Vec<_>>()
        };
        assert_eq!(binding(sentence.text()), binding(&source[whole.clone()]));
        if verbatim {
            assert_eq!(
                sentence.text(),
                source[whole].split_whitespace().collect::<Vec<_>>().join(" ")
            );
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), failure_persistence: None, max_shrink_iters: 200, ..ProptestConfig::with_cases(96) })]

    #[test]
    fn every_method_keeps_every_promise([known, new] in story(), budget in budget(), verbatim: bool, query in select(&["", "", "bridge closed"][..])) {
        let threads = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
        for method in Method::all() {
            let builder = Summarizer::builder().method(method).budget(budget.clone()).verbatim(verbatim).query(query);
            let summarizer = builder.build().unwrap();
            let summary = summarizer.update(&known, &new).unwrap();

            prop_assert!(fits(&summary, &budget, &new), "{method} is over budget");
            prop_assert_eq!(summary.status() == Status::Ok, !summary.sentences().is_empty());
            check_sources(&summary, &new, verbatim);

            let read = known.iter().flat_map(|d| sentences(&d.text, Language::ENGLISH).into_iter().map(|span| &d.text[span]));
            let mut seen: HashSet<u64> = read.map(fingerprint).collect();
            for sentence in summary.sentences() {
                prop_assert!(seen.insert(fingerprint(sentence.text())), "{method} retells {sentence:?}");
            }

            let backwards = |documents: &[Document]| documents.iter().rev().cloned().collect::<Vec<_>>();
            let again = threads.install(|| summarizer.update(&backwards(&known), &backwards(&new))).unwrap();
            prop_assert_eq!(again, summary);
        }
    }
}
