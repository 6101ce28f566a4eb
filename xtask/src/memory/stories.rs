//! How well `digest` sorts documents into stories.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use anyhow::Result;
use serde_json::Value;
use tidings::Document;
use tidings_formats::{Topic, disk};
use xxhash_rust::xxh3::xxh3_64;

use crate::binary::{Binary, items};

pub(super) fn measure_sets(binary: &Binary, sets: &[PathBuf]) -> Result<()> {
    if !sets.is_empty() {
        println!("| set | documents | stories | found | precision | recall | F1 | join |");
        println!("|---|---|---|---|---|---|---|---|");
    }
    for (index, set) in sets.iter().enumerate() {
        let stories = true_stories(disk::load_data_set(set)?);
        let truth: BTreeMap<&str, usize> = (stories.iter().enumerate())
            .flat_map(|(story, documents)| documents.iter().map(move |d| (d.id.as_str(), story)))
            .collect();
        let sort = |name: &str, documents: Vec<&Document>| -> Result<Vec<(u64, usize)>> {
            binary.write("mixed.jsonl", documents)?;
            let sorted = digest(binary, &format!("{name}{index}"), "mixed.jsonl")?;
            Ok(sorted.into_iter().map(|(found, id)| (found, truth[&*id])).collect())
        };
        let sorted = sort("whole", stories.iter().flatten().collect())?;
        let right = pairs(sorted.iter());
        let found = tally(sorted.iter().map(|document| document.0));
        let precision = right / pairs(sorted.iter().map(|document| document.0));
        let recall = right / pairs(truth.values());

        let halves = stories.iter().map(|story| story.split_at(story.len().div_ceil(2)));
        let first = sort("halves", halves.clone().flat_map(|halves| halves.0).collect())?;
        let second = sort("halves", halves.flat_map(|halves| halves.1).collect())?;
        let joined = second.iter().filter(|document| is_majority(document, &first)).count();
        println!(
            "| {} | {} | {} | {} | {precision:.3} | {recall:.3} | {:.3} | {:.3} |",
            set.file_stem().unwrap_or_default().display(),
            truth.len(),
            stories.len(),
            found.len(),
            2.0 * precision * recall / (precision + recall),
            joined as f64 / (truth.len() - first.len()) as f64
        );
    }
    Ok(())
}

pub(super) fn measure_feeds(binary: &Binary, folder: &Path) -> Result<()> {
    let mut feeds: Vec<PathBuf> = fs::read_dir(folder)?.flatten().map(|e| e.path()).collect();
    feeds.retain(|feed| feed.extension().is_some_and(|end| end != "opml" && end != "txt"));
    feeds.sort();
    println!("\n| feed | items | stories | alone | largest story |\n|---|---|---|---|---|");
    for (index, feed) in feeds.iter().enumerate() {
        fs::copy(feed, binary.path("feed"))?;
        let sorted = digest(binary, &format!("feed{index}"), "feed")?;
        let sizes = tally(sorted.iter().map(|document| document.0));
        println!(
            "| {} | {} | {} | {} | {} |",
            feed.file_name().unwrap_or_default().display(),
            sorted.len(),
            sizes.len(),
            sizes.values().filter(|&&size| size == 1).count(),
            sizes.values().max().unwrap_or(&0)
        );
    }
    Ok(())
}

/// The story and id of each document. They come from the export, since the output leaves out
/// the stories that have no news.
fn digest(binary: &Binary, name: &str, input: &str) -> Result<Vec<(u64, String)>> {
    binary.run("stories.db", &format!("digest {name} {input}"))?;
    binary.run("stories.db", &format!("memory export {name}"))?;
    let export = String::from_utf8(binary.output()?)?;
    let last_run: Value = serde_json::from_str(export.lines().last().unwrap_or_default())?;
    let documents = items(&last_run["parts"]).flat_map(|part| {
        let id =
            |document: &Value| Some((part["story"].as_u64()?, document["id"].as_str()?.into()));
        items(&part["documents"]).filter_map(id)
    });
    Ok(documents.collect())
}

/// The documents of each topic by date, under ids that tell nothing. A document counts for the
/// first topic that has it, and a topic that shares most of its documents is the same story.
fn true_stories(topics: Vec<Topic>) -> Vec<Vec<Document>> {
    let (mut stories, mut homes) = (Vec::<Vec<Document>>::new(), BTreeMap::new());
    for topic in topics {
        let mut documents: Vec<_> = topic.batches.into_iter().flat_map(|b| b.documents).collect();
        documents.iter_mut().for_each(|d| d.id = format!("{:016x}", xxh3_64(d.text.as_bytes())));
        let shared = tally(documents.iter().filter_map(|d| homes.get(&d.id).copied()));
        let twin = shared.into_iter().find(|(_, count)| count * 2 > documents.len());
        let story = twin.map_or(stories.len(), |(story, _)| story);
        stories.resize_with(stories.len().max(story + 1), Vec::new);
        for document in documents {
            if !homes.contains_key(&document.id) {
                homes.insert(document.id.clone(), story);
                stories[story].push(document);
            }
        }
    }
    stories.iter_mut().for_each(|story| story.sort_by_key(|document| document.date));
    stories
}

/// Whether most of the first day's documents in the story found are of the true story.
fn is_majority(&(found, truth): &(u64, usize), first: &[(u64, usize)]) -> bool {
    let members = first.iter().filter(|member| member.0 == found);
    members.clone().filter(|member| member.1 == truth).count() * 2 > members.count()
}

fn tally<T: Ord>(values: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    counts
}

/// How many pairs of the values are equal.
fn pairs<T: Ord>(values: impl Iterator<Item = T>) -> f64 {
    tally(values).values().map(|count| count * (count - 1) / 2).sum::<usize>() as f64
}
