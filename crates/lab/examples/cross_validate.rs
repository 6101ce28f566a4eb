//! Scores the default method on a data set, with a model that never saw the topic it summarizes:
//! `cross_validate [TOPICS.jsonl]`, or the stories in `fixtures` without an argument.

use tidings::Config;
use tidings_formats::disk::load_data_set;
use tidings_lab::{Means, cross_validated, score_topic, summarize_topic};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let topics = load_data_set(std::env::args().nth(1).unwrap_or("fixtures".into()))?;
    let mut rows = Vec::new();
    for (topic, config) in topics.iter().zip(cross_validated(&topics, &Config::default(), 3, 0)?) {
        let lines = summarize_topic(topic.clone(), &config)?;
        let summary_of = |batch: &str| {
            lines.iter().find(|line| line.batch == batch).map(|line| line.summary.as_str())
        };
        rows.extend(score_topic(topic, summary_of)?);
    }
    let means = Means::of(&rows).ok_or("no batch has references")?;
    println!("ROUGE-2 {:.4} over {} summaries", means.rouge_2.mean, means.summaries);
    Ok(())
}
