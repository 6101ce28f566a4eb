//! The time and memory of `tidings diff`, on made-up versions of two sizes.

use std::{
    fs::File,
    io::{BufWriter, Write},
    path::{Path, PathBuf},
};

use anyhow::Result;
use rand::{Rng, SeedableRng, rngs::SmallRng};

use crate::binary::{Binary, Cost};

/// Measures diff on versions of 1 MB and of 10 MB
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The tidings binary [default: a release build]
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,
}

/// The old and the new form of the sentence or row with a number.
type Line = fn(u64) -> [String; 2];

const CASES: [(&str, Line); 6] = [
    ("one sentence in 100 is edited", |n| {
        [prose(n, ""), prose(n, if n % 100 == 0 { " too" } else { "" })]
    }),
    ("every sentence is edited", |n| [prose(n, ""), prose(n, " too")]),
    ("no sentence is related", |n| [prose(n, ""), prose(!n, "")]),
    ("all are alike, and one is added", |n| {
        [1, 1 + usize::from(n == 9)].map(|k| "The ferry is late. ".repeat(k))
    }),
    ("all are alike, and all differ", |_| {
        ["late", "gone"].map(|word| format!("The ferry is {word}. "))
    }),
    ("every row of a table differs", |n| {
        [0, 1].map(|k| format!("part {n} | {} | in stock now\n", n % 97 + k))
    }),
];

/// A sentence of words that are about as unevenly frequent as real ones. Five make a paragraph.
fn prose(number: u64, ending: &str) -> String {
    let mut random = SmallRng::seed_from_u64(number);
    let word = |_| format!(" w{:x}", 30_000_f64.powf(random.random()) as u32 * 4099);
    let words: String = (0..11).map(word).collect();
    format!("The{words}{ending}.{}", if number.is_multiple_of(5) { "\n\n" } else { " " })
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let binary = Binary::new(args.binary.clone())?;
    println!(
        "| two versions of 10 MB | wall | CPU | memory | CPU against 1 MB |\n|---|---|---|---|---|"
    );
    for (name, line) in CASES {
        let measure = |bytes| {
            write([&binary.path("old.txt"), &binary.path("new.txt")], line, bytes)?;
            let once = |_| {
                Cost::of(binary.command()?.args(["diff", "old.txt", "new.txt", "--format", "json"]))
            };
            anyhow::Ok(Cost::median(&(0..5).map(once).collect::<Result<Vec<_>>>()?))
        };
        let (small, large) = (measure(1_000_000)?, measure(10_000_000)?);
        let (wall, cpu) = (large.wall.as_secs_f64(), large.cpu.as_secs_f64());
        let (megabytes, ratio) = (large.peak_bytes / 1_000_000, cpu / small.cpu.as_secs_f64());
        println!("| {name} | {wall:.2} s | {cpu:.2} s | {megabytes} MB | × {ratio:.1} |");
    }
    Ok(())
}

fn write(paths: [&Path; 2], line: Line, bytes: usize) -> Result<()> {
    let mut files = [File::create(paths[0])?, File::create(paths[1])?].map(BufWriter::new);
    let (mut written, mut number) = (0, 0);
    while written < bytes {
        let forms = line(number);
        (written, number) = (written + forms[0].len(), number + 1);
        files.iter_mut().zip(forms).try_for_each(|(file, form)| file.write_all(form.as_bytes()))?;
    }
    Ok(files.iter_mut().try_for_each(Write::flush)?)
}
