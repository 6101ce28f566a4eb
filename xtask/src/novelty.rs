//! Measures "is this already known" against people's judgements.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use anyhow::Result;
use tidings_text::{Corpus, Document, Language, SentenceId};
use tidings_update::{History, Judgement, Novelty};

use crate::{embedded::read_text, judge::report::auc};

/// Scores the novelty verdicts on paraphrases and on streams of real news.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A folder with `stsb/` (the STS benchmark) and `trec-ts-2014/` (TREC Temporal Summarization)
    #[arg(long, value_name = "DIR")]
    data: PathBuf,
    /// The part of the STS benchmark to score
    #[arg(long, default_value = "test")]
    part: String,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    paraphrases(&args.data.join(format!("stsb/stsb-en-{}.csv", args.part)))?;
    streams(&args.data.join("trec-ts-2014"))
}

/// Judges a sentence, and adds it to the history. `None` if it has no word.
fn read(history: &mut History, text: &str) -> Result<Option<Judgement>> {
    let corpus = Corpus::new(vec![Document::from_sentences("", [text])], Language::ENGLISH)?;
    let has_words = corpus.sentences().len() > 0;
    let judgement = has_words.then(|| Novelty::new(history).judge(corpus.sentence(SentenceId(0))));
    history.push(corpus, None);
    Ok(judgement)
}

fn rows(path: &Path, delimiter: u8) -> Result<Vec<csv::StringRecord>> {
    let (text, tabs) = (read_text(path)?, delimiter == b'\t');
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(tabs).quoting(!tabs).flexible(true);
    Ok(reader.from_reader(text.as_bytes()).records().collect::<Result<_, _>>()?)
}

/// Pairs rated 4.5 or more say the same; pairs rated 3 or less differ in something important.
fn paraphrases(path: &Path) -> Result<()> {
    let mut cases = Vec::new();
    for row in rows(path, b',')? {
        let (mut history, rating) = (History::new(), row[2].parse::<f32>()?);
        read(&mut history, &row[0])?;
        let judgement = read(&mut history, &row[1])?.filter(|_| rating >= 4.5 || rating <= 3.0);
        cases.extend(judgement.map(|judgement| (judgement, rating >= 4.5)));
    }
    report("STS benchmark", &cases);
    Ok(())
}

/// A sentence is known if assessors matched it only to facts that earlier sentences gave.
fn streams(folder: &Path) -> Result<()> {
    let mut facts: BTreeMap<(String, String), Vec<String>> = BTreeMap::new();
    for row in rows(&folder.join("matches.tsv"), b'\t')? {
        facts.entry((row[0].into(), row[1].into())).or_default().push(row[2].into());
    }
    let mut updates = rows(&folder.join("updates_sampled.tsv.gz"), b'\t')?;
    // An update's id starts with its time.
    updates.sort_by(|a, b| (&a[0], &a[1]).cmp(&(&b[0], &b[1])));
    let mut cases = Vec::new();
    for event in updates.chunk_by(|a, b| a[0] == b[0]) {
        let (mut history, mut told) = (History::new(), BTreeSet::new());
        for row in event {
            let Some(facts) = facts.get(&(row[0].into(), row[1].into())) else { continue };
            let known = facts.iter().all(|fact| told.contains(fact));
            cases.extend(read(&mut history, &row[6])?.map(|judgement| (judgement, known)));
            told.extend(facts);
        }
    }
    report("TREC Temporal Summarization 2014", &cases);
    Ok(())
}

/// Each case is a judgement, and whether people found the sentence known.
fn report(name: &str, cases: &[(Judgement, bool)]) {
    let side = |known: bool| cases.iter().filter(move |case| case.1 == known);
    let share = |known: bool| {
        side(known).filter(|case| case.0.is_known()).count() as f64 / side(known).count() as f64
    };
    println!(
        "{name}: judged known, {:.3} of {} known and {:.3} of {} new sentences; AUC {:.3}",
        share(true),
        side(true).count(),
        share(false),
        side(false).count(),
        auc(cases.iter().map(|(judgement, known)| (judgement.known_chance, *known))),
    );
}
