//! Results as Python takes them. All the work is done here, without the GIL.

use std::io;

use pyo3::prelude::*;
use serde::Serialize;
use serde_json::Value;
use tidings::{Marked, diff::Diff};
use tidings_render::{Comparison, Format, Options, Report, write_marks};

use crate::{error, offsets::Texts};

/// It arrives as a tuple of its JSON, with offsets in characters, and its HTML page.
#[derive(IntoPyObject)]
pub(crate) struct Answer(String, String);

fn to_value(result: impl Serialize) -> PyResult<Value> {
    serde_json::to_value(result).map_err(error::runtime)
}

fn write(
    format: Format,
    write: impl FnOnce(&Options, &mut dyn io::Write) -> io::Result<()>,
) -> PyResult<String> {
    let (mut options, mut out) = (Options::new(format), Vec::new());
    options.explain = format == Format::Html;
    write(&options, &mut out)?;
    String::from_utf8(out).map_err(error::runtime)
}

impl Answer {
    pub(crate) fn of_report(report: &Report<'_>, texts: &Texts<'_>) -> PyResult<Self> {
        let render = |format| write(format, |options, out| report.write(options, out));
        let mut result: Value =
            serde_json::from_str(&render(Format::Json)?).map_err(error::runtime)?;
        texts.convert(&mut result);
        if result.get("stories").is_some() {
            result["text"] = render(Format::Text)?.trim_end().into();
        }
        Ok(Self(result.to_string(), render(Format::Html)?))
    }

    pub(crate) fn of_marks(documents: Vec<Marked>, texts: &Texts<'_>) -> PyResult<Self> {
        let marks = documents.iter().flat_map(|marked| &marked.marks).map(|mark| {
            let mut mark = to_value(mark)?;
            texts.convert(&mut mark);
            Ok(mark.to_string())
        });
        let json = format!("[{}]", marks.collect::<PyResult<Vec<_>>>()?.join(","));
        Ok(Self(json, write(Format::Html, |options, out| write_marks(&documents, options, out))?))
    }

    /// `texts` are those of the old version and of the new, which may share ids.
    pub(crate) fn of_diff(
        diff: &Diff,
        comparison: &Comparison<'_>,
        texts: [Texts<'_>; 2],
    ) -> PyResult<Self> {
        let render = |format| write(format, |options, out| comparison.write(options, out));
        let mut result = to_value(diff)?;
        for (side, texts) in ["old", "new"].into_iter().zip(texts) {
            let changes = result["changes"].as_array_mut().into_iter().flatten();
            changes.for_each(|change| texts.convert(&mut change[side]));
        }
        result["text"] = render(Format::Text)?.trim_end().into();
        Ok(Self(result.to_string(), render(Format::Html)?))
    }
}
