//! Reads the tagged MASC corpus.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Context, Result};

/// A word and its Penn Treebank tag.
pub(crate) struct PennWord {
    pub(crate) text: String,
    pub(crate) tag: String,
}

/// The sentences of `masc/masc_tagged.zip` under `data`, in the order of their files' names.
pub(crate) fn read(data: &Path) -> Result<Vec<Vec<PennWord>>> {
    let path = data.join("masc/masc_tagged.zip");
    let file = File::open(&path).with_context(|| format!("cannot open {}", path.display()))?;
    let mut archive = zip::ZipArchive::new(file)?;
    let mut names =
        archive.file_names().map(|name| Ok(name?.into())).collect::<Result<Vec<String>>>()?;
    names.retain(|name| name.ends_with(".txt") && !name.ends_with("categories.txt"));
    names.sort();
    let mut sentences = Vec::new();
    for name in names {
        let mut bytes = Vec::new();
        archive.by_name(&name)?.read_to_end(&mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        sentences.extend(text.lines().map(words).filter(|words| !words.is_empty()));
    }
    Ok(sentences)
}

fn words(line: &str) -> Vec<PennWord> {
    line.split_whitespace()
        .filter_map(|pair| pair.rsplit_once('_'))
        .filter(|(text, _)| !text.is_empty())
        .map(|(text, tag)| PennWord { text: text.replace('’', "'"), tag: tag.into() })
        .collect()
}
