//! The Hugging Face cache, and downloads into it.

use std::{
    ffi::OsString,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use sha2::{Digest, Sha256};
use tidings_fetch::{Proxies, UrlError, without_secrets};

use crate::{Error, Release, release::FILES};

/// A file may take this long, and a second more for so many bytes. The smallest comes first, so a
/// dead network shows soon.
const PATIENCE: Duration = Duration::from_secs(20);
const SLOWEST_BYTES_PER_SECOND: u64 = 50_000;

/// Where models come from and are kept, by the variables that Hugging Face's own tools read.
pub struct Hub {
    cache: PathBuf,
    endpoint: String,
    is_offline: bool,
    proxies: Proxies,
}

impl Hub {
    /// That of this process's environment.
    ///
    /// # Errors
    ///
    /// If it names neither a cache nor a home folder.
    pub fn from_environment() -> Result<Self, Error> {
        Self::from_variables(|name| std::env::var_os(name))
    }

    /// That of an environment that `variable` looks names up in.
    ///
    /// # Errors
    ///
    /// If it names neither a cache nor a home folder.
    pub fn from_variables(variable: impl Fn(&str) -> Option<OsString>) -> Result<Self, Error> {
        let set = |name: &str| variable(name).filter(|value| !value.is_empty());
        let text = |name: &str| set(name).map(|value| value.to_string_lossy().into_owned());
        let under = |name, rest: &[&str]| {
            set(name)
                .map(|root| rest.iter().fold(PathBuf::from(root), |path, part| path.join(part)))
        };
        let cache = (under("HF_HUB_CACHE", &[]).or_else(|| under("HF_HOME", &["hub"])))
            .or_else(|| under("XDG_CACHE_HOME", &["huggingface", "hub"]))
            .or_else(|| Some(std::env::home_dir()?.join(".cache").join("huggingface").join("hub")))
            .ok_or(Error::Download { reason: "there is no home folder, and no HF_HOME".into() })?;
        let is_on = |value: String| matches!(&*value.to_lowercase(), "1" | "on" | "yes" | "true");
        Ok(Self {
            cache,
            endpoint: text("HF_ENDPOINT").unwrap_or_else(|| "https://huggingface.co".into()),
            is_offline: text("HF_HUB_OFFLINE").is_some_and(is_on),
            proxies: Proxies::from_variables(text),
        })
    }

    /// The cache's folder for a release, after downloading what it lacks. `progress` is told how
    /// many bytes of that have come, and of how many.
    ///
    /// # Errors
    ///
    /// If a file cannot be fetched or stored, or is not the one that was published. No part of
    /// such a file enters the folder.
    pub fn folder(
        &self,
        release: &Release<'_>,
        mut progress: impl FnMut(u64, u64),
    ) -> Result<PathBuf, Error> {
        let name = format!("models--{}", release.repository.replace('/', "--"));
        let folder = self.cache.join(&name).join("snapshots").join(release.revision);
        let missing = || (0..FILES.len()).filter(|&index| !folder.join(FILES[index]).exists());
        if missing().next().is_none() {
            return Ok(folder);
        }
        if self.is_offline {
            return Err(Error::Download { reason: "HF_HUB_OFFLINE is set".into() });
        }
        // With one download at a time, the next can overwrite what a killed one left.
        let lock = self.cache.join(".locks").join(&name).join("tidings.lock");
        let held = create(&lock)?;
        held.lock().map_err(Error::file(&lock))?;
        let part = self.cache.join(&name).join("blobs").join("tidings.incomplete");
        let (mut done, total) = (0, missing().map(|index| release.sizes[index]).sum());
        for index in missing() {
            let path = folder.join(FILES[index]);
            let mut advance = |bytes| {
                done += bytes;
                progress(done, total);
            };
            let stored = self.download(release, index, &part, &mut advance).and_then(|()| {
                let moved = fs::create_dir_all(&folder).and_then(|()| fs::rename(&part, &path));
                moved.map_err(Error::file(&path))
            });
            stored.inspect_err(|_| drop(fs::remove_file(&part)))?;
        }
        Ok(folder)
    }

    fn download(
        &self,
        release: &Release<'_>,
        index: usize,
        path: &Path,
        advance: &mut dyn FnMut(u64),
    ) -> Result<(), Error> {
        let (Release { repository, revision, .. }, size) = (release, release.sizes[index]);
        let endpoint = self.endpoint.trim_end_matches('/');
        let url = format!("{endpoint}/{repository}/resolve/{revision}/{}", FILES[index]);
        let failure =
            |cause: &str| Error::Download { reason: without_secrets(&format!("{url}: {cause}")) };
        let mut sink =
            Sink { file: create(path)?, hash: Sha256::new(), left: size, advance, fault: None };
        let timeout = PATIENCE + Duration::from_secs(size / SLOWEST_BYTES_PER_SECOND);
        let fetched = tidings_fetch::download(&url, &self.proxies, timeout, &mut sink);
        sink.fault.map_or_else(|| sink.file.sync_all(), Err).map_err(Error::file(path))?;
        match fetched {
            Err(UrlError::Timeout(_)) => Err(failure("the answer took too long")),
            Err(cause) => Err(failure(&cause.to_string())),
            Ok(()) if format!("{:x}", sink.hash.finalize()) == release.checksums[index] => Ok(()),
            Ok(()) => Err(failure("the checksum is not that of the published file")),
        }
    }
}

fn create(path: &Path) -> Result<File, Error> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| File::create(path)).map_err(Error::file(path))
}

/// Stores, hashes and counts what arrives.
struct Sink<'a> {
    file: File,
    hash: Sha256,
    left: u64,
    advance: &'a mut dyn FnMut(u64),
    /// A failure of the disk, which is not to be blamed on the network.
    fault: Option<io::Error>,
}

impl Write for Sink<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let left = self.left.checked_sub(bytes.len() as u64);
        self.left = left.ok_or_else(|| io::Error::other("it is longer than the published file"))?;
        if let Err(error) = self.file.write_all(bytes) {
            return Err(self.fault.insert(error).kind().into());
        }
        self.hash.update(bytes);
        (self.advance)(bytes.len() as u64);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
