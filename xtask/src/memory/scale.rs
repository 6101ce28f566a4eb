//! Time and memory with a long history.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, BufWriter, Write},
    path::Path,
};

use anyhow::{Result, ensure};
use flate2::read::MultiGzDecoder;

use crate::binary::{Binary, Cost};

/// So many batches of ten articles are kept out of the memory, each from another place.
const BATCHES: usize = 11;
const DIGESTS: usize = 3;

pub(super) fn measure(binary: &Binary, articles: &Path) -> Result<()> {
    split(binary, articles)?;
    println!("| run | wall time | CPU time | peak memory |\n|---|---|---|---|");
    for part in ["tenth", "all"] {
        let memory = format!("{part}.db");
        let filled = binary.run(&memory, &format!("follow news --mark-read {part}.jsonl"))?;
        let size = fs::metadata(binary.path(&memory))?.len() / 1_000_000;
        print_median(&format!("mark {part} read (a file of {size} MB)"), vec![filled]);
        let follow = |batch| binary.run(&memory, &format!("follow news ten{batch}.jsonl"));
        let costs = (0..BATCHES).map(follow).collect::<Result<_>>()?;
        print_median(&format!("follow ten articles, {part} known"), costs);
    }
    for (label, day) in [("a new name", 0), ("1,000 known", 1)] {
        let digest =
            |n| binary.run(&format!("digest{n}.db"), &format!("digest news day{day}.jsonl"));
        let costs = (0..DIGESTS).map(digest).collect::<Result<_>>()?;
        print_median(&format!("digest 1,000 articles, {label}"), costs);
    }
    println!();
    Ok(())
}

/// Deals the articles out to files, a line at a time.
fn split(binary: &Binary, articles: &Path) -> Result<()> {
    let lines = || {
        Ok::<_, anyhow::Error>(BufReader::new(MultiGzDecoder::new(File::open(articles)?)).lines())
    };
    let count = lines()?.count();
    ensure!(count >= 2000, "{} has fewer than 2,000 articles", articles.display());
    let create = |name: String| File::create(binary.path(&(name + ".jsonl"))).map(BufWriter::new);
    let numbered = |name: &str, files: usize| {
        (0..files).map(|index| create(format!("{name}{index}"))).collect::<Result<Vec<_>, _>>()
    };
    let (mut all, mut tenth) = (create("all".into())?, create("tenth".into())?);
    let (mut tens, mut days) = (numbered("ten", BATCHES)?, numbered("day", 2)?);
    let (stretch, step) = (count / BATCHES, count / 1000);
    for (index, line) in lines()?.enumerate() {
        let line = line?;
        let is_new = index % stretch >= stretch - 10;
        let files = [
            tens.get_mut(index / stretch).filter(|_| is_new),
            (!is_new).then_some(&mut all),
            (!is_new && index % 10 == 0).then_some(&mut tenth),
            days.get_mut(index % step).filter(|_| index < 1000 * step),
        ];
        files.into_iter().flatten().try_for_each(|file| writeln!(file, "{line}"))?;
    }
    Ok([all, tenth].into_iter().chain(tens).chain(days).try_for_each(|mut file| file.flush())?)
}

fn print_median(label: &str, costs: Vec<Cost>) {
    let Cost { wall, cpu, peak_bytes } = Cost::median(&costs);
    let peak = peak_bytes / 1_000_000;
    println!("| {label} | {wall:.1?} | {cpu:.1?} | {peak} MB |");
}
