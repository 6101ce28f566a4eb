//! Writes the tables that the crates embed, and reads their sources.

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use flate2::read::GzDecoder;

/// Writes `bytes` to `path` under the workspace's `crates` folder.
pub(crate) fn write(path: &str, bytes: &[u8]) -> Result<()> {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates").join(path);
    fs::write(&file, bytes).with_context(|| format!("cannot write {}", file.display()))?;
    println!("crates/{path}: {} bytes", bytes.len());
    Ok(())
}

/// A file's text, unpacked if its name ends in `.gz`.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    if path.extension().is_none_or(|extension| extension != "gz") {
        return Ok(String::from_utf8(bytes)?);
    }
    let mut text = String::new();
    GzDecoder::new(&bytes[..]).read_to_string(&mut text)?;
    Ok(text)
}

/// The files of a folder whose names contain `part`, in order.
pub(crate) fn files_in(folder: &Path, part: &str) -> Result<Vec<PathBuf>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.file_name().is_some_and(|name| name.to_string_lossy().contains(part)));
    paths.sort();
    Ok(paths)
}
