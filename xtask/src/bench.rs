//! Scores and times every method on data sets.

mod bound;
mod peer;
mod table;

use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use tidings::{Config, Method};
use tidings_formats::{SummaryLine, Topic, disk};
use tidings_lab::{Scored, cross_validated, score_topic, summarize_topic};

use self::{peer::Peer, table::Row};
use crate::embedded::files_in;
use crate::plot::{Axis, Kind, Plot, Series};

/// Scores and times every method, beside the best possible extract.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Data sets: JSON Lines files or folders of them, NIST release folders or folders of stories [default: fixtures]
    #[arg(long, num_args = 1.., value_name = "SET")]
    data: Vec<PathBuf>,
    /// Only these methods, and no upper bound
    #[arg(long, value_delimiter = ',')]
    method: Vec<Method>,
    /// Parameters, as for `tidings --config`
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Refit the concept model for each of N folds of the topics, on the other folds of all sets
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..))]
    folds: Option<u8>,
    /// Further sets for those fits to learn from, which are not scored
    #[arg(long, num_args = 1.., value_name = "SET", requires = "folds")]
    train: Vec<PathBuf>,
    /// The seed of those fits
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Blank the titles and queries of the topics
    #[arg(long)]
    no_query: bool,
    /// Save what was scored: METHOD.jsonl for one set, and SET/METHOD.jsonl for several
    #[arg(long, value_name = "DIR")]
    summaries_out: Option<PathBuf>,
    /// Add an outside system: its summaries of the one set, and its time for one of them
    #[arg(long, value_name = "NAME=SUMMARIES.jsonl:MILLISECONDS")]
    peer: Vec<Peer>,
    /// Draw ROUGE-2 against time for the one set, as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let fixtures = [Path::new(env!("CARGO_MANIFEST_DIR")).join("../fixtures")];
    let paths = sets(if args.data.is_empty() { &fixtures[..] } else { &args.data });
    ensure!(
        paths.len() == 1 || args.peer.is_empty() && args.plot.is_none(),
        "--peer and --plot need a single data set"
    );
    let (mut topics, mut ends) = (Vec::new(), Vec::new());
    for path in &paths {
        topics.extend(disk::load_data_set(path)?);
        ends.push(topics.len());
    }
    let peers = args.peer.iter().map(|peer| peer.summaries(&topics)).collect::<Result<Vec<_>>>()?;
    for topic in
        sets(&args.train).iter().map(disk::load_data_set).collect::<Result<Vec<_>, _>>()?.concat()
    {
        if topics.iter().all(|scored| scored.id != topic.id) {
            topics.push(topic);
        }
    }
    let mut base: Config = match &args.config {
        Some(path) => {
            toml::from_str(&fs::read_to_string(path).with_context(|| path.display().to_string())?)?
        }
        None => Config::default(),
    };
    if args.no_query {
        base.query = Some(String::new());
    }
    let configs = match args.folds {
        Some(count) => cross_validated(&topics, &base, count.into(), args.seed)?,
        None => vec![base; topics.len()],
    };
    if !args.data.is_empty() {
        eprintln!(
            "note: the defaults of cbseas, lia-fusion and lia-update were tuned on DUC 2006, DUC 2007 update and TAC 2008, 2010 and 2011, and without --folds so was coverage"
        );
    }
    let methods: Vec<Method> =
        if args.method.is_empty() { Method::all().collect() } else { args.method.clone() };
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
    for (index, path) in paths.iter().enumerate() {
        let range = index.checked_sub(1).map_or(0, |before| ends[before])..ends[index];
        let (topics, configs) = (&topics[range.clone()], &configs[range]);
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let name = name.trim_end_matches(".gz").trim_end_matches(".jsonl");
        let folder = args
            .summaries_out
            .as_ref()
            .map(|out| if paths.len() > 1 { out.join(name) } else { out.clone() });
        let mut rows = Vec::new();
        for &method in &methods {
            let (lines, time) = one_thread.install(|| summarize(topics, configs, method))?;
            rows.push(row(method.name(), topics, &lines, Some(time), folder.as_deref())?);
        }
        for (peer, lines) in args.peer.iter().zip(&peers) {
            rows.push(row(&peer.name, topics, lines, Some(peer.time), None)?);
        }
        if args.method.is_empty() {
            let lines = topics.par_iter().map(bound::best_extracts).collect::<Result<Vec<_>>>()?;
            rows.push(row("best-extract", topics, &lines, None, folder.as_deref())?);
        }
        table::print(name, &rows);
        if let Some(file) = &args.plot {
            plot(name, &rows, methods.len())?.write(file)?;
        }
    }
    Ok(())
}

/// A folder with JSON Lines files and no stories in it stands for those files.
fn sets(paths: &[PathBuf]) -> Vec<PathBuf> {
    let is_story = |folder: &PathBuf| folder.join("topic.json").exists();
    let has_stories = |path: &PathBuf| {
        is_story(path) || files_in(path, "").is_ok_and(|all| all.iter().any(is_story))
    };
    let inside = |path: &PathBuf| {
        files_in(path, ".jsonl").ok().filter(|files| !files.is_empty() && !has_stories(path))
    };
    paths.iter().flat_map(|path| inside(path).unwrap_or_else(|| vec![path.clone()])).collect()
}

/// Every row that has a time, over initial and update summaries together. Peers follow the methods.
fn plot(set: &str, rows: &[Row], methods: usize) -> Result<Plot> {
    let count = rows[0].scored.len();
    ensure!(count > 0, "{set}: no batch has references, so there is nothing to plot");
    let series = rows.iter().enumerate().filter_map(|(index, row)| {
        let recall: f64 = row.scored.iter().map(|scored| scored.scores.rouge_2.recall).sum();
        let kind = match index < methods {
            true if row.name == Method::default().name() => Kind::Default,
            true => Kind::Method,
            false => Kind::Peer,
        };
        let points = vec![[row.time?.as_secs_f64() * 1e3, recall / count as f64]];
        Some(Series { name: row.name.clone(), kind, points })
    });
    Ok(Plot {
        title: format!("Quality against time: {set}, {count} summaries"),
        x: "milliseconds a summary, on one thread",
        y: Axis::Linear("ROUGE-2 recall"),
        series: series.collect(),
    })
}

/// Each topic's summaries, and the mean time for one, analysis included.
fn summarize(
    topics: &[Topic],
    configs: &[Config],
    method: Method,
) -> Result<(Vec<Vec<SummaryLine>>, Duration)> {
    let (mut lines, mut time) = (Vec::new(), Duration::ZERO);
    for (topic, mut config) in topics.iter().cloned().zip(configs.iter().cloned()) {
        config.method = method;
        let start = Instant::now();
        lines.push(summarize_topic(topic, &config)?);
        time += start.elapsed();
    }
    let count = lines.iter().map(Vec::len).sum::<usize>().max(1);
    Ok((lines, time / count as u32))
}

fn row(
    name: &str,
    topics: &[Topic],
    lines: &[Vec<SummaryLine>],
    time: Option<Duration>,
    folder: Option<&Path>,
) -> Result<Row> {
    if let Some(folder) = folder {
        let json = lines.iter().flatten().map(|line| Ok(serde_json::to_string(line)? + "\n"));
        fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
        fs::write(folder.join(format!("{name}.jsonl")), json.collect::<Result<String>>()?)?;
    }
    let score = |(topic, lines): (&Topic, &Vec<SummaryLine>)| {
        score_topic(topic, |batch| {
            lines.iter().find(|line| line.batch == batch).map(|line| line.summary.as_str())
        })
    };
    let scored: Vec<Vec<Scored>> =
        topics.par_iter().zip(lines).map(score).collect::<Result<_, _>>()?;
    Ok(Row { name: name.into(), scored: scored.concat(), time })
}
