//! Paths and URLs to documents.

use std::{path::PathBuf, time::Duration};

use pyo3::{prelude::*, types::PyDict};
use tidings_fetch::{Gatherer, Options, Source};

use crate::{document::Made, error, settings::Keywords, worker};

/// A day: far enough, and safe to add to any clock.
const MOST_SECONDS: f64 = 86_400.0;

/// The documents, and a message for each input that was left out.
#[pyfunction]
pub(crate) fn read(
    paths: Vec<PathBuf>,
    paths_or_urls: Vec<PathBuf>,
    options: &Bound<'_, PyDict>,
) -> PyResult<(Vec<Made>, Vec<String>)> {
    let (keywords, mut reading) = (Keywords::new(options)?, Options::default());
    reading.format = keywords.parse("format")?;
    reading.date_order = keywords.parse("date_order")?;
    reading.keep_going = keywords.take("keep_going")?.unwrap_or(false);
    reading.whole_tables = keywords.take("whole_tables")?.unwrap_or(false);
    reading.fields.text = keywords.take("text_field")?;
    reading.fields.title = keywords.take("title_field")?;
    reading.fields.date = keywords.take("date_field")?;
    reading.fields.id = keywords.take("id_field")?;
    reading.fields.link = keywords.take("link_field")?;
    let timeout = keywords.take("timeout")?.map(time_limit).transpose()?;
    keywords.finish()?;

    worker::run(options.py(), move || {
        let mut gatherer = Gatherer::default();
        gatherer.options = reading;
        gatherer.timeout = timeout.unwrap_or(gatherer.timeout);
        let sources = paths.into_iter().map(Source::Path);
        let sources = sources.chain(paths_or_urls.into_iter().map(Source::from));
        let read = gatherer.read(sources).map_err(error::reading)?;
        let failures = read.failures.iter().map(ToString::to_string).collect();
        Ok((read.documents.into_iter().map(Made::from).collect(), failures))
    })
}

fn time_limit(seconds: f64) -> PyResult<Duration> {
    match seconds > 0.0 && seconds <= MOST_SECONDS {
        true => Ok(Duration::from_secs_f64(seconds)),
        false => Err(error::value(format!("timeout must be above 0 and at most {MOST_SECONDS}"))),
    }
}
