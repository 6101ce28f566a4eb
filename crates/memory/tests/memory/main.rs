//! The memory, as a library user sees it.

mod digest;
mod file;
mod follow;
mod ranking;
mod templates;
mod transfer;
mod turns;
mod versions;

use std::fs;

use tempfile::TempDir;
use tidings::{Budget, Config, Document, Summary};
use tidings_memory::{Digest, Kind, Memory};

const SANK: &str = "The ferry Marigold sank near Aldery on Monday night, killing seven people.";
const TOLL: &str = "The ferry Marigold sank near Aldery on Monday night, killing twelve people.";
const ARREST: &str = "Police arrested the captain of the Marigold on suspicion of negligence.";
const STORM: &str = "Forecasters expect another storm to reach the islands by Friday.";
const DIVERS: &str = "Navy divers recovered the voyage recorder from the wreck.";
const PLANT: &str = "Chipworks will close its Brennick plant in May and cut 400 jobs.";

/// A memory in a folder of its own.
struct Reader {
    memory: Memory,
    folder: TempDir,
}

impl Reader {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self { memory: Memory::new(folder.path().join("memory.db")), folder }
    }

    fn follow(&self, config: &Config, documents: &[Document]) -> Summary {
        let turn = self.memory.turn("ferry").unwrap();
        let pending = turn.follow(config, documents.to_vec()).unwrap();
        let summary = pending.output().clone();
        pending.record().unwrap();
        summary
    }

    /// The text of the news in one document, under the remembered settings.
    fn news(&self, id: &str, sentences: &[&str]) -> String {
        self.follow(&Config::default(), &[document(id, sentences)]).text()
    }

    fn mark_read(&self, documents: &[Document]) -> usize {
        let turn = self.memory.turn("ferry").unwrap();
        let pending = turn.mark_read(Kind::Follow, &Config::default(), documents.to_vec()).unwrap();
        let count = *pending.output();
        pending.record().unwrap();
        count
    }

    fn digest(&self, config: &Config, documents: &[Document], most: Option<usize>) -> Digest {
        let turn = self.memory.turn("morning").unwrap();
        let pending = turn.digest(config, documents.to_vec(), most).unwrap();
        let digest = pending.output().clone();
        pending.record().unwrap();
        digest
    }

    /// The name and bytes of every file in the folder.
    fn files(&self) -> Vec<(String, Vec<u8>)> {
        let entries = fs::read_dir(self.folder.path()).unwrap().map(Result::unwrap);
        let mut files: Vec<_> = entries
            .map(|entry| {
                (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())
            })
            .collect();
        files.sort();
        files
    }

    fn sql(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.memory.path()).unwrap()
    }
}

fn document(id: &str, sentences: &[&str]) -> Document {
    Document::new(id, sentences.join(" "))
}

/// An item of a feed.
fn item(title: &str, text: &str) -> Document {
    Document::new(title, text).with_title(title).with_feed("https://post.example/feed")
}

fn within(budget: Budget) -> Config {
    let mut config = Config::default();
    config.budget = Some(budget);
    config
}

fn about(query: &str) -> Config {
    let mut config = Config::default();
    config.query = Some(query.into());
    config
}

/// Documents of 50 sentences each, which are all different and share some words.
fn filler(documents: usize) -> Vec<Document> {
    let word = |number: usize| -> String {
        let syllable = |digit: u8| format!("{}o", b"bdfgkmprtz"[usize::from(digit - b'0')] as char);
        number.to_string().bytes().map(syllable).collect()
    };
    let sentence = |n: usize| {
        let [a, b, c] = [n + 1000, n % 97 + 100, n % 13 + 500].map(word);
        format!("The ferry council sold {a} and {b} to the {c} market.")
    };
    let sentences = |index: usize| (index * 50..index * 50 + 50).map(sentence);
    (0..documents).map(|i| Document::from_sentences(format!("filler{i}"), sentences(i))).collect()
}
