//! `tidings memory`.

use std::{
    collections::BTreeMap,
    fs::File,
    io::{self, BufRead, BufReader, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow};
use tidings_memory::{Entry, ErrorKind, Overview};
use tidings_render::{count, inert, write_atom};

use crate::{
    console::Console,
    gather::{self, is_standard_input},
    options::MemoryFile,
};

#[derive(Debug, clap::Args)]
pub(crate) struct Memory {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    file: MemoryFile,
}

#[derive(Debug, clap::Subcommand)]
enum Action {
    /// List the names
    List(Listing),
    /// Show the updates so far under a name, by date
    Show {
        name: String,
        /// The form of the output
        #[arg(long, value_enum, default_value = "text")]
        format: TimelineForm,
    },
    /// Take back the last run that changed a name, so that its news is new again
    Undo { name: String },
    /// Erase a name and all its text from the file
    Forget { name: String },
    /// Print the whole memory, or one name, as JSON Lines
    Export { name: Option<String> },
    /// Add the names of an export: all of them, or none
    Import {
        /// The export, or - for standard input
        #[arg(value_name = "EXPORT", default_value = "-")]
        export: PathBuf,
    },
}

#[derive(Debug, clap::Args)]
struct Listing {
    /// The form of the output
    #[arg(long, value_enum, default_value = "text")]
    format: Form,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Form {
    Text,
    Json,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum TimelineForm {
    Text,
    Json,
    Atom,
}

impl Memory {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let memory = self.file.memory()?;
        match self.action {
            Action::List(listing) => {
                let names = memory.list()?;
                if names.is_empty() {
                    console.note("nothing is remembered yet");
                }
                console.print(|out| match listing.format {
                    Form::Text => write_names(&names, out),
                    Form::Json => inert::json_line(out, &BTreeMap::from([("names", &names)])),
                })?;
            }
            Action::Show { name, format } => {
                let entries = memory.timeline(&name)?;
                if entries.is_empty() {
                    console.note("nothing has been shown under this name");
                }
                console.print(|out| match format {
                    TimelineForm::Text => write_timeline(&entries, out),
                    TimelineForm::Json => {
                        inert::json_line(out, &BTreeMap::from([("updates", &entries)]))
                    }
                    TimelineForm::Atom => write_atom(&name, &entries, out),
                })?;
            }
            Action::Undo { name } => {
                let run = memory.undo(&name)?;
                console.note(format_args!(
                    "took back the run of {}: {}",
                    run.last_run,
                    sizes(&run)
                ));
            }
            Action::Forget { name } => {
                console.during("erasing", None, |_| memory.forget(&name))?;
                console.note(format_args!("forgot {name:?}"));
            }
            Action::Export { name } => {
                let export = memory.export(name.as_deref())?;
                console.print(|out| {
                    export.lines().try_for_each(|line| {
                        inert::json_text(out, line).and_then(|()| out.write_all(b"\n"))
                    })
                })?;
            }
            Action::Import { export } => {
                let names = import(&memory, &export)?;
                console.note(format_args!("imported {}", count(names.len(), "name", "names")));
            }
        }
        Ok(())
    }
}

fn import(memory: &tidings_memory::Memory, path: &Path) -> Result<Vec<String>> {
    let export: Box<dyn BufRead> = match is_standard_input(path) {
        true => Box::new(io::stdin().lock()),
        false => Box::new(BufReader::new(File::open(path).with_context(|| gather::name(path))?)),
    };
    memory.import(export).map_err(|error| match error.kind() {
        fault @ ErrorKind::BadExport { .. } => anyhow!("{}: {fault}", gather::name(path)),
        _ => error.into(),
    })
}

fn sizes(runs: &Overview) -> String {
    let documents = count(runs.documents as usize, "document", "documents");
    format!("{documents}, {} shown", count(runs.sentences as usize, "sentence", "sentences"))
}

fn write_names(names: &[Overview], out: &mut dyn Write) -> io::Result<()> {
    let width = names.iter().map(|runs| runs.name.chars().count()).max().unwrap_or(0);
    names.iter().try_for_each(|all| {
        let (name, runs) = (inert::line(&all.name), count(all.runs as usize, "run", "runs"));
        writeln!(out, "{name:width$}  {}  {}  {runs}, {}", all.kind, all.last_run, sizes(all))?;
        for (url, visit) in &all.troubled {
            let failure = visit.failing_since.zip(visit.failure.as_ref());
            let failure =
                failure.map(|(since, cause)| format!("failing since {}: {cause}", since.day()));
            let trouble =
                failure.or_else(|| Some(format!("moved to {}", visit.moved_to.as_ref()?)));
            writeln!(out, "  {}", inert::line(&format!("{url}: {}", trouble.unwrap_or_default())))?;
        }
        Ok(())
    })
}

fn write_timeline(entries: &[Entry], out: &mut dyn Write) -> io::Result<()> {
    for (index, entry) in entries.iter().enumerate() {
        let gap = if index == 0 { "" } else { "\n" };
        let title = entry.title.as_ref().map(|title| format!("  {}", inert::line(title)));
        writeln!(out, "{gap}{}{}", entry.date.day(), title.unwrap_or_default())?;
        for told in &entry.sentences {
            let source = told.link.as_ref().unwrap_or(&told.document);
            writeln!(out, "- {} ({})", inert::line(&told.text), inert::line(source))?;
        }
    }
    Ok(())
}
