//! The Rust side of `benches/speed.py`. For each line on standard input, it summarizes the first
//! batch of every topic in a data set, and prints the seconds that this took.

use std::{env, error::Error, fs, io, time::Instant};

use tidings::Summarizer;
use tidings_formats::Topic;

fn main() -> Result<(), Box<dyn Error>> {
    let text = fs::read_to_string(env::args().nth(1).ok_or("give a data set in JSON Lines")?)?;
    let topics: Vec<Topic> = text.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    for _ in io::stdin().lines() {
        let start = Instant::now();
        for batch in topics.iter().filter_map(|topic| topic.batches.first()) {
            Summarizer::default().summarize(&batch.documents)?;
        }
        println!("{}", start.elapsed().as_secs_f64());
    }
    Ok(())
}
