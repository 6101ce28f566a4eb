//! From the bytes of one input to its documents.

use std::io::Read;

use crate::{
    Contents, Error, Format, Options, bytes,
    collector::Collector,
    detect::{self, Origin},
    readers,
};

/// One input, known by a name: a path, a URL, or `-`.
///
/// The name gives ids to its documents, stands in error messages, and may tell the format by its
/// extension. Nothing is opened or fetched by it.
#[derive(Clone, Copy, Debug)]
pub struct Input<'a>(pub(crate) Origin<'a>);

impl<'a> Input<'a> {
    /// An input of this name.
    pub fn new(name: &'a str) -> Self {
        Self(Origin { name, ..Origin::default() })
    }

    /// Sets the `Content-Type` that a server sent, which may tell the format and the encoding.
    #[must_use]
    pub fn with_content_type(self, content_type: &'a str) -> Self {
        Self(Origin { content_type: Some(content_type), ..self.0 })
    }

    /// Sets the address that redirects led to. Relative links start from it, and not from the name.
    #[must_use]
    pub fn with_base(self, address: &'a str) -> Self {
        Self(Origin { base: Some(address), ..self.0 })
    }

    /// Reads a stream, such as standard input, to its end.
    ///
    /// # Errors
    /// As [`read`](Self::read), and if the stream fails.
    pub fn read_stream(self, stream: impl Read, options: &Options) -> Result<Contents, Error> {
        match bytes::read_all(stream, 0) {
            Ok(bytes) => self.read(&bytes, options),
            Err(error) => self.failed(error, options),
        }
    }

    /// Reads bytes, gzipped or not. An empty input gives no documents and no error.
    ///
    /// # Errors
    /// If they are of no supported format, break its rules or pass one of the
    /// [`limits`](crate::limits). With [`Options::keep_going`], never.
    pub fn read(self, bytes: &[u8], options: &Options) -> Result<Contents, Error> {
        let mut collector = Collector::new(self.0.name, options);
        collector.base = self.0.base.unwrap_or(self.0.name);
        collector.in_maildir = self.0.in_maildir;
        match self.collect(bytes, &mut collector) {
            Ok(()) => Ok(collector.contents),
            Err(error) => collector.fail(error).map(|()| collector.contents),
        }
    }

    pub(crate) fn failed(self, error: Error, options: &Options) -> Result<Contents, Error> {
        let mut contents = Contents::default();
        contents.fail(error.named(self.0.name), options).map(|()| contents)
    }

    fn collect(self, bytes: &[u8], out: &mut Collector<'_>) -> Result<(), Error> {
        let bytes = bytes::gunzip(bytes)?;
        if bytes.trim_ascii_start().is_empty() {
            return Ok(());
        }
        let format = match detect::format(self.0, &bytes, out.options.format) {
            // A list of feeds leads to the network, so it counts only where the user names it.
            Ok(Format::Opml) | Err(_)
                if self.0.found && detect::labelled(self.0).is_none_or(|f| f == Format::Opml) =>
            {
                out.contents.passed_over += 1;
                return Ok(());
            }
            format => format?,
        };
        let read = readers::read(format, &bytes, detect::encoding(self.0, format, &bytes), out);
        let is_feed =
            format == Format::Feed || format == Format::Json && detect::is_json_feed(&bytes);
        out.contents.format = Some(if is_feed { Format::Feed } else { format });
        for document in out.contents.documents.iter_mut().filter(|_| is_feed) {
            document.feed = Some(out.name.to_owned());
        }
        read
    }
}
