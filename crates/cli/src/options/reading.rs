//! How inputs are read.

use std::time::Duration;

use tidings_fetch::Gatherer;
use tidings_formats::{DateOrder, Format};

/// A day: far enough, and safe to add to any clock.
const MOST_SECONDS: f64 = 86_400.0;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Input")]
pub(crate) struct Reading {
    /// Read every input as text, markdown, html, feed, opml, mail, pdf, docx, csv, json or nist
    #[arg(long, value_name = "FORMAT")]
    input_format: Option<Format>,

    /// Report each file, record or URL that cannot be read, and go on without it
    #[arg(long)]
    keep_going: bool,

    /// The field of CSV and JSON records that holds the text
    #[arg(long, value_name = "NAME")]
    text_field: Option<String>,

    /// The field that holds the title ("" for none)
    #[arg(long, value_name = "NAME")]
    title_field: Option<String>,

    /// The field that holds the date ("" for none)
    #[arg(long, value_name = "NAME")]
    date_field: Option<String>,

    /// The field that holds the id ("" for none)
    #[arg(long, value_name = "NAME")]
    id_field: Option<String>,

    /// The field that holds the link ("" for none)
    #[arg(long, value_name = "NAME")]
    link_field: Option<String>,

    /// How to read a date such as 01/02/2024: dmy, mdy or ymd
    #[arg(long, value_name = "ORDER")]
    date_order: Option<DateOrder>,

    /// The time limit for each URL
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    timeout: Duration,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= MOST_SECONDS);
    let invalid = || format!("it must be a number above 0 and at most {MOST_SECONDS}");
    seconds.map(Duration::from_secs_f64).ok_or_else(invalid)
}

impl Reading {
    pub(crate) fn gatherer(&self) -> Gatherer<'static> {
        let mut gatherer = Gatherer::default();
        gatherer.timeout = self.timeout;
        let options = &mut gatherer.options;
        options.format = self.input_format;
        options.keep_going = self.keep_going;
        options.date_order = self.date_order;
        options.fields.text = self.text_field.clone();
        options.fields.title = self.title_field.clone();
        options.fields.date = self.date_field.clone();
        options.fields.id = self.id_field.clone();
        options.fields.link = self.link_field.clone();
        gatherer
    }
}
