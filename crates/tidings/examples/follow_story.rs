//! Follows a story over three days, and tells each day's news once.

use tidings::{Document, Error, History, Summarizer};

fn main() -> Result<(), Error> {
    let days = [
        "The Orlen bridge closed after inspectors found cracks in two piers.",
        "Inspectors found cracks in two piers of the Orlen bridge. Repairs will take six weeks, the council said.",
        "The council said that repairs will take six weeks.",
    ];
    let (summarizer, mut history) = (Summarizer::default(), History::new());
    for (day, text) in days.into_iter().enumerate() {
        let summary =
            summarizer.advance(&mut history, vec![Document::new(format!("day {day}"), text)])?;
        println!("day {day}: {:?} {}", summary.status(), summary.text());
    }
    Ok(())
}
