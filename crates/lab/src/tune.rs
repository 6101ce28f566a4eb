//! Tunes a method's parameters by a genetic algorithm, with ROUGE-2 recall as the fitness.

mod genetic;

use rayon::prelude::*;
use tidings::{Config, Parameter, Task};

pub use self::genetic::Evolution;
use crate::{Case, Error};

/// Values are rounded to this many steps in 1 before they are scored, so that a short file gives
/// the very same score.
const STEPS: f64 = 1000.0;

/// The outcome of [`tune`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tuned {
    /// The configuration given, with a value for each parameter searched.
    pub config: Config,
    /// Its mean ROUGE-2 recall on the cases that it was tuned on, which flatters it.
    pub fitness: f64,
}

/// Searches `parameters`, usually those of `config`'s method, from their values there. Each case is
/// analysed once. `step` is called after each evaluation.
///
/// # Errors
///
/// [`Error::NoReferences`] without a case, and [`Error::NoParameters`] without a parameter.
pub fn tune(
    cases: &[Case],
    config: &Config,
    parameters: &[Parameter],
    evolution: Evolution,
    step: impl Fn() + Sync,
) -> Result<Tuned, Error> {
    if parameters.is_empty() {
        return Err(Error::NoParameters(config.method));
    }
    if cases.is_empty() {
        return Err(Error::NoReferences);
    }
    let express = |genes: &[f64]| {
        let mut config = config.clone();
        for (&Parameter { name, min, max, .. }, gene) in parameters.iter().zip(genes) {
            let value = ((min + gene * (max - min)) * STEPS).round() / STEPS;
            config.set(name, value.clamp(min, max)).expect("a value in the parameter's own range");
        }
        config
    };
    let tasks: Vec<Task<'_>> = cases.par_iter().map(Case::task).collect();
    let fitness = |genes: &Vec<f64>| {
        let config = express(genes);
        let recall = |(case, task): (&Case, &Task<'_>)| recall(case, task, &config);
        let recalls: Vec<f64> = cases.par_iter().zip(&tasks).map(recall).collect();
        step();
        mean(&recalls)
    };
    let start = parameters.iter().map(|p| (config.get(p) - p.min) / (p.max - p.min)).collect();
    let best = evolution.run(start, |genomes| genomes.par_iter().map(fitness).collect());
    Ok(Tuned { config: express(&best.genes), fitness: best.fitness })
}

/// The mean ROUGE-2 recall of a configuration's summaries; `None` without a case.
pub fn mean_rouge_2(cases: &[Case], config: &Config) -> Option<f64> {
    let recalls: Vec<f64> =
        cases.par_iter().map(|case| recall(case, &case.task(), config)).collect();
    (!recalls.is_empty()).then(|| mean(&recalls))
}

fn recall(case: &Case, task: &Task<'_>, config: &Config) -> f64 {
    case.references.rouge_2(&task.summary(config).text()).recall
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}
