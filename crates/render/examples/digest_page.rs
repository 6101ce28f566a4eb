//! From an OPML file to the page of its news: `digest_page feeds.opml memory.db > news.html`.

use tidings_fetch::Gatherer;
use tidings_memory::Memory;
use tidings_render::{Format, Options, Report};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let argument = |n| std::env::args().nth(n).ok_or("give an OPML file and a memory file");
    let mut gatherer = Gatherer::default();
    gatherer.outlive_urls = true;
    let gathered = gatherer.read([argument(1)?])?;
    gathered.failures.iter().for_each(|failure| eprintln!("skipped {failure}"));

    let turn = Memory::new(argument(2)?).turn("morning")?;
    let pending = turn.digest(&tidings::Config::default(), gathered.documents, Some(10))?;
    let report = Report::of_digest("This morning", &pending);
    report.write(&Options::new(Format::Html), &mut std::io::stdout())?;
    Ok(pending.record()?)
}
