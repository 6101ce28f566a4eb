//! Plain text.

use std::io::{self, Write};

use super::Report;
use crate::inert;

pub(super) fn write(report: &Report<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mut sentences = report.sections.iter().flat_map(|section| section.summary.sentences());
    sentences.try_for_each(|sentence| writeln!(out, "{}", inert::line(sentence.text())))
}
