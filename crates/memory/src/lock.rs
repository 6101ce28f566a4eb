//! One run at a time on each name.

use std::{
    fs::{File, TryLockError},
    io,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use xxhash_rust::xxh3::xxh3_64;

use crate::{
    error::{ErrorKind, Result},
    file,
};

const POLL: Duration = Duration::from_millis(15);

/// The operating system's lock on an empty file beside the memory. It ends with the process,
/// however that ends, and the file alone locks nothing.
#[derive(Debug)]
pub(crate) struct Lock {
    path: PathBuf,
    _file: File,
}

impl Lock {
    pub(crate) fn take(memory: &Path, name: &str, wait: Duration) -> Result<Self> {
        let path = file::beside(memory, &format!("-lock-{:016x}", xxh3_64(name.as_bytes())))?;
        let start = Instant::now();
        loop {
            let file = file::private().open(&path)?;
            match file.try_lock() {
                Ok(()) if is_still_there(&file)? => return Ok(Self { path, _file: file }),
                Ok(()) => {}
                Err(TryLockError::WouldBlock) if start.elapsed() < wait => thread::sleep(POLL),
                Err(TryLockError::WouldBlock) => {
                    return Err(ErrorKind::Busy { name: name.to_owned(), waited: wait });
                }
                Err(TryLockError::Error(error)) => return Err(error.into()),
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if cfg!(unix) {
            // A file left behind does no harm.
            let _ = std::fs::remove_file(&self.path);
        }
    }
}

/// The last holder may have removed the file between its opening and its locking here.
#[cfg(unix)]
fn is_still_there(file: &File) -> io::Result<bool> {
    Ok(std::os::unix::fs::MetadataExt::nlink(&file.metadata()?) > 0)
}

#[cfg(not(unix))]
fn is_still_there(_: &File) -> io::Result<bool> {
    Ok(true)
}
