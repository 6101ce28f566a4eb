//! JSON, on one line.

use std::io::{self, Write};

use serde::Serialize;
use tidings::{Status, Summary};
use tidings_memory::Items;

use crate::{
    inert::json_line,
    report::{Report, Story},
};

#[derive(Serialize)]
struct Digest<'a> {
    status: Status,
    stories: Vec<Told<'a>>,
    more: &'a [Story<'a>],
    items: Option<Items>,
}

#[derive(Serialize)]
struct Told<'a> {
    #[serde(flatten)]
    story: Option<&'a Story<'a>>,
    #[serde(flatten)]
    summary: &'a Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    items: Option<Items>,
}

pub(crate) fn write(report: &Report<'_>, out: &mut dyn Write) -> io::Result<()> {
    if let Some(summary) = report.single() {
        return json_line(out, &Told { story: None, summary, items: report.items });
    }
    let stories = report.sections.iter().map(|s| Told {
        story: s.story.as_ref(),
        summary: s.summary,
        items: None,
    });
    json_line(
        out,
        &Digest {
            status: report.status,
            stories: stories.collect(),
            more: &report.more,
            items: report.items,
        },
    )
}
