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

pub(crate) struct Binary {
    program: PathBuf,
    folder: TempDir,
}

#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub(crate) wall: Duration,
    pub(crate) cpu: Duration,
    pub(crate) peak_bytes: u64,
}

impl Cost {
    /// Runs a command to its end. Its peak memory is never below that of this process so far.
    pub(crate) fn of(command: &mut Command) -> Result<Self> {
        let start = Instant::now();
        let ended = spawn(command)?.wait4()?;
        let wall = start.elapsed();
        ensure!(ended.status.success(), "{command:?}: {}", ended.status);
        let cpu = ended.rusage.utime + ended.rusage.stime;
        Ok(Self { wall, cpu, peak_bytes: ended.rusage.maxrss })
    }

    /// The median times, and the highest peak.
    pub(crate) fn median(costs: &[Self]) -> Self {
        let median = |time: fn(&Self) -> Duration| {
            let mut times: Vec<_> = costs.iter().map(time).collect();
            times.sort_unstable();
            times.get(costs.len() / 2).copied().unwrap_or_default()
        };
        let peak_bytes = costs.iter().map(|cost| cost.peak_bytes).max().unwrap_or(0);
        Self { wall: median(|cost| cost.wall), cpu: median(|cost| cost.cpu), peak_bytes }
    }
}

impl Binary {
    pub(crate) fn new(program: Option<PathBuf>) -> Result<Self> {
        let program = std::path::absolute(program.map_or_else(build, Ok)?)?;
        Ok(Self { program, folder: TempDir::new()? })
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Writes documents as JSON Lines.
    pub(crate) fn write<'a>(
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

    /// A command that runs in the scratch folder, and writes to the file `output` there.
    pub(crate) fn command(&self) -> Result<Command> {
        let mut command = Command::new(&self.program);
        command.arg("--quiet").current_dir(&self.folder).stdin(Stdio::null());
        command.stdout(File::create(self.path("output"))?);
        Ok(command)
    }

    /// Starts it on a memory, with arguments that are parted by spaces.
    pub(crate) fn start(&self, memory: &str, arguments: &str) -> Result<Child> {
        spawn(&mut self.on_memory(memory, arguments)?)
    }

    pub(crate) fn run(&self, memory: &str, arguments: &str) -> Result<Cost> {
        Cost::of(&mut self.on_memory(memory, arguments)?)
    }

    fn on_memory(&self, memory: &str, arguments: &str) -> Result<Command> {
        let mut command = self.command()?;
        command.args(arguments.split(' ')).args(["--memory", memory]);
        Ok(command)
    }

    /// What the last run wrote.
    pub(crate) fn output(&self) -> Result<Vec<u8>> {
        Ok(fs::read(self.path("output"))?)
    }

    pub(crate) fn json(&self, memory: &str, arguments: &str) -> Result<Value> {
        self.run(memory, &format!("{arguments} --format json"))?;
        Ok(serde_json::from_slice(&self.output()?)?)
    }
}

/// The items of a JSON list.
pub(crate) fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn spawn(command: &mut Command) -> Result<Child> {
    command.spawn().with_context(|| command.get_program().display().to_string())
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
