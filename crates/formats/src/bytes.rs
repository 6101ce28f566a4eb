//! Streams to bytes, and bytes to text.

use std::{
    borrow::Cow,
    io::{self, BufRead, BufReader, Cursor, Read},
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use flate2::bufread::MultiGzDecoder;

use crate::{Error, ErrorKind, limits::MAX_BYTES};

pub(crate) const GZIP_MAGIC: &[u8] = b"\x1f\x8b";

/// All of a stream, or a refusal as soon as it passes the size limit.
pub(crate) fn read_all(stream: impl Read, expected_size: u64) -> Result<Vec<u8>, Error> {
    check_size(expected_size, MAX_BYTES)?;
    let mut bytes = Vec::with_capacity(expected_size as usize);
    stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64, MAX_BYTES)?;
    Ok(bytes)
}

pub(crate) fn check_size(size: u64, limit: usize) -> Result<(), Error> {
    if size > limit as u64 { Err(ErrorKind::TooLarge { limit }.into()) } else { Ok(()) }
}

pub(crate) fn check_count(count: usize, what: &'static str, limit: usize) -> Result<(), Error> {
    if count > limit { Err(ErrorKind::TooMany { what, limit }.into()) } else { Ok(()) }
}

/// The bytes, decompressed if they are gzipped.
pub(crate) fn gunzip(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Error> {
    if !bytes.starts_with(GZIP_MAGIC) {
        return check_size(bytes.len() as u64, MAX_BYTES).map(|()| bytes.into());
    }
    read_all(MultiGzDecoder::new(bytes), 0).map(Cow::Owned).map_err(|error| match error.kind() {
        ErrorKind::Io(cause) if cause.kind() != io::ErrorKind::OutOfMemory => {
            Error::malformed("gzip", cause)
        }
        _ => error,
    })
}

/// The stream, decompressed if it is gzipped, and in UTF-8 if it has a byte order mark.
pub(crate) fn text_stream<'a>(
    mut stream: impl Read + Send + 'a,
) -> Result<Box<dyn BufRead + Send + 'a>, Error> {
    /// Large enough that a typical topic takes one or two reads.
    const BUFFER: usize = 1 << 16;
    let mut head = Vec::new();
    stream.by_ref().take(GZIP_MAGIC.len() as u64).read_to_end(&mut head)?;
    let gzipped = head == GZIP_MAGIC;
    let stream = Cursor::new(head).chain(stream);
    let stream: Box<dyn Read + Send> = match gzipped {
        true => Box::new(MultiGzDecoder::new(BufReader::with_capacity(BUFFER, stream))),
        false => Box::new(stream),
    };
    let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
    let text = decoder.utf8_passthru(true).strip_bom(true).build(stream);
    Ok(Box::new(BufReader::with_capacity(BUFFER, text)))
}

/// Text in any encoding. `declared` is the label that the format or the server gives, if any.
pub(crate) fn decode<'a>(bytes: &'a [u8], declared: Option<&'static Encoding>) -> Cow<'a, str> {
    // The detector would say the same of valid UTF-8, at a hundredth of the speed.
    let unmarked = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    // ISO-2022-JP is all ASCII bytes, and so is valid UTF-8 too.
    if declared.is_none_or(Encoding::is_ascii_compatible)
        && let Some(text) = UTF_8.decode_without_bom_handling_and_without_replacement(unmarked)
    {
        return text;
    }
    let encoding = declared.unwrap_or_else(|| {
        /// Bytes that the detector sees, from the first that is not ASCII: it is slow, and sure by then.
        const SAMPLE: usize = 1 << 16;
        let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end], false);
        detector.guess(None, Utf8Detection::Allow)
    });
    encoding.decode(bytes).0
}

pub(crate) fn count_lines(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count()
}
