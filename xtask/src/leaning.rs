//! Fits the model that tells whether a sentence leans on others.

use anyhow::Result;
use tidings_select::{Cues, Excerpt};
use tidings_text::{Corpus, Sentence};

use crate::{
    embedded,
    judge::{self, labels},
};

// The decay was set by cross-validation over the topics of `train`; the results are flat around it.
const STEPS: usize = 1500;
const RATE: f64 = 0.5;
const DECAY: f64 = 0.004;

/// Fits the model of leaning sentences on the `train` split, or scores it on `check`.
#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    #[command(flatten)]
    sets: judge::Args,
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
    let (path, split) =
        (args.sets.labels.join("sentences.jsonl"), if args.score { "check" } else { "train" });
    let mut examples = Vec::new();
    for update in labels::reports(&path, &args.sets.data, split)? {
        let cues = Cues::new(&update.new);
        for label in &update.labels {
            let example = |sentence: Sentence<'_>, cues: &Cues| {
                let (excerpt, corpus) = (Excerpt::whole(sentence.id()), sentence.corpus());
                let features = cues.leaning_features(&excerpt, corpus).map(f64::from).to_vec();
                Example { features, chance: cues.leaning(&excerpt, corpus), leans: label.leans }
            };
            let sentence = update.new.sentence(label.sentence);
            examples.push(example(sentence, &cues));
            // The model must serve a single document as well as a batch.
            if !args.score {
                let single = Corpus::new(vec![sentence.document().clone()], sentence.language())?;
                let same = single.sentences().find(|same| same.span() == sentence.span());
                examples.extend(same.map(|same| example(same, &Cues::new(&single))));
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
