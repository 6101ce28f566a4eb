//! Runs `tidings` in a scratch folder.

use std::{
    fs::{self, File},
    io::{BufWriter, Write},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tempfile::TempDir;
use tidings::Document;
use wait4::Wait4;

pub(super) struct Binary {
    program: PathBuf,
    folder: TempDir,
}

#[derive(Clone, Copy)]
pub(super) struct Cost {
    pub(super) wall: Duration,
    pub(super) cpu: Duration,
    pub(super) peak_bytes: u64,
}

impl Binary {
    pub(super) fn new(program: Option<PathBuf>) -> Result<Self> {
        let program = std::path::absolute(program.map_or_else(build, Ok)?)?;
        Ok(Self { program, folder: TempDir::new()? })
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Writes documents as JSON Lines.
    pub(super) fn write<'a>(
        &self,
        name: &str,
        documents: impl IntoIterator<Item = &'a Document>,
    ) -> Result<()> {
        let mut out = BufWriter::new(File::create(self.path(name))?);
        for document in documents {
            writeln!(out, "{}", serde_json::to_string(document)?)?;
        }
        Ok(out.flush()?)
    }

    /// Starts it on a memory, with arguments that are parted by spaces.
    pub(super) fn start(&self, memory: &str, arguments: &str) -> Result<Child> {
        let mut command = Command::new(&self.program);
        command.args(arguments.split(' ')).args(["--quiet", "--memory", memory]);
        command.current_dir(&self.folder).stdin(Stdio::null());
        let child = command.stdout(File::create(self.path("output"))?).spawn();
        child.with_context(|| self.program.display().to_string())
    }

    pub(super) fn run(&self, memory: &str, arguments: &str) -> Result<Cost> {
        let start = Instant::now();
        let ended = self.start(memory, arguments)?.wait4()?;
        ensure!(ended.status.success(), "tidings {arguments}: {}", ended.status);
        let cpu = ended.rusage.utime + ended.rusage.stime;
        Ok(Cost { wall: start.elapsed(), cpu, peak_bytes: ended.rusage.maxrss })
    }

    /// What the last run wrote.
    pub(super) fn output(&self) -> Result<Vec<u8>> {
        Ok(fs::read(self.path("output"))?)
    }

    pub(super) fn json(&self, memory: &str, arguments: &str) -> Result<Value> {
        self.run(memory, &format!("{arguments} --format json"))?;
        Ok(serde_json::from_slice(&self.output()?)?)
    }
}

/// The items of a JSON list.
pub(super) fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn build() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    cargo.args(["build", "--release", "-p", "tidings-cli"]);
    let built =
        cargo.arg("--message-format=json-render-diagnostics").stderr(Stdio::inherit()).output()?;
    ensure!(built.status.success(), "the binary could not be built");
    let messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter::<Value>();
    let programs = messages.flatten().filter_map(|m| m["executable"].as_str().map(PathBuf::from));
    programs.last().context("cargo named no binary")
}
