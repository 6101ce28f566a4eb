//! JSON Lines of topics or summaries, a line at a time.

use std::{
    fmt,
    io::{BufRead, Read},
    sync::Arc,
};

use serde::de::DeserializeOwned;

use crate::{Error, SummaryLine, Topic, bytes, detect, limits::MAX_BYTES};

/// The lines of a data set or a file of summaries, gzipped or not, without the blank ones.
///
/// It holds one line at a time and parses none, so one thread can feed many that do.
/// It ends after the first error.
pub struct Lines<'a> {
    name: Arc<str>,
    stream: Option<Box<dyn BufRead + Send + 'a>>,
    number: usize,
}

/// One line, not yet parsed.
#[derive(Clone, Debug)]
pub struct Line {
    name: Arc<str>,
    number: usize,
    bytes: Vec<u8>,
}

impl<'a> Lines<'a> {
    /// The lines of a stream, which errors call `name`.
    ///
    /// # Errors
    /// If the stream's first bytes cannot be read.
    pub fn new(name: &str, stream: impl Read + Send + 'a) -> Result<Self, Error> {
        let stream = bytes::text_stream(stream).map_err(|error| error.named(name))?;
        Ok(Self { name: name.into(), stream: Some(stream), number: 0 })
    }

    /// Parses each line as a topic.
    pub fn topics(self) -> impl Iterator<Item = Result<Topic, Error>> + Send + 'a {
        self.map(|line| line?.topic())
    }

    /// Parses each line as a summary.
    pub fn summaries(self) -> impl Iterator<Item = Result<SummaryLine, Error>> + Send + 'a {
        self.map(|line| line?.summary())
    }

    fn read_line(&mut self) -> Result<Option<Line>, Error> {
        while let Some(stream) = &mut self.stream {
            let mut bytes = Vec::new();
            self.number += 1;
            if stream.take(MAX_BYTES as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
                break;
            }
            bytes::check_size(bytes.len() as u64, MAX_BYTES)?;
            bytes.truncate(bytes.trim_ascii_end().len());
            if !bytes.is_empty() {
                return Ok(Some(Line { name: self.name.clone(), number: self.number, bytes }));
            }
        }
        Ok(None)
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<Line, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.read_line().map_err(|e| e.named(&self.name).at(self.number)).transpose();
        if !matches!(line, Some(Ok(_))) {
            self.stream = None;
        }
        line
    }
}

impl fmt::Debug for Lines<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lines").field("name", &self.name).finish_non_exhaustive()
    }
}

impl Line {
    /// Its number in the input, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The topic on this line.
    ///
    /// # Errors
    /// If the line is not JSON, or not a topic.
    pub fn topic(&self) -> Result<Topic, Error> {
        self.parse("JSON for a topic")
    }

    /// The summary on this line.
    ///
    /// # Errors
    /// If the line is not JSON, or not a summary.
    pub fn summary(&self) -> Result<SummaryLine, Error> {
        self.parse("JSON for a summary")
    }

    fn parse<T: DeserializeOwned>(&self, expected: &'static str) -> Result<T, Error> {
        let text = bytes::decode(&self.bytes, None);
        serde_json::from_str(&text).map_err(|error| {
            let error = match detect::check_text(&self.bytes) {
                Err(kind) => kind.into(),
                Ok(()) => Error::json(expected, &error, self.number),
            };
            error.named(&self.name)
        })
    }
}
