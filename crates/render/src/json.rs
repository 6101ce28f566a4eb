//! JSON, on one line.

use std::io::{self, Write};

use serde::Serialize;
use tidings::{Status, Summary};

use crate::{
    inert::json_line,
    report::{Report, Story},
};

#[derive(Serialize)]
struct Digest<'a> {
    status: Status,
    stories: Vec<Told<'a>>,
    more: &'a [Story<'a>],
}

#[derive(Serialize)]
struct Told<'a> {
    #[serde(flatten)]
    story: Option<&'a Story<'a>>,
    #[serde(flatten)]
    summary: &'a Summary,
}

pub(crate) fn write(report: &Report<'_>, out: &mut dyn Write) -> io::Result<()> {
    if let Some(summary) = report.single() {
        return json_line(out, summary);
    }
    let stories =
        report.sections.iter().map(|s| Told { story: s.story.as_ref(), summary: s.summary });
    json_line(
        out,
        &Digest { status: report.status, stories: stories.collect(), more: &report.more },
    )
}
