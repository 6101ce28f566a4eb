//! The upper bound: the whole sentences that score best against the references.

use anyhow::Result;
use tidings::Config;
use tidings_formats::{SummaryLine, Topic};
use tidings_lab::cases;
use tidings_text::one_line;

pub(super) fn best_extracts(topic: &Topic) -> Result<Vec<SummaryLine>> {
    let best = |case: tidings_lab::Case| {
        let sentences: Vec<String> =
            case.task().corpus().sentences().map(|s| one_line(s.text())).collect();
        let chosen = case.references.best_extract(&sentences).sentences;
        let lines: Vec<&str> = chosen.into_iter().map(|index| sentences[index].as_str()).collect();
        SummaryLine::new(&topic.id, &case.batch, lines.join("\n"))
    };
    Ok(cases(topic, &Config::default())?.into_iter().map(best).collect())
}
