//! The memory as JSON Lines: a header that counts the runs, and then one run a line.

use std::{collections::BTreeMap, io::BufRead};

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use crate::{
    error::{ErrorKind, Result, damaged},
    file::SCHEMA,
    run::{Kind, Run, WHOLE_NAME},
    settings::read_budget,
    store::{Name, Store},
    tables::rows,
    templates::Templates,
};

/// The most bytes of an export: those of many years of daily digests.
const MAX_BYTES: u64 = 512 << 20;
/// The most values in it, which take far more bytes in memory than in the export. They are counted
/// before a line is parsed.
const MAX_VALUES: usize = 30_000_000;
/// An object counts as this many.
const VALUES_OF_AN_OBJECT: usize = 16;

#[derive(Serialize, Deserialize)]
struct Header {
    tidings_memory: i64,
    runs: usize,
}

/// The runs of one name, or of all in the order of their names.
pub(crate) fn export(db: &Connection, name: Option<i64>) -> Result<String> {
    let sql = "SELECT runs.id FROM names JOIN runs ON runs.name = names.id
               WHERE ?1 IN (0, names.id) ORDER BY names.name, runs.id";
    let runs: Vec<i64> = rows(db, sql, name.unwrap_or(0), |row| row.get(0))?;
    let mut lines = line(&Header { tidings_memory: SCHEMA, runs: runs.len() })?;
    for run in runs {
        lines += &line(&Run::load(db, run)?.0)?;
    }
    Ok(lines)
}

fn line(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value).map_err(damaged)? + "\n")
}

/// Reads and checks a whole export, and gives the runs of each name.
pub(crate) fn read(export: impl BufRead) -> Result<BTreeMap<String, Vec<Run>>> {
    let mut names: BTreeMap<String, Vec<Run>> = BTreeMap::new();
    let (mut line, mut left, mut schema) = (0, None, SCHEMA);
    let (mut bytes, mut values) = (0, 0);
    for text in export.take(MAX_BYTES + 1).split(b'\n') {
        line += 1;
        let bad = |cause: String| ErrorKind::BadExport { line, cause };
        let text = text.map_err(|error| bad(error.to_string()))?;
        bytes += text.len() as u64 + 1;
        values += count_values(&text);
        if bytes > MAX_BYTES || values > MAX_VALUES {
            let limits = format!("{} MiB or {MAX_VALUES} values", MAX_BYTES >> 20);
            return Err(bad(format!(
                "larger than the limit of {limits}; export and import one name at a time"
            )));
        }
        let text = str::from_utf8(&text).map_err(|error| bad(error.to_string()))?;
        match (text.trim_start_matches('\u{feff}').trim(), left) {
            ("", _) => {}
            (text, None) => {
                let header = read_header(text).map_err(bad)?;
                (left, schema) = (Some(header.runs), header.tidings_memory);
            }
            (_, Some(0)) => return Err(bad("there are more runs than the header counts".into())),
            (text, Some(count)) => {
                let mut run: Run =
                    serde_json::from_str(text).map_err(|e| bad(without_place(&e)))?;
                for given in run
                    .parts
                    .iter_mut()
                    .flat_map(|part| &mut part.documents)
                    .filter(|_| schema == 1)
                {
                    given.document = std::mem::take(&mut given.document).with_layout();
                }
                let runs = names.entry(run.name.clone()).or_default();
                check(&run, runs.first().unwrap_or(&run).kind).map_err(bad)?;
                runs.push(run);
                left = Some(count - 1);
            }
        }
    }
    let cause = match left {
        Some(0) => return Ok(names),
        Some(_) => "the export is cut short",
        None => "the export is empty",
    };
    Err(ErrorKind::BadExport { line: line + 1, cause: cause.into() })
}

pub(crate) fn import(store: &mut Store, names: BTreeMap<String, Vec<Run>>) -> Result<()> {
    store.change(|store| {
        for runs in names.into_values() {
            store.id = None;
            let mut templates = Templates::default();
            for run in runs {
                let (name, id) = store.begin_run(&run)?;
                let rows = run.parts.iter().map(|part| part.insert(&store.db, name, id));
                store.derive_stored(
                    &run,
                    &rows.collect::<Result<Vec<_>>>()?.concat(),
                    &mut templates,
                )?;
            }
        }
        Ok(())
    })
}

fn count_values(json: &[u8]) -> usize {
    let (mut values, mut is_in_string, mut bytes) = (0, false, json.iter());
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' => drop(bytes.next()),
            b',' | b'[' if !is_in_string => values += 1,
            b'{' if !is_in_string => values += VALUES_OF_AN_OBJECT,
            _ => {}
        }
    }
    values
}

fn read_header(text: &str) -> Result<Header, String> {
    match serde_json::from_str(text) {
        Ok(header @ Header { tidings_memory: 1..=SCHEMA, .. }) => Ok(header),
        Ok(Header { tidings_memory, .. }) if tidings_memory > SCHEMA => {
            Err(format!("written by a newer version of tidings (schema {tidings_memory})"))
        }
        _ => Err("not the header of an exported memory".into()),
    }
}

/// Each line is parsed alone, so serde's "at line 1" would mislead.
fn without_place(error: &serde_json::Error) -> String {
    error.to_string().replace(" at line 1 column ", " at column ")
}

fn check(run: &Run, kind: Kind) -> Result<(), String> {
    Name::check(&run.name).map_err(|error| error.to_string())?;
    run.budget.as_ref().map(read_budget).transpose().map_err(|error| error.to_string())?;
    let fault = if run.kind != kind {
        "one name has runs of both follow and digest"
    } else if run.parts.iter().any(|part| (part.story == WHOLE_NAME) != (kind == Kind::Follow)) {
        "a story's number must be 0 for follow, and above 0 for digest"
    } else if (run.parts.iter())
        .any(|part| part.shown.iter().any(|s| s.document as usize >= part.documents.len()))
    {
        "a sentence cites a document that is not there"
    } else {
        return Ok(());
    };
    Err(fault.into())
}
