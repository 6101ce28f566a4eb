//! Fits the head of the neural judge, and cross-validates it beside the default judge.

mod fit;
mod readings;

use std::path::PathBuf;

use anyhow::{Context, Result};
use rayon::prelude::*;
use tidings_neural::{Head, Hub, Model, Question, Release};
use tidings_update::{Evidence, LexicalModel};

use crate::judge::{
    self,
    cases::{self, Labelled, Setting},
    labels, report,
};

/// Fits the neural judge's head on the `train` split, and prints what both judges give on held-out
/// folds of that.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    training: judge::Args,
    /// The model's folder [default: the pinned model, from the Hugging Face cache]
    #[arg(long, value_name = "DIR")]
    model: Option<PathBuf>,
    /// A folder in which to keep the transformer's outputs for the next fit
    #[arg(long, value_name = "DIR")]
    cache: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let model = Model::load(&match &args.model {
        Some(folder) => folder.clone(),
        None => Hub::from_environment()?.folder(&Release::PINNED, |_, _| {})?,
    })?;
    let updates = labels::read_training(&args.training.labels, &args.training.data)?;
    let crowded = cases::crowded_histories(&updates);
    let cases = cases::all(&updates, &crowded);
    let all: Vec<(&Labelled<'_>, Evidence)> =
        cases.par_iter().map(|labelled| (labelled, Evidence::of(&labelled.case))).collect();
    let asked = all.iter().filter(|one| matches!(one.0.setting, Setting::Given | Setting::Amid));
    let asked: Vec<_> = asked.collect();
    let questions: Vec<_> = asked.iter().filter_map(|one| Question::of(&one.0.case)).collect();
    let readings = readings::of(&model, &questions, args.cache.as_deref())?;
    let read = |labelled: &Labelled<'_>| readings[&Question::of(&labelled.case)?.key()].clone();
    let head_without = |fold: Option<u64>| {
        let rest = asked.iter().filter(|one| Some(one.0.fold()) != fold);
        let rest =
            rest.filter_map(|(one, evidence)| Some((*one, &evidence.described[0].1, read(one)?)));
        fit::head(&model, &rest.collect::<Vec<_>>())
    };

    let (mut default, mut neural) = (Vec::new(), Vec::new());
    for fold in 0..cases::FOLDS {
        // The shipped lexical model has seen every fold.
        let rest: Vec<_> = all.iter().filter(|one| one.0.fold() != fold).collect();
        let (lexical, head) =
            rayon::join(|| judge::fit::networks(&rest), || head_without(Some(fold)));
        let (lexical, head) = (LexicalModel::from_bytes(&lexical).zip(Head::from_bytes(&head)))
            .context("a kind of label is missing")?;
        for (labelled, evidence) in asked.iter().filter(|one| one.0.fold() == fold) {
            default.push((*labelled, lexical.judge(evidence)));
            neural.push((*labelled, head.judge(&lexical, evidence, || read(labelled))));
        }
    }
    for (name, judged) in [("default", default), ("neural", neural)] {
        println!("{name}");
        report::print(&judged);
    }
    crate::embedded::write("neural/data/head.bin", &head_without(None))
}
