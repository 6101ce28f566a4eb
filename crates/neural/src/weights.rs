//! Reads a safetensors file one tensor at a time, so that it is never in memory twice.

use std::{
    cell::Cell,
    collections::HashMap,
    fs::File,
    io::{Read, Seek, SeekFrom},
    path::Path,
};

use serde::Deserialize;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::Error;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry {
    dtype: String,
    shape: Vec<usize>,
    data_offsets: [u64; 2],
}

pub(crate) struct Weights<'a> {
    path: &'a Path,
    file: File,
    /// Where the numbers start.
    start: u64,
    entries: HashMap<String, Entry>,
    fingerprint: Cell<u64>,
}

impl<'a> Weights<'a> {
    pub(crate) fn open(path: &'a Path) -> Result<Self, Error> {
        let mut file = File::open(path).map_err(Error::file(path))?;
        let size = file.metadata().map_err(Error::file(path))?.len();
        let damaged = || Error::invalid(path, "it is cut short, or is no safetensors file");
        let mut length = [0; 8];
        file.read_exact(&mut length).map_err(|_| damaged())?;
        let length = u64::from_le_bytes(length);
        let header = std::io::BufReader::new((&file).take(length));
        let entries: HashMap<String, Entry> =
            serde_json::from_reader(header).map_err(|_| damaged())?;
        let start = length.saturating_add(8);
        if entries.values().any(|entry| start.saturating_add(entry.data_offsets[1]) > size) {
            return Err(damaged());
        }
        Ok(Self { path, file, start, entries, fingerprint: Cell::new(0) })
    }

    /// The little-endian floats of a tensor, which must have this shape.
    pub(crate) fn bytes(&self, name: &str, shape: &[usize]) -> Result<Vec<u8>, Error> {
        let size = shape.iter().fold(size_of::<f32>(), |size, &side| size.saturating_mul(side));
        let fits = |entry: &&Entry| {
            let [from, to] = entry.data_offsets;
            entry.dtype == "F32"
                && entry.shape == shape
                && to.checked_sub(from) == Some(size as u64)
        };
        let entry = self.entries.get(name).filter(fits).ok_or_else(|| {
            Error::invalid(self.path, format!("it has no {name} of {shape:?} 32-bit floats"))
        })?;
        let (mut file, mut bytes) = (&self.file, vec![0; size]);
        file.seek(SeekFrom::Start(self.start + entry.data_offsets[0]))
            .and_then(|_| file.read_exact(&mut bytes))
            .map_err(Error::file(self.path))?;
        self.fingerprint.set(xxh3_64_with_seed(&bytes, self.fingerprint.get()));
        Ok(bytes)
    }

    /// A hash of all the numbers read so far.
    pub(crate) fn fingerprint(&self) -> u64 {
        self.fingerprint.get()
    }

    pub(crate) fn numbers(&self, name: &str, shape: &[usize]) -> Result<Vec<f32>, Error> {
        Ok(floats(&self.bytes(name, shape)?).collect())
    }

    pub(crate) fn invalid(&self, reason: impl ToString) -> Error {
        Error::invalid(self.path, reason)
    }
}

pub(crate) fn floats(bytes: &[u8]) -> impl Iterator<Item = f32> {
    bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes))
}
