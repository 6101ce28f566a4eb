//! `tidings tune`.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::value_parser;
use rayon::prelude::*;
use tidings::{Config, Method, Parameter};
use tidings_formats::Topic;
use tidings_lab::{Case, Error, Evolution, Examples, cases, fit, folds, mean_rouge_2, tune};
use tidings_render::count;

use crate::{
    console::Console,
    failure::Usage,
    gather::{check_standard_input, name},
    options::Settings,
    topics,
};

#[derive(Debug, clap::Args)]
#[command(mut_arg("judge", |flag| flag.hide(true)), mut_arg("model", |flag| flag.hide(true)))]
pub(crate) struct Tune {
    /// Data sets with references: JSON Lines with one topic a line, or folders
    #[arg(required = true)]
    topics: Vec<PathBuf>,
    /// Write the configuration to this file [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Score this many sets of parameters; `coverage` fits its concept model instead
    #[arg(long, value_name = "N", default_value_t = Evolution::default().evaluations as u32)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    evaluations: u32,
    /// Breed from this many at a time
    #[arg(long, value_name = "N", default_value_t = Evolution::default().population as u16)]
    #[arg(value_parser = value_parser!(u16).range(2..))]
    population: u16,
    /// Leave these parameters of the method as they are, such as bag,redundancy
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    keep: Vec<String>,
    /// The same seed gives the same file
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Split the topics into this many folds and keep one for validation; 1 keeps none
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u16).range(1..))]
    folds: u16,
    /// Which fold is kept
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..))]
    fold: u16,
    #[command(flatten)]
    settings: Settings,
}

impl Tune {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let refusal =
            Usage("tune takes only the lexical judge, since its file can hold no other".into());
        ensure!(!self.settings.judging.is_neural(), refusal);
        let start = self.settings.config(console)?;
        ensure!(self.fold <= self.folds, Usage(format!("--fold must be from 1 to {}", self.folds)));
        let parameters = self.parameters(start.method)?;
        if let Some(folder) = self.output.as_ref().and_then(|path| path.parent()) {
            let exists = folder.as_os_str().is_empty() || folder.is_dir();
            ensure!(exists, "{}: no such folder", folder.display());
        }
        let [training, validation] = self.split(self.read()?);
        let analyse = |topics: &[Topic]| -> Result<Vec<Case>> {
            let all: Result<Vec<_>, _> =
                topics.par_iter().map(|topic| cases(topic, &start)).collect();
            Ok(all?.into_iter().flatten().collect())
        };
        let (training_cases, validation_cases) = (analyse(&training)?, analyse(&validation)?);
        let tuned = match start.method == Method::default() {
            true => self.fit_model(&training, &start, console)?,
            false => self.evolve(&training_cases, &start, &parameters, console)?,
        };
        let report = [("training", training_cases), ("validation", validation_cases)].map(
            |(name, cases)| match [&start, &tuned].map(|config| mean_rouge_2(&cases, config)) {
                [Some(before), Some(after)] => {
                    let summaries = count(cases.len(), "summary", "summaries");
                    format!("{name}: ROUGE-2 {after:.4}, from {before:.4}, on {summaries}")
                }
                _ => format!("{name}: no topic was kept for it"),
            },
        );
        report.iter().for_each(|line| console.note(line));
        let file = format!("# {}\n# {}\n{}", report[0], report[1], toml::to_string(&tuned)?);
        match &self.output {
            Some(path) => fs::write(path, file).with_context(|| path.display().to_string()),
            None => console.print(|out| out.write_all(file.as_bytes())),
        }
    }

    /// Those that are to be searched.
    fn parameters(&self, method: Method) -> Result<Vec<Parameter>> {
        let key = |parameter: &Parameter| parameter.name.rsplit('.').next().unwrap_or_default();
        let valid: Vec<&str> = method.parameters().iter().map(key).collect();
        if let Some(name) = self.keep.iter().find(|name| !valid.contains(&name.as_str())) {
            let unknown =
                tidings::Error::UnknownName { kind: "parameter", name: name.clone(), valid };
            bail!(Usage(unknown.to_string()));
        }
        let mut parameters = method.parameters().to_vec();
        parameters.retain(|parameter| !self.keep.iter().any(|name| name == key(parameter)));
        ensure!(!parameters.is_empty(), Usage(Error::NoParameters(method).to_string()));
        Ok(parameters)
    }

    /// The topics that have something to learn from.
    fn read(&self) -> Result<Vec<Topic>> {
        check_standard_input(self.topics.iter())?;
        let mut all = Vec::new();
        for path in &self.topics {
            let before = all.len();
            topics::for_each(path, Ok, |topic| {
                let teaches = |topic: &Topic| {
                    topic
                        .batches
                        .iter()
                        .any(|b| !b.references.is_empty() && !b.documents.is_empty())
                };
                all.extend(Some(topic?).filter(teaches));
                Ok(())
            })?;
            ensure!(all.len() > before, "{}: {}", name(path), Error::NoReferences);
        }
        Ok(all)
    }

    /// Training and validation topics. If all are in one fold, none is kept for validation.
    fn split(&self, topics: Vec<Topic>) -> [Vec<Topic>; 2] {
        let (folds, kept) = (folds(&topics, self.folds.into()), usize::from(self.fold - 1));
        let can_spare = folds.iter().any(|&fold| fold != kept);
        let mut sides = [Vec::new(), Vec::new()];
        for (topic, fold) in topics.into_iter().zip(folds) {
            sides[usize::from(can_spare && fold == kept)].push(topic);
        }
        sides
    }

    fn evolve(
        &self,
        cases: &[Case],
        start: &Config,
        parameters: &[Parameter],
        console: &Console,
    ) -> Result<Config> {
        let mut evolution = Evolution::default();
        evolution.evaluations = self.evaluations as usize;
        evolution.population = self.population.into();
        evolution.seed = self.seed;
        let tuned = console.during("tuning", Some(evolution.evaluations), |console| {
            tune(cases, start, parameters, evolution, || console.step())
        });
        Ok(tuned?.config)
    }

    fn fit_model(&self, topics: &[Topic], start: &Config, console: &Console) -> Result<Config> {
        let mut config = start.clone();
        config.model = Some(console.during("fitting the concept model", None, |_| {
            let examples: Result<Vec<_>, _> = topics.par_iter().map(Examples::of).collect();
            fit(&examples?, self.seed)
        })?);
        Ok(config)
    }
}
