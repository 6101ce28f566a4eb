//! Fills the derived tables from the source.

use std::collections::BTreeMap;

use rusqlite::params;
use tidings::{Corpus, Document, Language};
use tidings_text::{Key, fingerprint};
use tidings_update::Profile;
use xxhash_rust::xxh3::Xxh3;

use crate::{
    Kind,
    error::{Result, damaged},
    index::{self, Additions, List},
    run::{Given, Run, WHOLE_NAME},
    store::Store,
};

/// The version of all that is derived. Raise it with any change to splitting, stemming, hashing
/// or profiles, and each name is derived afresh at its next run. A test pins what it stands for.
pub(crate) const DERIVATION: i64 = 4;
/// A document is filed under this many of its terms, for its story to be found by.
pub(crate) const MAIN_TERMS: usize = 20;

/// What is kept of a document for telling its edits and its story.
#[derive(Debug)]
pub(crate) struct Sketch {
    pub(crate) story: u32,
    pub(crate) prints: Vec<u64>,
    pub(crate) profile: Profile,
}

/// A hash of the title and the text, whatever their white space.
pub(crate) fn content_key(document: &Document) -> u64 {
    let title = document.title.as_deref().unwrap_or_default();
    let text = if document.text.trim().is_empty() { title } else { &document.text };
    let mut hash = Xxh3::new();
    for word in title.split_whitespace().chain(["\n"]).chain(text.split_whitespace()) {
        hash.update(word.as_bytes());
        hash.update(b" ");
    }
    hash.digest()
}

/// The distinct fingerprints of a document's title and sentences, in rising order.
pub(crate) fn prints(corpus: &Corpus, index: usize) -> Vec<u64> {
    let title = corpus.documents()[index].title.as_deref().map(fingerprint);
    let sentences = corpus.document_sentences(index).map(|sentence| sentence.fingerprint());
    let mut prints: Vec<u64> = sentences.chain(title).collect();
    prints.sort_unstable();
    prints.dedup();
    prints
}

/// A stored document with its story, and the sentences of it that were shown.
struct Member<'a> {
    given: &'a Given,
    story: u32,
    shown: Vec<&'a str>,
}

impl Store {
    /// Derives from a run whose documents are numbered, and later than all others of the name.
    pub(crate) fn derive(&self, run: &Run) -> Result<()> {
        let mut additions = Additions::default();
        let mut languages: BTreeMap<&str, Vec<Member<'_>>> = BTreeMap::new();
        for part in &run.parts {
            let member = |given| Member { given, story: part.story, shown: Vec::new() };
            let mut members: Vec<Member<'_>> = part.documents.iter().map(member).collect();
            for shown in &part.shown {
                let member = members.get_mut(shown.document as usize);
                let member = member.ok_or_else(|| damaged("a sentence has no document"))?;
                member.shown.push(&shown.text);
                for text in [&shown.text, &shown.original] {
                    additions.add(List::Shown(fingerprint(text)), member.given.row);
                }
            }
            for member in members {
                languages.entry(member.given.language.code()).or_default().push(member);
            }
        }
        for members in languages.values() {
            let language = members[0].given.language;
            let whole = in_order(members.iter().map(|m| m.given.document.clone()), language)?;
            self.add_sketches(run, members, &whole, &mut additions)?;
            let shown = members.iter().map(|member| Document::from_sentences("", &member.shown));
            let known = if run.read { whole } else { in_order(shown, language)? };
            self.add_facts(members, &known, &mut additions)?;
        }
        self.extend_lists(additions)
    }

    pub(crate) fn sketch(&self, document: u32) -> Result<Sketch> {
        let sql = "SELECT story, prints, profile FROM sketches WHERE document = ?";
        let (story, prints, profile): (u32, Vec<u8>, Vec<u8>) =
            self.db.prepare_cached(sql)?.query_row([document], |row| row.try_into())?;
        let term = |&[key @ .., a, b, c, d]: &[u8; 12]| {
            (Key(u64::from_le_bytes(key)), f32::from_le_bytes([a, b, c, d]))
        };
        Ok(Sketch {
            story,
            prints: prints.as_chunks().0.iter().map(|&print| u64::from_le_bytes(print)).collect(),
            profile: profile.as_chunks().0.iter().map(term).collect(),
        })
    }

    fn add_sketches(
        &self,
        run: &Run,
        members: &[Member<'_>],
        corpus: &Corpus,
        additions: &mut Additions,
    ) -> Result<()> {
        let profiles =
            if run.kind == Kind::Digest { Profile::of_documents(corpus) } else { vec![] };
        for (index, &Member { given: Given { row, document, .. }, story, .. }) in
            members.iter().enumerate()
        {
            let (key, prints) = (content_key(document), prints(corpus, index));
            let terms = profiles.get(index).map_or(&[][..], Profile::terms);
            [List::Content(key), List::Source(&document.id), List::Story(story)]
                .into_iter()
                .chain(run.read.then_some(List::Read(key)))
                .chain(prints.iter().map(|&print| List::Holding(print)))
                .chain(terms.iter().take(MAIN_TERMS).map(|term| List::About(term.0)))
                .for_each(|list| additions.add(list, *row));

            let prints: Vec<u8> = prints.iter().flat_map(|print| print.to_le_bytes()).collect();
            let profile: Vec<u8> = (terms.iter())
                .flat_map(|(key, weight)| {
                    key.0.to_le_bytes().into_iter().chain(weight.to_le_bytes())
                })
                .collect();
            self.db
                .prepare_cached("INSERT INTO sketches VALUES (?, ?, ?, ?)")?
                .execute(params![row, story, prints, profile])?;
        }
        Ok(())
    }

    fn add_facts(
        &self,
        members: &[Member<'_>],
        known: &Corpus,
        additions: &mut Additions,
    ) -> Result<()> {
        let mut insert = self.db.prepare_cached("INSERT INTO facts VALUES (NULL, ?, ?)")?;
        for sentence in known.sentences() {
            let Member { given, story, .. } = members[sentence.document_index()];
            let fact = index::id(insert.insert(params![given.row, sentence.text()])?)?;
            additions.add(List::Fact(sentence.fingerprint()), fact);
            for scope in [story].into_iter().chain((story != WHOLE_NAME).then_some(WHOLE_NAME)) {
                additions.add(List::Facts(scope), fact);
                for term in sentence.content_terms() {
                    additions.add(List::Term(scope, known.term(term).key), fact);
                }
            }
        }
        Ok(())
    }
}

/// A corpus whose documents keep the order given, at the cost of their ids and dates.
fn in_order(documents: impl Iterator<Item = Document>, language: Language) -> Result<Corpus> {
    let numbered = documents.enumerate().map(|(index, mut document)| {
        (document.id, document.date) = (format!("{index:010}"), None);
        document
    });
    Ok(Corpus::new(numbered.collect(), language)?)
}
