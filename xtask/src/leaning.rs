//! Fits the model that tells whether a sentence leans on others.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::Value;
use tidings_formats::disk;
use tidings_select::{Cues, Excerpt};
use tidings_text::{Corpus, Document, fingerprint};

use crate::embedded;

// The decay was set by cross-validation over the topics of `train`; the results are flat around it.
const STEPS: usize = 1500;
const RATE: f64 = 0.5;
const DECAY: f64 = 0.004;

/// Fits the model of leaning sentences on the `train` split, or scores it on `check`.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Sentences with `form` labels, as JSON Lines
    #[arg(long, value_name = "FILE")]
    labels: PathBuf,
    /// The data sets that the labels name
    #[arg(long, num_args = 1.., required = true, value_name = "SET")]
    data: Vec<PathBuf>,
    /// Score the embedded model
    #[arg(long)]
    score: bool,
}

struct Example {
    features: Vec<f64>,
    chance: f32,
    leans: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let examples = examples(args)?;
    if !args.score {
        let bytes: Vec<u8> =
            fit(&examples).iter().flat_map(|&w| (w as f32).to_le_bytes()).collect();
        return embedded::write("select/data/leaning.bin", &bytes);
    }
    let (leaning, alone): (Vec<_>, Vec<_>) = examples.iter().partition(|example| example.leans);
    let beaten = |one: &&Example| alone.iter().filter(|other| other.chance < one.chance).count();
    let area =
        leaning.iter().map(beaten).sum::<usize>() as f64 / (leaning.len() * alone.len()) as f64;
    println!("{} sentences, {} leaning: AUC {area:.3}", examples.len(), leaning.len());
    Ok(())
}

fn examples(args: &Args) -> Result<Vec<Example>> {
    let topics = args.data.iter().map(disk::load_data_set).collect::<Result<Vec<_>, _>>()?.concat();
    let mut examples = Vec::new();
    for line in embedded::read_text(&args.labels)?.lines() {
        let update: Value = serde_json::from_str(line)?;
        if update["split"] != if args.score { "check" } else { "train" } {
            continue;
        }
        let list = |key: &str| update[key].as_array().with_context(|| format!("no list `{key}`"));
        let ids = list("new")?;
        let topics = topics.iter().filter(|topic| update["topic"] == topic.id);
        let documents = topics.flat_map(|topic| &topic.batches).flat_map(|batch| &batch.documents);
        let new: Vec<Document> =
            documents.filter(|d| ids.iter().any(|id| *id == d.id)).cloned().collect();
        let batch = Corpus::new(new.clone(), None)?;
        let cues = Cues::new(&batch);
        for label in list("sentences")? {
            let at = &label["at"];
            let document =
                new.iter().find(|d| at[0] == d.id).with_context(|| format!("no set has {at}"))?;
            let [start, end] = [1, 2].map(|index| at[index].as_u64().unwrap_or(0) as usize);
            let print =
                fingerprint(&document.text.chars().take(end).skip(start).collect::<String>());
            // A sentence that is now split otherwise has lost its label.
            let example = |corpus: &Corpus, cues: &Cues| {
                let sentence = corpus
                    .sentences()
                    .find(|s| s.fingerprint() == print && s.document().id == document.id)?;
                let excerpt = Excerpt::whole(sentence.id());
                let features = cues.leaning_features(&excerpt, corpus).map(f64::from).to_vec();
                Some(Example {
                    features,
                    chance: cues.leaning(&excerpt, corpus),
                    leans: label["form"] != "alone",
                })
            };
            examples.extend(example(&batch, &cues));
            // The model must serve a single document as well as a batch.
            if !args.score {
                let single = Corpus::new(vec![document.clone()], None)?;
                examples.extend(example(&single, &Cues::new(&single)));
            }
        }
    }
    Ok(examples)
}

/// A logistic regression by gradient descent on standardised features: its weights, then its bias.
fn fit(examples: &[Example]) -> Vec<f64> {
    let (width, count) =
        (examples.first().map_or(0, |first| first.features.len()), examples.len() as f64);
    let scale = |feature: usize| {
        let mean = examples.iter().map(|e| e.features[feature]).sum::<f64>() / count;
        let variance =
            examples.iter().map(|e| (e.features[feature] - mean).powi(2)).sum::<f64>() / count;
        (mean, variance.sqrt().max(1e-6))
    };
    let scales: Vec<(f64, f64)> = (0..width).map(scale).collect();
    let row = |example: &Example| -> Vec<f64> {
        let scaled =
            example.features.iter().zip(&scales).map(|(x, (mean, spread))| (x - mean) / spread);
        scaled.chain([1.0]).collect()
    };
    let rows: Vec<Vec<f64>> = examples.iter().map(row).collect();
    let mut weights = vec![0.0; width + 1];
    for _ in 0..STEPS {
        let mut next: Vec<f64> =
            weights.iter().map(|weight| weight * (1.0 - RATE * DECAY)).collect();
        for (row, example) in rows.iter().zip(examples) {
            let odds: f64 = row.iter().zip(&weights).map(|(x, weight)| x * weight).sum();
            let error = 1.0 / (1.0 + (-odds).exp()) - f64::from(u8::from(example.leans));
            next.iter_mut().zip(row).for_each(|(weight, x)| *weight -= RATE * error * x / count);
        }
        weights = next;
    }
    for (feature, (mean, spread)) in scales.into_iter().enumerate() {
        weights[feature] /= spread;
        weights[width] -= weights[feature] * mean;
    }
    weights
}
