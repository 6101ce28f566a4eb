//! Two mornings of a digest. The second tells only what the first did not.

use std::io::Write;

use tidings::{Config, Document};
use tidings_memory::Memory;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let aground = "The ferry Marigold ran aground off Aldery on Monday with 212 people on board.";
    let plant = "Chipworks will close its Brennick plant in May and cut 400 jobs.";
    let refloated = format!("{aground} Two tugs refloated the Marigold at high tide on Tuesday.");
    let monday = vec![
        Document::new("wire/1", aground).with_title("Ferry aground off Aldery"),
        Document::new("ledger/1", plant).with_title("Chipworks to close plant"),
    ];
    let tuesday = [monday.clone(), vec![Document::new("radio/7", refloated)]].concat();

    let folder = tempfile::tempdir()?;
    let memory = Memory::new(folder.path().join("memory.db"));
    let mut out = std::io::stdout();
    for (day, documents) in [("Monday", monday), ("Tuesday", tuesday)] {
        let pending = memory.turn("morning")?.digest(&Config::default(), documents, None)?;
        for story in &pending.output().stories {
            writeln!(out, "{day}: {}\n{}\n", story.title, story.summary.text())?;
        }
        out.flush()?;
        pending.record()?;
    }
    Ok(())
}
