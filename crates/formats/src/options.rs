//! How to read.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Format, UnknownName};

/// How to read. The default finds everything out from the input; set fields to overrule it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Options {
    /// Read every input as this format.
    pub format: Option<Format>,
    /// The fields of CSV and JSON records.
    pub fields: Fields,
    /// How to read a date such as 01/02/2024.
    pub date_order: Option<DateOrder>,
    /// Put a file or record that cannot be read in
    /// [`Contents::failures`](crate::Contents::failures), and go on.
    pub keep_going: bool,
    /// Read a CSV file whose rows are data, and not articles, as one document that is a table.
    /// Without this, it is refused for having no text, or read by a column such as `description`.
    /// Any other record gets its further fields as rows under its text. Naming the text's field
    /// turns both off.
    pub whole_tables: bool,
}

impl Options {
    pub(crate) fn reads_all_fields(&self) -> bool {
        self.whole_tables && self.fields.text.is_none()
    }
}

/// Which field of a record holds what, where the usual names do not fit.
///
/// Letter case, spaces and punctuation in a name do not matter. `a.b` is field `b` of the JSON
/// object in field `a`. An empty name means that no field holds it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Fields {
    /// The body.
    pub text: Option<String>,
    /// The headline.
    pub title: Option<String>,
    /// The date of publication.
    pub date: Option<String>,
    /// The id.
    pub id: Option<String>,
    /// The URL.
    pub link: Option<String>,
}

/// The order of day, month and year in a date written in numbers. It parses from its short name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DateOrder {
    /// `dmy`: 01/02/2024 is the first of February.
    Dmy,
    /// `mdy`: 01/02/2024 is the second of January.
    Mdy,
    /// `ymd`: 24/02/01 is the first of February.
    Ymd,
}

impl FromStr for DateOrder {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        match name.to_ascii_lowercase().as_str() {
            "dmy" => Ok(Self::Dmy),
            "mdy" => Ok(Self::Mdy),
            "ymd" => Ok(Self::Ymd),
            _ => Err(UnknownName { name: name.to_owned(), valid: "dmy, mdy, ymd".into() }),
        }
    }
}
