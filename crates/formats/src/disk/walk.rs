//! The files under some paths, each once, in an order that does not depend on the file system.

use std::{
    collections::HashSet,
    ffi::OsStr,
    fs, io,
    path::{Component, Path, PathBuf},
};

use super::maildir::{self, Role};
use crate::Error;

pub(super) struct Entry {
    pub(super) path: PathBuf,
    /// Whether it was found in a folder rather than named.
    pub(super) found: bool,
    pub(super) in_maildir: bool,
}

#[derive(Default)]
pub(super) struct Listing {
    pub(super) files: Vec<Entry>,
    pub(super) passed_over: usize,
    pub(super) failures: Vec<Error>,
    /// Real paths. They stop loops of links, and a second reading of one file.
    seen: HashSet<PathBuf>,
    /// Each with its real path.
    folders: Vec<(PathBuf, PathBuf)>,
    /// Followed last, so that a file is known by its own name where it can be.
    links: Vec<PathBuf>,
}

pub(super) fn list(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Listing {
    let mut paths: Vec<PathBuf> = paths.into_iter().map(|path| path.as_ref().into()).collect();
    paths.sort_by_cached_key(|path| name(path));
    let mut listing = Listing::default();
    for path in paths {
        listing.attempt(&path, |listing| listing.follow(&path, false));
    }
    loop {
        if let Some((folder, real)) = listing.folders.pop() {
            listing.attempt(&folder, |listing| listing.enter(&folder, &real));
        } else if let Some(link) = listing.links.pop() {
            if listing.follow(&link, true).is_err() {
                listing.passed_over += 1;
            }
        } else {
            listing.files.sort_unstable_by(|a, b| a.path.as_os_str().cmp(b.path.as_os_str()));
            return listing;
        }
    }
}

impl Listing {
    fn attempt(&mut self, path: &Path, step: impl FnOnce(&mut Self) -> io::Result<()>) {
        if let Err(error) = step(self) {
            self.failures.push(Error::from(error).named(name(path)));
        }
    }

    fn follow(&mut self, path: &Path, found: bool) -> io::Result<()> {
        let kind = fs::metadata(path)?.file_type();
        // A pipe, as from a shell's `<(…)`, has no real path.
        let real = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        self.add(path.into(), real, kind, found);
        Ok(())
    }

    fn enter(&mut self, folder: &Path, real: &Path) -> io::Result<()> {
        let entries =
            fs::read_dir(folder)?.map(|e| e.and_then(|e| Ok((e.file_name(), e.file_type()?))));
        let mut entries = entries.collect::<io::Result<Vec<_>>>()?;
        entries.sort_unstable_by(|a, b| b.0.cmp(&a.0));
        let (role, before) = (maildir::role_in(real), self.files.len());
        for (name, kind) in entries {
            let is_no_message = match role {
                Some(Role::Message) => maildir::is_trashed(name.as_ref()),
                Some(Role::Other) => !kind.is_dir(),
                None => false,
            };
            if is_hidden(&name) || is_no_message {
                self.passed_over += 1;
            } else if kind.is_symlink() {
                self.links.push(folder.join(name));
            } else {
                self.add(folder.join(&name), real.join(&name), kind, true);
            }
        }
        self.files[before..].iter_mut().for_each(|file| file.in_maildir = role.is_some());
        Ok(())
    }

    fn add(&mut self, path: PathBuf, real: PathBuf, kind: fs::FileType, found: bool) {
        if kind.is_dir() {
            if self.seen.insert(real.clone()) {
                self.folders.push((path, real));
            }
        } else if found && !kind.is_file() {
            // Opening a pipe or a device might never return.
            self.passed_over += 1;
        } else if self.seen.insert(real) {
            self.files.push(Entry { path, found, in_maildir: false });
        }
    }
}

/// Dot files, and the lock files and backups that Word and editors leave beside a document.
fn is_hidden(name: &OsStr) -> bool {
    let name = name.as_encoded_bytes();
    name.starts_with(b".") || name.starts_with(b"~$") || name.ends_with(b"~")
}

/// The path as ids and messages give it, the same for `./a//b` as for `a/b`.
pub(super) fn name(path: &Path) -> String {
    let plain: PathBuf = path.components().filter(|c| *c != Component::CurDir).collect();
    let shown = if plain.as_os_str().is_empty() { path } else { &plain };
    shown.to_string_lossy().into_owned()
}
