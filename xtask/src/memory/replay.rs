//! Long stories, followed day by day.

use std::{collections::HashSet, thread};

use anyhow::{Result, ensure};
use rand::{Rng, SeedableRng, rngs::SmallRng};
use serde_json::Value;
use tidings_formats::Topic;
use tidings_text::fingerprint;

use crate::binary::{Binary, items};

const KILLS: usize = 100;

/// Follows every topic, and then gives each of its days again.
pub(super) fn day_by_day(binary: &Binary, topics: &[Topic]) -> Result<()> {
    let (mut days, mut sentences, mut repeated, mut retold) = (0, 0, 0, 0);
    for (index, topic) in topics.iter().enumerate() {
        let follow = |documents: &Vec<_>| {
            binary.write("day.jsonl", documents)?;
            binary.json("replay.db", &format!("follow topic{index} day.jsonl"))
        };
        let mut shown = HashSet::new();
        for batch in &topic.batches {
            for sentence in items(&follow(&batch.documents)?["sentences"]) {
                let print = fingerprint(sentence["text"].as_str().unwrap_or_default());
                repeated += usize::from(!shown.insert(print));
                sentences += 1;
            }
        }
        for batch in &topic.batches {
            retold += usize::from(follow(&batch.documents)?["status"] != "nothing_new");
            days += 1;
        }
    }
    println!(
        "\n{} stories over {days} days showed {sentences} sentences, {repeated} of them twice. \
         Given again, {} of the days were nothing new.",
        topics.len(),
        days - retold
    );
    ensure!(repeated + retold == 0, "old news came back");
    Ok(())
}

/// Kills runs at random moments. Each day's news must be written in full by the killed run or by
/// the next, and the memory must end as one does that saw no kill.
pub(super) fn kills(binary: &Binary, topics: &[Topic]) -> Result<()> {
    const FOLLOW: &str = "follow news day.jsonl";
    let mut random = SmallRng::seed_from_u64(0);
    let (mut killed, mut writing, mut repeated, mut lost) = (0, 0, 0, 0);
    for batch in topics.iter().flat_map(|topic| &topic.batches) {
        binary.write("day.jsonl", &batch.documents)?;
        let time = binary.run("calm.db", FOLLOW)?.wall;
        let news = binary.output()?;

        let mut child = binary.start("killed.db", FOLLOW)?;
        thread::sleep(time.mul_f64(random.random()));
        child.kill()?;
        killed += usize::from(!child.wait()?.success());
        writing += usize::from(binary.path("killed.db-journal").exists());
        let first = binary.output()?;
        binary.run("killed.db", FOLLOW)?;
        let second = binary.output()?;
        repeated += usize::from(!news.is_empty() && first == news && second == news);
        lost += usize::from(second != news && !(first == news && second.is_empty()));
        if killed == KILLS {
            break;
        }
    }
    println!(
        "\n{killed} runs were killed, {writing} of them while writing the memory. \
         News was lost {lost} times, and told twice {repeated} times."
    );
    ensure!(lost == 0, "news was lost");
    ensure!(contents(binary, "killed.db")? == contents(binary, "calm.db")?, "the memories differ");
    Ok(())
}

/// What each run recorded, without its time.
fn contents(binary: &Binary, memory: &str) -> Result<Vec<Value>> {
    binary.run(memory, "memory export")?;
    let export = binary.output()?;
    let runs = serde_json::Deserializer::from_slice(&export).into_iter::<Value>();
    runs.map(|run| Ok(run?["parts"].take())).collect()
}
