//! How well and how fast `tidings-formats` reads.

use std::{
    collections::{BTreeMap, HashMap},
    fs,
    hint::black_box,
    io::Read,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use tidings_formats::{Document, Input, Lines, Options, disk};

/// Measures article extraction from HTML, and the speed of reading
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Scrapinghub's article extraction benchmark: ground-truth.json, with the pages as
    /// ID.html.gz beside it or in html/
    #[arg(long, value_name = "DIR")]
    data: PathBuf,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let file = args.data.join("ground-truth.json");
    let json = fs::read(&file).with_context(|| file.display().to_string())?;
    let truth: BTreeMap<String, serde_json::Value> = serde_json::from_slice(&json)?;
    ensure!(truth.len() > 1, "{} lists too few pages", file.display());
    let articles: Vec<&str> =
        truth.values().map(|v| v["articleBody"].as_str().unwrap_or("")).collect();

    let mut halves = [Vec::new(), Vec::new()];
    let mut times = Vec::new();
    for (index, (id, article)) in truth.keys().zip(&articles).enumerate() {
        let page = page(&args.data, id)?;
        let read = || Input::new("page.html").read(&page, &Options::default());
        let text = read()?.documents.pop().unwrap_or_default().text;
        halves[index % 2].push(Overlap::new(&text, article));
        times.push(best_time(read));
    }
    println!("| pages | count | precision | recall | F1 |\n|---|---|---|---|---|");
    print_scores("1st, 3rd, … by id", &halves[0]);
    print_scores("2nd, 4th, … by id", &halves[1]);
    times.sort();
    let [median, ninth_decile] = [5, 9].map(|tenths| times[times.len() * tenths / 10]);
    println!(
        "\nA page takes {median:.1?} at the median and {ninth_decile:.1?} at the 90th percentile.\n"
    );
    print_speeds(&articles)
}

fn page(folder: &Path, id: &str) -> Result<Vec<u8>> {
    let name = format!("{id}.html.gz");
    let file = fs::File::open(folder.join(&name))
        .or_else(|_| fs::File::open(folder.join("html").join(&name)));
    let mut page = Vec::new();
    flate2::read::GzDecoder::new(file.context(name)?).read_to_end(&mut page)?;
    Ok(page)
}

/// Counts of word 4-grams, as the benchmark takes them.
struct Overlap {
    shared: usize,
    found: usize,
    expected: usize,
}

impl Overlap {
    fn new(found: &str, expected: &str) -> Self {
        let (found, expected) = (four_grams(found), four_grams(expected));
        let shared = found.iter().map(|(gram, &n)| n.min(expected.get(gram).copied().unwrap_or(0)));
        Self {
            shared: shared.sum(),
            found: found.values().sum(),
            expected: expected.values().sum(),
        }
    }
}

fn four_grams(text: &str) -> HashMap<Vec<&str>, usize> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let mut counts = HashMap::new();
    for gram in words.windows(words.len().clamp(1, 4)) {
        *counts.entry(gram.to_vec()).or_default() += 1;
    }
    counts
}

/// Precision and recall are each averaged by page. A page that yields nothing scores zero on both.
fn print_scores(name: &str, pages: &[Overlap]) {
    let mean = |total: fn(&Overlap) -> usize| {
        let shares = pages.iter().map(|page| page.shared as f64 / total(page).max(1) as f64);
        shares.sum::<f64>() / pages.len() as f64
    };
    let (precision, recall) = (mean(|page| page.found), mean(|page| page.expected));
    let f1 = 2.0 * precision * recall / (precision + recall);
    println!("| {name} | {} | {precision:.3} | {recall:.3} | {f1:.3} |", pages.len());
}

/// The least of five runs, which is the one that other work on the machine disturbed least.
fn best_time<T>(work: impl Fn() -> T) -> Duration {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..5).map(time).min().unwrap_or_default()
}

/// Reads the benchmark's articles, repeated to some 20 MB, in each bulk format.
fn print_speeds(articles: &[&str]) -> Result<()> {
    let articles: Vec<&str> = articles.iter().copied().cycle().take(5000).collect();
    let date = "2024-03-09".parse()?;
    let document = |(n, text): (usize, &&str)| Document::new(n.to_string(), *text).with_date(date);
    let documents: Vec<Document> = articles.iter().enumerate().map(document).collect();
    let text = articles.join("\n\n");
    let records: String = documents.iter().map(|d| format!("{}\n", serde_json::json!(d))).collect();
    let rows =
        documents.iter().map(|d| format!("{},{date},\"{}\"\n", d.id, d.text.replace('"', "\"\"")));
    let table: String = std::iter::once("id,date,text\n".to_owned()).chain(rows).collect();
    let topic =
        |batch| serde_json::json!({"id": "t", "batches": [{"id": "a", "documents": batch}]});
    let topics: String = documents.chunks(10).map(|batch| format!("{}\n", topic(batch))).collect();

    println!("| input | MB/s on one thread |\n|---|---|");
    let row = |name, bytes: &str, time: Duration| {
        println!("| {name} | {:.0} |", bytes.len() as f64 / 1e6 / time.as_secs_f64());
    };
    let options = Options::default();
    for (name, file, bytes) in [
        ("plain text", "a.txt", &text),
        ("plain text with CRLF", "a.txt", &text.replace('\n', "\r\n")),
        ("JSON Lines", "a.jsonl", &records),
        ("CSV", "a.csv", &table),
    ] {
        let read = || Input::new(file).read(bytes.as_bytes(), &options);
        read()?;
        row(name, bytes, best_time(read));
    }
    let read = || Lines::new("topics", topics.as_bytes())?.topics().try_for_each(|t| t.map(drop));
    read()?;
    row("data set topics", &topics, best_time(read));

    let folder = tempfile::tempdir()?;
    for n in 0..100_000 {
        fs::write(folder.path().join(format!("{n}.txt")), format!("This is note {n}.\n"))?;
    }
    let read = || disk::read([folder.path()], &options);
    println!("\nA folder of {} tiny files takes {:.2?}.", read()?.documents.len(), best_time(read));
    Ok(())
}
