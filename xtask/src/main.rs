//! Benchmarks, and the generators of every embedded table and model.

mod bench;
mod binary;
mod concepts;
mod diff;
mod embedded;
#[cfg(feature = "formats")]
mod formats;
mod frequency;
mod irregular;
mod judge;
mod kmeans;
mod leaning;
mod masc;
mod memory;
#[cfg(feature = "neural")]
mod neural;
mod novelty;
mod plot;
mod scale;
mod tagger;
mod wordnet;

use clap::Parser;

/// Benchmarks, and the generators of every embedded table and model.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Bench(bench::Args),
    Concepts(concepts::Args),
    Diff(diff::Args),
    #[cfg(feature = "formats")]
    Formats(formats::Args),
    Frequency(frequency::Args),
    Judge(judge::Args),
    #[cfg(feature = "neural")]
    Neural(neural::Args),
    Novelty(novelty::Args),
    Scale(scale::Args),
    Tagger(tagger::Args),
    Wordnet(wordnet::Args),
    Irregular(irregular::Args),
    Kmeans(kmeans::Args),
    Leaning(leaning::Args),
    Memory(memory::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(args) => bench::run(&args),
        Task::Concepts(args) => concepts::run(&args),
        Task::Diff(args) => diff::run(&args),
        #[cfg(feature = "formats")]
        Task::Formats(args) => formats::run(&args),
        Task::Frequency(args) => frequency::run(&args),
        Task::Judge(args) => judge::run(&args),
        #[cfg(feature = "neural")]
        Task::Neural(args) => neural::run(&args),
        Task::Novelty(args) => novelty::run(&args),
        Task::Scale(args) => scale::run(&args),
        Task::Tagger(args) => tagger::run(&args),
        Task::Wordnet(args) => wordnet::run(&args),
        Task::Irregular(args) => irregular::run(&args),
        Task::Leaning(args) => leaning::run(&args),
        Task::Kmeans(args) => kmeans::run(&args),
        Task::Memory(args) => memory::run(&args),
    }
}
