//! Writes the tables that the crates embed.

use std::{fs, path::Path};

use anyhow::{Context, Result};

/// Writes `bytes` to `path` under the workspace's `crates` folder.
pub(crate) fn write(path: &str, bytes: &[u8]) -> Result<()> {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates").join(path);
    fs::write(&file, bytes).with_context(|| format!("cannot write {}", file.display()))?;
    println!("crates/{path}: {} bytes", bytes.len());
    Ok(())
}
