//! Benchmarks, and the generators of every embedded table and model.

mod bench;
mod concepts;
mod embedded;
#[cfg(feature = "formats")]
mod formats;
mod frequency;
mod irregular;
mod kmeans;
mod masc;
#[cfg(feature = "memory")]
mod memory;
mod novelty;
mod tagger;
mod wordnet;

use clap::Parser;

/// Benchmarks, and the generators of every embedded table and model.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Bench(bench::Args),
    Concepts(concepts::Args),
    #[cfg(feature = "formats")]
    Formats(formats::Args),
    Frequency(frequency::Args),
    Novelty(novelty::Args),
    Tagger(tagger::Args),
    Wordnet(wordnet::Args),
    Irregular(irregular::Args),
    Kmeans(kmeans::Args),
    #[cfg(feature = "memory")]
    Memory(memory::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(args) => bench::run(&args),
        Task::Concepts(args) => concepts::run(&args),
        #[cfg(feature = "formats")]
        Task::Formats(args) => formats::run(&args),
        Task::Frequency(args) => frequency::run(&args),
        Task::Novelty(args) => novelty::run(&args),
        Task::Tagger(args) => tagger::run(&args),
        Task::Wordnet(args) => wordnet::run(&args),
        Task::Irregular(args) => irregular::run(&args),
        Task::Kmeans(args) => kmeans::run(&args),
        #[cfg(feature = "memory")]
        Task::Memory(args) => memory::run(&args),
    }
}
