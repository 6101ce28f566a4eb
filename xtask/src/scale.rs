//! Time and peak memory of each method against the size of the input.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use tidings::{Document, Language, Method};

use crate::{
    binary::{Binary, Cost},
    plot::{Axis, Kind, Plot, Series},
};

/// In sentences. The default method runs on the whole input too.
const SIZES: [usize; 3] = [1_000, 10_000, 100_000];

/// Measures time and peak memory against input size, through the binary.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Documents, in any form that `tidings summarize` reads
    #[arg(long, value_name = "FILE")]
    data: PathBuf,
    /// Only these methods
    #[arg(long, value_delimiter = ',')]
    method: Vec<Method>,
    /// The threads of each run
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    threads: u16,
    /// Give the median time of so many runs
    #[arg(long, value_name = "N", default_value_t = 3)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
    /// Draw time against size, as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    /// The binary to measure, in place of a release build of this workspace
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

/// The earliest documents of the input, in two files of about as many sentences each.
struct Sample {
    sentences: usize,
    halves: [PathBuf; 2],
    is_for_all: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let binary = Binary::new(args.binary.clone())?;
    let samples = samples(&binary, &args.data)?;
    let methods =
        if args.method.is_empty() { Method::all().collect() } else { args.method.clone() };
    let threads = match args.threads {
        1 => "one thread".into(),
        threads => format!("{threads} threads"),
    };
    println!("Wall time and peak memory on {threads}, with their growth from the size before\n");
    let sizes = samples.iter().map(|sample| format!(" {} sentences |", sample.sentences));
    println!("| method | command |{}", sizes.collect::<String>());
    println!("|---|---|{}", "---|".repeat(samples.len()));
    let mut series = Vec::new();
    for (method, is_update) in methods.iter().flat_map(|&method| [(method, false), (method, true)])
    {
        let is_default = method == Method::default();
        let taken = samples.iter().filter(|sample| sample.is_for_all || is_default);
        let costs = taken.map(|sample| measure(&binary, args, method, is_update, sample));
        let costs = costs.collect::<Result<Vec<_>>>()?;
        let command = if is_update { "update" } else { "summarize" };
        let cells: String =
            (0..samples.len()).map(|at| format!(" {} |", cell(&costs, at))).collect();
        println!("| {} | {command} |{cells}", method.name());
        if is_default || !is_update {
            let points = samples.iter().zip(&costs);
            series.push(Series {
                name: format!("{}{}", method.name(), if is_update { ", half known" } else { "" }),
                kind: if is_default { Kind::Default } else { Kind::Method },
                points: points
                    .map(|(s, cost)| [s.sentences as f64, cost.wall.as_secs_f64()])
                    .collect(),
            });
        }
    }
    let plot = Plot {
        title: format!("Time against input size: whole process, {threads}"),
        x: "sentences",
        y: Axis::Logarithmic("seconds"),
        series,
    };
    args.plot.iter().try_for_each(|file| plot.write(file))
}

fn measure(
    binary: &Binary,
    args: &Args,
    method: Method,
    is_update: bool,
    sample: &Sample,
) -> Result<Cost> {
    let [earlier, later] = &sample.halves;
    let run = |_| {
        let mut command = binary.command()?;
        match is_update {
            true => command.args(["update", "--known"]).arg(earlier).arg("--new").arg(later),
            false => command.arg("summarize").args(&sample.halves),
        };
        Cost::of(command.args(["--method", method.name(), "--threads", &args.threads.to_string()]))
    };
    Ok(Cost::median(&(0..args.runs).map(run).collect::<Result<Vec<_>>>()?))
}

fn cell(costs: &[Cost], at: usize) -> String {
    let Some(cost) = costs.get(at) else { return String::new() };
    let growth = at.checked_sub(1).map_or_else(String::new, |before| {
        let time = cost.wall.div_duration_f64(costs[before].wall);
        format!(" ({time:.1}×, {:.1}×)", cost.peak_bytes as f64 / costs[before].peak_bytes as f64)
    });
    format!("{:.3} s, {} MB{growth}", cost.wall.as_secs_f64(), cost.peak_bytes / 1_000_000)
}

/// A child reads the input, and this process sees a line at a time: its own peak would count
/// towards that of every child after it.
fn samples(binary: &Binary, data: &Path) -> Result<Vec<Sample>> {
    Cost::of(binary.command()?.arg("extract").arg(std::path::absolute(data)?))?;
    let all = binary.path("all.jsonl");
    fs::rename(binary.path("output"), &all)?;
    let lines = || File::open(&all).map(|file| BufReader::new(file).lines());
    // How many sentences there are up to the end of each document.
    let mut ends: Vec<usize> = Vec::new();
    for line in lines()? {
        let Document { text, .. } = serde_json::from_str(&line?)?;
        let count = tidings_text::sentences(&text, Language::detect(&text)).len();
        ends.push(ends.last().unwrap_or(&0) + count);
    }
    ensure!(ends.len() >= 2, "{}: at least two documents are needed", data.display());
    let reaching = |sentences| ends.partition_point(|&end| end < sentences) + 1;
    let sizes = SIZES.map(|size| reaching(size).clamp(2, ends.len()));
    let mut counts = [&sizes[..], &[ends.len()]].concat();
    counts.dedup();
    let sample = |documents: usize| {
        let sentences = ends[documents - 1];
        let known = reaching(sentences / 2).min(documents - 1);
        let halves =
            ["earlier", "later"].map(|half| binary.path(&format!("{half}{documents}.jsonl")));
        let mut lines = lines()?;
        for (half, count) in halves.iter().zip([known, documents - known]) {
            let mut out = BufWriter::new(File::create(half)?);
            lines.by_ref().take(count).try_for_each(|line| writeln!(out, "{}", line?))?;
            out.flush()?;
        }
        Ok(Sample { sentences, halves, is_for_all: sizes.contains(&documents) })
    };
    counts.into_iter().map(sample).collect()
}
