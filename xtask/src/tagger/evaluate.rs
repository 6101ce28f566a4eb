//! Scores a model on the English Web Treebank and on Universal NER's labels for it.

use std::{hint::black_box, ops::Range, path::Path, time::Instant};

use anyhow::Result;
use tidings_text::tagger::{
    EntityKind,
    training::{Model, tokenize},
};

use super::corpora::{Named, Tree, normal, read_names, read_trees};

pub(super) fn report(model: &Model, data: &Path, part: &str) -> Result<()> {
    let trees = read_trees(&data.join(format!("ud-en-ewt/en_ewt-ud-{part}.conllu.gz")))?;
    report_tags(model, &trees);
    let sets: &[_] = if part == "test" { &["ewt", "pud"] } else { &["ewt"] };
    for set in sets {
        let sentences = read_names(&data.join(format!("uner-en/en_{set}-ud-{part}.iob2")), 1)?;
        report_names(model, set, &sentences);
    }
    report_speed(model, &trees);
    Ok(())
}

/// Tokens joined by spaces, with their spans.
fn join<'a>(tokens: impl Iterator<Item = &'a String>) -> (String, Vec<Range<usize>>) {
    let (mut text, mut spans) = (String::new(), Vec::new());
    for token in tokens {
        spans.push(text.len()..text.len() + token.len());
        text.extend([token, " "]);
    }
    (text, spans)
}

fn percent(part: usize, whole: usize) -> String {
    format!("{:.2}%", 100.0 * part as f64 / whole.max(1) as f64)
}

fn report_tags(model: &Model, trees: &[Tree]) {
    let (mut words, mut tags, mut lemmas, mut raw_tokens, mut raw_tags) = (0, 0, 0, 0, 0);
    for tree in trees {
        let (text, spans) = join(tree.words.iter().map(|word| &word.text));
        let raw = model.tag(&tree.text, &tokenize(&tree.text)).tokens;
        raw_tokens += raw.len();
        let mut end = 0;
        for (token, word) in model.tag(&text, &spans).tokens.iter().zip(&tree.words) {
            words += 1;
            tags += usize::from(Some(token.tag) == word.tag);
            lemmas +=
                usize::from(normal(&model.lemma(token.text, token.tag)) == normal(&word.lemma));
            let Some(offset) = tree.text[end..].find(&word.text) else { continue };
            let span = end + offset..end + offset + word.text.len();
            raw_tags += usize::from(
                raw.iter().any(|token| token.span == span && Some(token.tag) == word.tag),
            );
            end = span.end;
        }
    }
    println!("tags, on the treebank's {words} tokens: {}", percent(tags, words));
    println!("tags, F1 from raw text: {}", percent(2 * raw_tags, words + raw_tokens));
    println!("lemmas, ignoring case: {}", percent(lemmas, words));
}

/// Exact matches of persons without their titles, places and organisations: all that is labelled.
fn report_names(model: &Model, set: &str, sentences: &[Named]) {
    let (mut labelled, mut found, mut right, mut right_span) = (0, 0, 0, 0);
    for sentence in sentences {
        let (text, spans) = join(sentence.tokens.iter());
        labelled += sentence.names.len();
        for entity in model.tag(&text, &spans).entities {
            if !matches!(
                entity.kind,
                EntityKind::Person | EntityKind::Place | EntityKind::Organisation
            ) {
                continue;
            }
            let start = entity.span.end - entity.name.len();
            let same = sentence.names.iter().find(|(name, _)| {
                spans[name.start].start == start && name.end == entity.tokens.end
            });
            found += 1;
            right_span += usize::from(same.is_some());
            right += usize::from(same.is_some_and(|(_, kind)| *kind == entity.kind));
        }
    }
    println!(
        "names, {labelled} in {set}: precision {}, recall {}, F1 {}; F1 ignoring kinds {}",
        percent(right, found),
        percent(right, labelled),
        percent(2 * right, found + labelled),
        percent(2 * right_span, found + labelled),
    );
}

fn report_speed(model: &Model, trees: &[Tree]) {
    let rate = |_| {
        let start = Instant::now();
        let tag =
            |tree: &Tree| black_box(model.tag(&tree.text, &tokenize(&tree.text))).tokens.len();
        trees.iter().map(tag).sum::<usize>() as f64 / start.elapsed().as_secs_f64()
    };
    let best = (0..30).map(rate).fold(0.0, f64::max);
    println!("speed, best of 30 runs: {:.1} million tokens a second", best / 1e6);
}
